import { expect, test } from 'vitest';
import {
  BASE,
  belt,
  drill,
  placeOf,
  posed,
  rifle,
  said,
  squad,
  tank,
} from '../../../test/support/footwork.ts';
import { row, trooper } from '../../../test/support/skirmish.ts';
import { heavy } from '../../forces/samples/armoury.ts';

const pair = (rest) => drill({ reds: { models: squad(2), at: [10, 30] } }, rest);
const put = (game, places, dice) =>
  game.act({ do: 'move', unit: 'reds', aim: posed(game, 'reds', places) }, dice);

test('CORE-8: if one model moves, all count as moving, and the unit has had its move', () => {
  const start = () =>
    drill(
      { reds: { models: [trooper(), trooper({}, heavy(1)('Cannon', [48, 8]))], at: [10, 30] } },
      { blue: { blues: { models: trooper(), at: [10, 10] } } },
    );
  expect(start().done().whyNot('reds', 'shoot', 'blues')).toBeUndefined();
  const game = put(start(), [[10, 29]]);
  expect(game.whyNot('reds', 'move').message).toMatch(/already moved/);
  expect(game.done().whyNot('reds', 'shoot', 'blues')).toBeDefined();
});

test('CORE-8: a locked unit cannot move or shoot', () => {
  const game = drill(
    {
      reds: { models: squad(1, rifle), at: [10, 30], foes: ['blues'] },
      others: { models: trooper(), at: [30, 30] },
    },
    { blue: { blues: { models: trooper(), at: [10, 30 - BASE] } } },
  );
  expect(() => game.move('reds', [10, 35])).toThrow(/locked in combat/);
  expect(game.done().whyNot('reds', 'shoot').message).toMatch(/locked in combat/);
});

test('CORE-9: a move may leave a gap of 2" and no more', () => {
  expect(() => put(pair(), [[11.5 - BASE - 2.05, 30]])).toThrow(/coherency/);
  expect(placeOf(put(pair(), [[11.5 - BASE - 2, 30]]), 'reds')).toEqual([8.5, 30]);
});

test('CORE-9: vehicles may be 4" apart', () => {
  const spread = (gap) => {
    const game = drill({ reds: { models: [tank(), tank()], at: row([20, 30], 2, 6) } });
    return put(game, [[26 - game.models('reds')[0].hull.length - gap, 30]]);
  };
  expect(() => spread(4.05)).toThrow(/coherency/);
  expect(spread(4).marks('reds')).toContain('moved');
});

test('CORE-9: a broken unit that its player leaves alone closes ranks as the phase ends', () => {
  const game = drill({ reds: { models: squad(2), at: row([10, 30], 2, 7) } }).done();
  const [one, other] = game.models('reds');
  expect(Math.hypot(one.x - other.x, one.y - other.y) - BASE).toBeLessThanOrEqual(2.01);
  expect(game.marks('reds')).toContain('moved');
  expect(pair().done().marks('reds')).toEqual([]);
});

test('CORE-10: a model stays over 1" from enemies, and crosses no impassable terrain', () => {
  const red = { reds: { models: trooper(), at: [10, 30] } };
  const blue = { blues: { models: trooper(), at: [10, 25] } };
  expect(() => put(drill(red, { blue }), [[10, 25.95 + BASE]])).toThrow(/within 1"/);
  expect(placeOf(put(drill(red, { blue }), [[10, 26.05 + BASE]]), 'reds')).toEqual([10, 27]);
  const terrain = [belt('impassable', 27, 28)];
  expect(() => put(drill(red, { terrain }), [[10, 26]])).toThrow(/no way through/);
});

test('CORE-10: a model goes round a friend, and pays for the distance', () => {
  const red = {
    reds: { models: trooper(), at: [10, 30] },
    wall: { models: trooper(), at: [10, 27] },
  };
  expect(() => put(drill(red), [[10, 24]])).toThrow(/too far/);
});

test.each([
  ['starts in', belt('difficult', 29, 31)],
  ['enters', belt('difficult', 25, 28)],
])('CORE-11: a unit that %s difficult terrain moves the higher of two dice', (_, piece) => {
  const game = pair({ terrain: [piece] }).move('reds', [10.75, 2], { difficult: [4, 2] });
  expect(placeOf(game, 'reds')).toEqual([10, 26]);
});

test('CORE-11: a unit that stops short of the terrain does not roll, and one that rolls has moved', () => {
  const terrain = [belt('difficult', 20, 25)];
  expect(placeOf(pair({ terrain }).move('reds', [10.75, 26]), 'reds')).toEqual([10, 26]);
  const game = pair({ terrain }).move('reds', [10.75, 2], { difficult: [1, 1] });
  expect(placeOf(game, 'reds')).toEqual([10, 29]);
  expect(game.whyNot('reds', 'move')).toBeDefined();
});

test('CORE-11: a roll that cuts short the move of one model does not drag the unit after it', () => {
  const red = { reds: { models: squad(3), at: [10, 30] } };
  const game = drill(red, { terrain: [belt('difficult', 20, 35)] });
  put(game, [[10, 28]], { difficult: [1, 1] });
  expect(game.models('reds')[2].x).toBeCloseTo(13, 1);
});

test.each([
  ['enters', belt('dangerous', 20, 25)],
  ['leaves', belt('dangerous', 29, 35)],
  ['crosses', belt('dangerous', 27, 28)],
])(
  'CORE-12: each model that %s dangerous terrain is wounded on a 1, with no armour save',
  (_, piece) => {
    const game = pair({ terrain: [piece] });
    const [, second] = game.models('reds');
    game.move('reds', [10.75, 2], { difficult: [6, 6], dangerous: [1, 2] });
    expect(game.models('reds').map(({ id }) => id)).toEqual([second.id]);
  },
);

test.each([
  [5, 1],
  [4, 0],
])('CORE-12: a 5+ invulnerable save that rolls %i leaves %i standing', (save, left) => {
  const red = { reds: { models: trooper({ invulnerable: 5 }), at: [10, 30] } };
  const game = drill(red, { terrain: [belt('dangerous', 20, 35)] });
  game.move('reds', [10, 2], { difficult: [6, 6], dangerous: [1], save: [save] });
  expect(game.models('reds')).toHaveLength(left);
});

test('CORE-11, CORE-12: at a real table the player says what the unit moves through', () => {
  const game = pair({ table: { real: true } })
    .move('reds', [0, 0])
    .pick('Dangerous');
  game.answer(1, { difficult: [3, 2], dangerous: [1] });
  expect(game.models('reds')).toHaveLength(1);
  expect(said(game)).toContain('reds rolled for difficult terrain: up to 3".');
});
