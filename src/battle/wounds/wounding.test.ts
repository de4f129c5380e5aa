import { expect, test } from 'vitest';
import {
  fire,
  firingRange,
  gun,
  gunner,
  hull,
  piece,
  rollsOf,
  woundsOf,
} from '../../../test/support/firing-range.ts';
import { hero, said, squad } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { leader, times } from '../../forces/samples/recruits.ts';

const bare = (profile) => trooper({ save: undefined, ...profile });
const all = (count, face) => Array(count).fill(face);
const wounding = (count) => ({ hit: all(count, 4), wound: all(count, 5) });
const kitsOf = (game) => game.models('target').map(({ kit }) => game.battle.kits[kit].name);
const sergeant = leader(trooper(), 'Sergeant', 20);

test.each([
  [7, 2],
  [6, 3],
  [5, 4],
  [4, 5],
  [3, 6],
  [2, 6],
  [9, 2],
])('CORE-19: Strength %i wounds Toughness 5 on %i', (s, needed) => {
  const game = firingRange(gunner(gun({ s, shots: 2 })), bare({ t: 5, w: 3 }));
  expect(woundsOf(fire(game, { hit: [4, 4], wound: [needed - 1, needed] }))).toEqual([2]);
});

test('CORE-19: four points short, it cannot wound', () => {
  const game = firingRange(gunner(gun({ s: 1 })), bare({ t: 5 }));
  expect(rollsOf(fire(game, { hit: [6] }), 'CORE-19')).toMatchObject([{ result: 'it cannot' }]);
});

test.each([
  [2, 4],
  [1, 5],
])('CORE-19: %i of Toughness 3 and one of 4 are wounded on %i', (count, needed) => {
  const game = firingRange(gunner(gun()), [squad(count), trooper({ t: 4 })]);
  expect(rollsOf(fire(game, { hit: [4], wound: [1] }), 'CORE-19')).toMatchObject([{ needed }]);
});

test('CORE-24: no model has a second wound until all have one, and a group loses only its own', () => {
  const game = firingRange(gunner(gun({ shots: 5 })), [squad(2), sergeant]);
  fire(game, { ...wounding(5), save: [1, 1, 1, 1, 4] });
  expect(rollsOf(game, 'CORE-20').map(({ dice }) => dice.length)).toEqual([4, 1]);
  expect(kitsOf(game)).toEqual(['Sergeant']);
});

test('CORE-24: identical models save together, so two failures on one of them kill two', () => {
  const game = firingRange(gunner(gun({ shots: 4 })), squad(3));
  expect(woundsOf(fire(game, { ...wounding(4), save: [1, 4, 4, 1] }))).toEqual([1]);
});

test('CORE-24: the owner may give a wound to a model out of range, but must spread them evenly', () => {
  const target = {
    models: [trooper(), sergeant],
    at: [
      [20, 20],
      [20, 17.5],
    ],
  };
  const game = firingRange(gunner(gun({ shots: 3, range: 10 })), target, { asks: ['allocation'] });
  fire(game, wounding(3));
  const [near, far] = game.models('target').map(({ id }) => id);
  expect(game.battle.choice.side).toBe(1);
  expect(() => game.answer([far, far, far])).toThrow('until all have');
  expect(kitsOf(game.answer([far, far, near], { save: [1, 1, 4] }))).toEqual(['Trooper']);
});

test('CORE-24: a joined character shares the wounds, last of all, and can outlive the unit', () => {
  const game = firingRange(gunner(gun({ shots: 3, ap: 4 })), squad(2), {
    blue: { hero: { models: hero(), at: [18, 20], joins: 'target' } },
  });
  fire(game, wounding(3));
  expect([game.unit('target').where, game.unit('hero').where, woundsOf(game, 'hero')]).toEqual([
    'destroyed',
    'table',
    [1],
  ]);
});

test('CORE-25: whole models go, the wounded first, and the rest stays on one', () => {
  const game = firingRange(gunner(gun({ shots: 3 })), {
    models: times(3, bare({ w: 3 })),
    wounds: [3, 1, 3],
  });
  const [, hurt] = game.models('target');
  expect(woundsOf(fire(game, wounding(3))).sort()).toEqual([1, 3]);
  expect(game.unit('target').fallen).toEqual([hurt]);
});

