import { expect, test } from 'vitest';
import { extra, said, zonesChosen } from '../../../test/support/briefings.ts';
import { hull, piece, woundsOf } from '../../../test/support/firing-range.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { seats, times } from '../../forces/samples/recruits.ts';
import { alreadyRolled } from './bombardment.ts';

/** Both have deployed: blue with a squad, a truck with riders, and a reserve. */
function deployed(parameters, rest) {
  const game = zonesChosen({
    extraRules: [extra('CORE-120', 'p1', parameters)],
    terrain: [
      piece('wire', 10, 5, 16, 6),
      piece('wire', 10, 42, 16, 43),
      piece('wood', 60, 2, 66, 6),
    ],
    blue: {
      squad: { models: times(4, trooper()) },
      riders: { models: times(3, trooper()) },
      truck: { models: hull(seats(10)) },
      late: { models: trooper() },
    },
    ...rest,
  });
  game.done().act({ do: 'attach', unit: 'riders', host: 'truck' });
  return game.act({ do: 'reserve', unit: 'late', arrival: 'edge' }).done();
}

test('CORE-120: a 6 gives D6 wounds with saves and a pinning test, and a 5 nothing', () => {
  const game = deployed().pick('Yes', {
    bombardment: [6, 5, 5],
    wounds: [3],
    save: [3, 4, 4],
    leadership: [4, 4],
  });
  expect([woundsOf(game, 'squad'), woundsOf(game, 'riders')]).toEqual([
    [1, 1, 1],
    [1, 1, 1],
  ]);
  expect(game.marks('squad')).toContain('gone-to-ground');
  expect(game.battle.table.terrain).toHaveLength(3);
});

test("CORE-120: it reaches riders, and removes the enemy's obstacle, but spares vehicles and reserves", () => {
  const game = deployed().pick('Yes', { bombardment: [1, 6, 6], wounds: [1], save: [1] });
  expect(woundsOf(game, 'riders')).toEqual([1, 1]);
  expect(game.battle.table.terrain.map(({ outline }) => outline[0].y)).toEqual([42, 2]);
});

test('CORE-120 †: a briefing may have it hit on less, for D3 wounds, and its owner may decline it', () => {
  const dice = { bombardment: [5, 4, 4], wounds: [3], save: [1, 1], leadership: [1, 1] };
  expect(woundsOf(deployed({ hitsOn: 5, wounds: 'D3' }).pick('Yes', dice), 'squad')).toEqual([
    1, 1,
  ]);
  expect(woundsOf(deployed().pick('No'), 'squad')).toHaveLength(4);
});

test('CORE-120: the log gives each roll, and a wall that an enemy built is a target wherever it is', () => {
  const built = (builder, left) => ({ ...piece('wall', left, 24, left + 5, 25), builder });
  const game = deployed(undefined, {
    terrain: [built(0, 5), built(1, 20), piece('wire', 10, 5, 16, 6)],
  });
  game.pick('Yes', { bombardment: [1, 1, 6, 1] });
  expect(game.battle.table.terrain.map(({ builder }) => builder)).toEqual([0, undefined]);
  expect(said(game)).toMatch(
    /bombard squad: a miss.*\(1 of 2\): it is removed.*\(2 of 2\): a miss/s,
  );
});

test('TABLE-27: a bombardment that was rolled beforehand counts only its hits', () => {
  const shellings = [
    { name: 'nobody', hit: false },
    { name: 'late', hit: true, wounds: 2 },
    ...[true, false].map((hit) => ({ name: 'wire', obstacle: true, hit })),
  ];
  const { parameters } = alreadyRolled(extra('CORE-120', 'p1'), shellings);
  expect(parameters).toEqual({ hits: 1, obstacles: 1, 'unit-0': 'late', 'wounds-0': 2 });
  expect(said(deployed(parameters))).toMatch(/finds no late.*removes up to 1 obstacle section/s);
  expect(said(deployed({ hits: 0, obstacles: 0 }))).not.toMatch('removes');
});
