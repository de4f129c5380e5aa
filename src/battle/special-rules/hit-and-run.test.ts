import { expect, test } from 'vitest';
import { BEHIND, brawl, dummy, isFighting, off, remarksOf } from '../../../test/support/brawl.ts';
import { belt, hero, placeOf } from '../../../test/support/footwork.ts';

const raider = (i = 3) => dummy({ i }, 'hit-and-run');
const away = { initiative: [3], 'hit and run': [2, 3, 4] };

test('CORE-84: a passed Initiative test takes it 3D6 inches away, unswept, and the enemy consolidates', () => {
  const game = brawl(raider(), dummy())
    .done()
    .pick('Yes', away)
    .usual({ consolidate: [2] });
  expect([placeOf(game, 'reds'), isFighting(game, 'reds')]).toEqual([[20, 29], false]);
  expect(game.battle.choice.title).toBe('blues may consolidate 2"');
});

test.each([
  [3, 4],
  [7, 6],
])('CORE-84: at Initiative %i, a %i leaves it locked', (i, face) => {
  expect(
    isFighting(
      brawl(raider(i), dummy())
        .done()
        .pick('Yes', { initiative: [face] }),
      'reds',
    ),
  ).toBe(true);
});

test("CORE-84: it may decline, and may try in the enemy's Assault phase", () => {
  const game = brawl(raider(), dummy()).done().pick('No').done().done();
  expect(game.battle).toMatchObject({ active: 1, choice: { side: 0, rule: 'CORE-84' } });
});

test('CORE-84: it does not run into contact with another enemy', () => {
  const game = brawl(raider(), dummy(), { blue: { others: { models: dummy(), at: [20, 26] } } });
  game
    .done()
    .pick('Yes', away)
    .answer({ to: { x: 20, y: 26 } }, { consolidate: [1] });
  const [[red], [other]] = [game.models('reds'), game.models('others')];
  expect(Math.hypot(red.x - other.x, red.y - other.y) - 0.984).toBeGreaterThan(1);
});

test('CORE-84: a unit between two enemies breaks off to one side', () => {
  const game = brawl(raider(), dummy(), {
    blue: { others: { models: dummy(), at: BEHIND, foes: ['reds'] } },
  });
  game
    .done()
    .pick('Yes', away)
    .usual({ consolidate: [1] });
  expect(placeOf(game, 'reds')).toEqual([29, 20]);
});

test('CORE-84: with the way back blocked it swerves, and if sent nowhere it stays locked', () => {
  const cornered = () =>
    brawl(raider(), dummy(), { terrain: [belt('impassable', 20.5, 24)] })
      .done()
      .pick('Yes', away);
  expect(isFighting(cornered().usual({ consolidate: [1] }), 'reds')).toBe(false);
  const stuck = cornered().answer({ to: { x: 20, y: 20 } });
  expect([isFighting(stuck, 'reds'), remarksOf(stuck).at(-1)]).toEqual([
    true,
    'had no room to break off',
  ]);
});

test('CORE-84: an enemy that is still locked does not consolidate', () => {
  const game = brawl(raider(), dummy(), {
    red: { holder: { models: dummy(), at: off(0.984), foes: ['blues'] } },
  });
  expect(game.done().pick('Yes', away).usual().battle.choice).toBeNull();
});

test('CORE-84: at a real table it is told how far to go', () => {
  const game = brawl(raider(), dummy(), { table: { real: true } })
    .done()
    .done()
    .pick('Yes', away)
    .pick('Open');
  expect([isFighting(game, 'reds'), remarksOf(game).at(-1)]).toEqual([
    false,
    'may consolidate D6"',
  ]);
});

test('CORE-91: a character without Hit & Run holds the unit in combat', () => {
  const game = brawl(raider(), dummy(), {
    red: { hero: { models: hero(), at: [20, 22], joins: 'reds' } },
  });
  expect(game.done().battle.choice).toBeNull();
});