test.each([
  [5, [2]],
  [6, []],
])('CORE-26: Strength %i leaves Toughness 3 with %j', (s, left) => {
  expect(woundsOf(fire(firingRange(gunner(gun({ s })), bare({ w: 3 })), wounding(1)))).toEqual(
    left,
  );
});

test("CORE-26: a bike's Toughness counts for wounding, but not against Instant Death", () => {
  const game = firingRange(gunner(gun({ s: 8 })), { ...bare({ t: 4, w: 3 }), type: 'bike' });
  fire(game, wounding(1));
  expect(rollsOf(game, 'CORE-19')[0].what).toMatch('Toughness 5');
  expect(woundsOf(game)).toEqual([]);
});

test('CORE-26: Instant Death comes first, and takes an unwounded model', () => {
  const firers = [gunner(gun({ ap: 1 })), gunner({ ...gun({ s: 6 }), name: 'Cannon' })];
  const game = firingRange(firers, { models: times(2, bare({ w: 3 })), wounds: [2, 3] });
  expect(woundsOf(fire(game, wounding(2)))).toEqual([1]);
});

test('CORE-34: a 6 wounds any Toughness at AP2, which leaves cover', () => {
  const position = (terrain) =>
    firingRange(gunner(gun({ shots: 2 }, 'rending')), trooper({ t: 10, w: 3, save: 2 }), {
      terrain,
    });
  const dice = { hit: [4, 4], wound: [5, 6] };
  expect(woundsOf(fire(position([]), dice))).toEqual([2]);
  expect(woundsOf(fire(position([piece('wood', 18, 18, 22, 22)]), { ...dice, save: [4] }))).toEqual(
    [3],
  );
});

test('CORE-35: a sniper hits as usual, wounds on 4, rends and pins', () => {
  const game = firingRange(gunner(gun({ s: 0, shots: 4 }, 'sniper')), trooper({ t: 8, w: 3 }));
  fire(game, { hit: [3, 4, 4, 4], wound: [3, 4, 6], save: [4], leadership: [4, 4] });
  expect([woundsOf(game), game.marks('target')]).toEqual([[2], ['gone-to-ground']]);
});

test.each([
  [undefined, 4],
  [2, 2],
])(
  'CORE-38: poison (%s) wounds any Toughness on %i, with no re-roll when shot',
  (poison, needed) => {
    for (const t of [2, 10]) {
      const game = firingRange(
        gunner({ ...gun({ shots: 2 }, 'poisoned'), poison }),
        bare({ t, w: 3 }),
      );
      expect(woundsOf(fire(game, { hit: [4, 4], wound: [needed - 1, needed] }))).toEqual([2]);
    }
  },
);

test.each([
  ['a saved wound', { save: [4, 4] }, []],
  ['a test that is passed', { save: [3, 3], leadership: [3, 4] }, []],
  ['a test that is failed', { save: [3, 4], leadership: [4, 4] }, ['gone-to-ground']],
])('CORE-37: pinning, after %s', (_, dice, marks) => {
  const game = firingRange(gunner(gun({ shots: 2 }, 'pinning')), squad(9));
  expect(fire(game, { ...wounding(2), ...dice }).marks('target')).toEqual(marks);
});

test('CORE-37, CORE-59: a vehicle is never pinned', () => {
  const game = firingRange(gunner(gun({ s: 8, ap: 3 }, 'pinning')), hull());
  expect(fire(game, { hit: [4], penetration: [6], damage: [1] }).marks('target')).toEqual([
    'shaken',
  ]);
});

test('CORE-26: of two wounds on one model, Instant Death is the one that fells it', () => {
  const firers = [gunner(gun()), gunner({ ...gun({ s: 6 }), name: 'Cannon' })];
  for (const inOrder of [firers, firers.toReversed()]) {
    const game = fire(firingRange(inOrder, bare({ w: 2 })), wounding(2));
    expect(said(game)).toContain('target suffered Instant Death.');
  }
});
