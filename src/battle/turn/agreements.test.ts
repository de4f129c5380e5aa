import { expect, test } from 'vitest';
import { drill, hero, placeOf, posed, rifle, said, squad } from '../../../test/support/footwork.ts';
import { ann, annsBattle } from '../../../test/support/lobby.ts';
import { endGameTurn } from '../../../test/support/pitched.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { REAL } from '../../../test/support/strike-force.ts';

const table = (rest) =>
  drill(
    {
      giant: { models: trooper({ w: 3 }, rifle), at: [70, 20], wounds: [2] },
      runt: { models: trooper(), at: [10, 40] },
    },
    rest,
  );

function propose(game, { unit, ...change }) {
  return game.command({
    type: 'propose',
    seat: game.battle.seats[0].id,
    change: { ...change, unit: game.unit(unit).id },
    why: 'Regeneration',
  });
}

const wound = (game, wounds) =>
  propose(game, { what: 'wound', unit: 'giant', model: game.models('giant')[0].id, wounds });

test('CLUB-11: play waits for the other side, and the log shows the change and its reason', () => {
  const game = wound(table(), -1);
  expect(game.rehearsal.match.openPrompts().map(({ kind }) => kind)).toEqual(['proposal']);
  expect(game.models('giant')[0].wounds).toBe(2);

  game.answer(true);
  expect(game.models('giant')[0].wounds).toBe(3);
  expect(said(game).join('\n')).toContain('Regeneration');
  expect(game.prompt.id).toBe('movement:1:0');
});

test('CLUB-11: one refusal among three sides leaves everything as it was', () => {
  const game = table({ green: { greens: { models: trooper(), at: [30, 5] } } });
  wound(game, 1).answer(true).answer(false);
  expect(game.models('giant')[0].wounds).toBe(2);
  expect(game.prompt.id).toBe('movement:1:0');
});

test('CLUB-11: a model is not healed beyond its Wounds', () => {
  expect(wound(table(), -5).answer(true).models('giant')[0].wounds).toBe(3);
});

test('CLUB-11: a unit can be removed, or moved any distance to a legal place', () => {
  const game = table();
  propose(game, { what: 'move', unit: 'runt', ...posed(game, 'runt', [[50, 10]]) }).answer(true);
  expect(placeOf(game, 'runt')).toEqual([50, 10]);
  expect(() =>
    propose(game, { what: 'move', unit: 'runt', ...posed(game, 'runt', [[70, 20]]) }),
  ).toThrow();
  propose(game, { what: 'remove', unit: 'runt' }).answer(true);
  expect(game.unit('runt').where).toBe('destroyed');
});

test('CLUB-11: a modifier changes the roll until the player turn ends', () => {
  const game = table({ phase: 'shooting' });
  propose(game, { what: 'modify', unit: 'giant', roll: 'hit', by: 1 }).answer(true);
  game.shoot('giant', 'blues', { hit: [3], wound: [3] });
  endGameTurn(game)
    .done()
    .shoot('giant', 'blues', { hit: [3] });
  expect(game.models('blues')).toHaveLength(1);
});

const SHOVE = {
  type: 'propose',
  change: { what: 'modify', unit: 0, roll: 'hit', by: 1 },
  why: 'A blessing',
};
const threeSides = () =>
  drill(
    { reds: { models: trooper(), at: [5, 5] } },
    { green: { greens: { models: trooper(), at: [30, 30] } } },
  );

test('CLUB-11: one change is proposed at a time, from turn 1, and only its proposer withdraws it', () => {
  expect(() =>
    annsBattle()
      .begin()
      .run(ann, 'propose', { ...SHOVE, seat: 'p1' }),
  ).toThrow('wait for the first turn');
  const game = threeSides().command({ ...SHOVE, seat: 'p1' });
  expect(() => game.command({ ...SHOVE, seat: 'p2' })).toThrow('Something else is being decided');
  expect(() => game.command({ type: 'withdraw-proposal', seat: 'p2' })).toThrow('no proposal open');
  game.command({ type: 'withdraw-proposal', seat: 'p1' });
  expect([said(game).at(-1), game.marks('reds')]).toEqual(['The change was not made.', []]);
});

test('CLUB-12: a concession ends any proposal, and the side has no further say', () => {
  const game = threeSides()
    .command({ ...SHOVE, seat: 'p1' })
    .command({ type: 'concede', seat: 'p3' });
  expect(game.battle.proposal).toBeFalsy();
  expect(() => game.command({ ...SHOVE, seat: 'p3' })).toThrow('Your side has conceded');
});

const agreed = (game, change) =>
  game.command({ ...SHOVE, change: { unit: 0, ...change }, seat: 'p1' }).answer(true);
const FAR = { poses: [{ model: 0, x: 30, y: 30, facing: 0 }] };

test.each([
  [{ what: 'modify', roll: 'hit', by: 0 }, {}, 'changes nothing'],
  [{ what: 'wound', model: 0, wounds: -1 }, {}, 'with the Wounds it has'],
  [{ what: 'remove' }, { destroyed: true }, 'has been destroyed'],
  [{ what: 'move', ...FAR }, { reserve: 'edge' }, 'not standing on the table'],
])('CLUB-11: %o is refused', (change, plight, words) => {
  const game = drill({
    reds: { models: trooper(), at: [5, 5], ...plight },
    more: { models: trooper(), at: [9, 9] },
  });
  expect(() => agreed(game, change)).toThrow(words);
});

test('CLUB-11: modifiers add up, and a unit that is moved out of contact is out of combat', () => {
  const game = drill({
    reds: { models: trooper(), at: [69, 2], foes: ['blues'] },
    more: { models: trooper(), at: [9, 9] },
  });
  for (const by of [2, -1]) agreed(game, { what: 'modify', roll: 'hit', by });
  expect(game.unit('reds').marks).toMatchObject([{ value: 1 }]);
  expect(agreed(game, { what: 'move', ...FAR }).unit('blues').foes).toEqual([]);
  expect(() =>
    agreed(drill({ reds: { models: trooper() } }, REAL), { what: 'move', ...FAR }),
  ).toThrow('just move the models');
});

test('CLUB-11: a character outlives a unit that is removed', () => {
  const game = drill({
    reds: { models: squad(2), at: [5, 5] },
    chief: { models: hero(), at: [5, 7], joins: 'reds' },
  });
  expect(agreed(game, { what: 'remove' }).unit('chief').where).toBe('table');
});

test('CLUB-12: with three sides, one that has conceded has no more turns', () => {
  const game = threeSides().command({ type: 'concede', seat: 'p2' });
  while (game.battle.active === 0) game.done();
  expect(said(game).filter((line) => line.startsWith('Turn'))).toEqual([
    'Turn 1: red.',
    'Turn 1: green.',
  ]);
});
