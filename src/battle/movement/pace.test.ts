import { expect, test } from 'vitest';
import { BASE, belt, drill, hero, mounted, placeOf } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';

const alone = (type, rest) => drill({ reds: { models: mounted(type), at: [10, 30] } }, rest);

test.each([
  ['infantry', 6, 6, 2],
  ['jump-infantry', 12, 6, 3],
  ['jet-pack', 6, 6, 3],
  ['beast', 6, 12, 3],
  ['cavalry', 6, 12, 3],
  ['bike', 12, 6, 3],
  ['jetbike', 12, 6, 3],
  ['monstrous-creature', 6, 6, 2],
])('CORE-14: %s moves %i", assaults %i" and falls back %iD6"', (type, move, assault, dice) => {
  expect(placeOf(alone(type).move('reds', [10, 2]), 'reds')).toEqual([10, 30 - move]);

  const foeAt = (gap) => ({ models: trooper(), at: [10, 30 - BASE - gap] });
  const blue = {
    near: foeAt(assault - 0.1),
    far: { ...foeAt(0), at: [10, 30.1 + BASE + assault] },
  };
  const charging = alone(type, { phase: 'assault', blue });
  expect(charging.whyNot('reds', 'assault', 'near')).toBeUndefined();
  expect(charging.whyNot('reds', 'assault', 'far').message).toMatch(/too far/);

  const fleeing = drill(
    { reds: { models: mounted(type), at: [10, 30], fallingBack: true } },
    { dice: { leadership: [6, 6], 'fall back': Array(dice).fill(2) } },
  );
  expect(placeOf(fleeing, 'reds')).toEqual([10, 30 + 2 * dice]);
});

test.each([
  ['jump-infantry', ['deep-strike']],
  ['jet-pack', ['deep-strike', 'relentless']],
  ['beast', ['fleet']],
  ['cavalry', ['fleet']],
  ['bike', ['relentless', 'turbo-boosters']],
  ['jetbike', ['relentless', 'turbo-boosters']],
  ['monstrous-creature', ['relentless', 'move-through-cover']],
])('CORE-14: %s has %j', (type, rules) => {
  const [kit] = alone(type).battle.kits;
  expect(kit.rules).toEqual(rules);
  expect(kit.profile.boostedT).toBe(type.endsWith('bike') ? 4 : undefined);
});

test('CORE-8: a unit moves at the pace of its slowest model', () => {
  const game = drill({
    reds: { models: [mounted('bike'), mounted('bike')], at: [10, 30] },
    lord: { models: hero(), at: [13, 30], joins: 'reds' },
  });
  expect(placeOf(game.move('reds', [11.5, 2]), 'reds')[1]).toBe(24);
});

test('CORE-14: jump infantry may walk as infantry, and infantry has no other way', () => {
  const terrain = [belt('difficult', 20, 35)];
  const game = alone('jump-infantry', { terrain });
  game.move('reds', [10, 2], { difficult: [1, 4] }, 'walk');
  expect(placeOf(game, 'reds')).toEqual([10, 26]);
  expect(() => alone('infantry').move('reds', [10, 2], {}, 'turbo-boost')).toThrow(/cannot turbo/);
});

test('CORE-14: difficult terrain is dangerous to a bike, and never slows it', () => {
  const game = alone('bike', { terrain: [belt('difficult', 24, 26)] });
  expect(placeOf(game.move('reds', [10, 2], { dangerous: [2] }), 'reds')).toEqual([10, 18]);
});

test.each([
  [3, 0],
  [4, 1],
])('CORE-14: a beast that assaults 8" through terrain doubles its die of %i', (die, foes) => {
  const blue = { blues: { models: trooper(), at: [10, 22.1 - BASE] } };
  const red = { reds: { models: mounted('beast'), at: [10, 30] } };
  const other = { other: { models: trooper(), at: [16, 22] } };
  const terrain = [belt('difficult', 25, 27)];
  const game = drill({ ...red, ...other }, { phase: 'assault', blue, terrain });
  game.assault('reds', 'blues', { difficult: [1, die] });
  expect(game.unit('reds').foes).toHaveLength(foes);
});

test.each(['jump-infantry', 'jetbike'])('CORE-15: %s flies over models and terrain', (type) => {
  const terrain = [belt('impassable', 26, 28), belt('dangerous', 24, 25)];
  const blue = { blues: { models: trooper(), at: [10, 22] } };
  expect(placeOf(alone(type, { terrain, blue }).move('reds', [10, 2]), 'reds')).toEqual([10, 18]);
});

test.each([
  ['starts', belt('difficult', 29, 31)],
  ['ends', belt('difficult', 17, 19)],
])('CORE-15: a flyer that %s in difficult terrain takes a dangerous test', (_, piece) => {
  const game = alone('jump-infantry', { terrain: [piece] });
  expect(game.move('reds', [10, 2], { dangerous: [1] }).unit('reds').where).toBe('destroyed');
});

test.each([
  ['jump-infantry', { difficult: [5, 1] }],
  ['jetbike', { dangerous: [2] }],
])('CORE-15: %s assaults along the ground', (type, dice) => {
  const blue = { blues: { models: trooper(), at: [10, 25] } };
  const game = alone(type, { phase: 'assault', blue, terrain: [belt('difficult', 27, 28)] });
  expect(game.assault('reds', 'blues', dice).unit('reds').foes).toHaveLength(1);
});

test.each([
  ['jet-pack', 'Tau', true],
  ['jetbike', 'Eldar', true],
  ['jetbike', 'Dark Eldar', true],
  ['jetbike', 'Necrons', false],
  ['jump-infantry', 'Eldar', false],
])('CORE-15: whether %s of the %s moves 6" in its Assault phase', (type, army, may) => {
  const blue = { blues: { models: trooper(), at: [14, 27] } };
  const game = alone(type, { phase: 'assault', blue, armies: { red: army } });
  expect(game.whyNot('reds', 'move') === undefined).toBe(may);
  if (!may) return;
  expect(placeOf(game.move('reds', [10, 2]), 'reds')).toEqual([10, 24]);
  expect(game.whyNot('reds', 'move')).toBeDefined();
  expect(game.whyNot('reds', 'assault', 'blues')).toBeDefined();
});
