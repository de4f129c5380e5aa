import { expect, test } from 'vitest';
import {
  crater,
  hill,
  monster,
  rock,
  swarm,
  tabletop,
  tank,
  trooper,
  walker,
  wall,
  wood,
} from '../../../../test/support/tabletop.ts';
import { survey } from './survey.ts';

function save(terrain, { from = [trooper(10, 10)], to = [trooper(30, 10)], others = [] } = {}) {
  const [battle, red, blue] = tabletop(terrain, from, to, ...others);
  return survey.cover(battle, { unit: red, firers: red.models }, blue);
}

const file = (x, ...ys) => ys.map((y) => trooper(x, y));

test('CORE-21: a piece in the way gives its own save, and the best of several', () => {
  expect(save([])).toBeUndefined();
  for (const cover of [3, 4, 5, 6]) expect(save([wall(20, 5, 21, 15, { cover })])).toBe(cover);
  expect(save([wall(20, 5, 21, 15, { cover: 6 }), wall(24, 5, 25, 15, { cover: 3 })])).toBe(3);
  expect(save([crater(18, 5, 22, 15), wall(30.5, 5, 31, 15)])).toBeUndefined();
});

test("CORE-21 and TABLE-4: other units in the way give 4+, but not the firer's or the target's", () => {
  expect(save([], { others: [[trooper(20, 10)]] })).toBe(4);
  expect(save([], { others: [[tank(20, 12)]] })).toBe(4);
  expect(save([], { others: [[trooper(20, 12)]] })).toBeUndefined();
  expect(save([], { to: [trooper(28, 10), trooper(30, 10)] })).toBeUndefined();
  expect(save([], { from: [trooper(6, 10), trooper(8, 10), trooper(10, 10)] })).toBeUndefined();
});

test('TABLE-4: riders are not hindered by their transport, nor a character hidden by its unit', () => {
  const [battle, , blue, riders, hero] = tabletop(
    [],
    [tank(10, 10)],
    [trooper(28, 10), { ...trooper(30, 10), home: 3 }],
    { models: [trooper(1, 10)], side: 0, where: 'aboard', host: 0 },
    { models: [], where: 'joined', host: 1 },
  );
  for (const target of [blue, hero]) {
    expect(survey.cover(battle, { unit: riders, firers: riders.models }, target)).toBeUndefined();
  }
});

test('CORE-22: a model with any part in area terrain is in cover, even from within it', () => {
  expect(save([crater(30.4, 5, 35, 15)])).toBe(4);
  expect(save([crater(30.5, 5, 35, 15)])).toBeUndefined();
  expect(save([wood(5, 5, 35, 15)])).toBe(4);
});

test('CORE-22: a model that is partly hidden is in cover', () => {
  expect(save([rock(28, 0, 29, 9.7)])).toBe(4);
  expect(save([rock(28, 0, 29, 9.5)])).toBeUndefined();
});

test('TABLE-5: a firer is not hindered by its own wood, a wall within 1" or a corner at hand', () => {
  expect(save([wood(5, 5, 20, 15)])).toBeUndefined();
  expect(save([wall(11.5, 5, 12, 15)])).toBeUndefined();
  expect(save([wall(11.55, 5, 12, 15)])).toBe(4);
  expect(save([rock(10.5, 0, 12, 10.1)])).toBeUndefined();
});

test('TABLE-5: a hill covers a model behind its crest, and not one on top', () => {
  expect(save([hill(24, 0, 29, 10)])).toBe(4);
  expect(save([hill(24, 5, 35, 15)])).toBeUndefined();
});

test('CORE-22: it must be hidden from more than half of the firers', () => {
  const half = [wall(14, 0, 15, 10)];
  expect(save(half, { from: file(10, 4, 6, 14, 16) })).toBeUndefined();
  expect(save(half, { from: file(10, 4, 6, 14) })).toBe(4);
});

test('CORE-22: half of a unit in cover is enough for all of it', () => {
  const half = [crater(28, 0, 32, 9)];
  expect(save(half, { to: file(30, 6, 8, 10, 12) })).toBe(4);
  expect(save(half, { to: file(30, 6, 8, 10, 12, 14) })).toBeUndefined();
});

test('TABLE-6: mixed saves give the best that half of the unit has or betters', () => {
  const mixed = [3, 4, 5].map((cover, at) => crater(29, 5 + 2 * at, 31, 7 + 2 * at, { cover }));
  expect(save(mixed, { to: file(30, 6, 8, 10, 12, 14) })).toBe(5);
  expect(save(mixed, { to: file(30, 6, 8, 10, 12) })).toBe(4);
});

test('CORE-63 and TABLE-7: a vehicle needs half of the facing hidden', () => {
  const to = [tank(30, 10, 180)];
  expect(save([wall(26.8, 0, 27, 10)], { to })).toBe(4);
  expect(save([wall(26.8, 0, 27, 9.6)], { to })).toBeUndefined();
  expect(save([crater(20, 0, 40, 20)], { to })).toBeUndefined();
  expect(save([wood(28, 0, 40, 20)], { to })).toBeUndefined();
  expect(save([wood(25, 0, 40, 20)], { to })).toBe(4);
  expect(save([wall(27.8, 0, 28, 10)], { to: [tank(30, 10, 90)] })).toBe(4);
  expect(save([wall(27.8, 0, 28, 10)], { to: [tank(30, 10.6, 90)] })).toBeUndefined();
});

test('CORE-16 and CORE-63: a monstrous creature or walker needs half of itself hidden', () => {
  for (const to of [[monster(30, 10)], [walker(30, 10)]]) {
    expect(save([wall(28.5, 0, 29, 10)], { to })).toBe(4);
    expect(save([wall(28.5, 0, 29, 9.8)], { to })).toBeUndefined();
    expect(save([crater(20, 0, 40, 20)], { to })).toBeUndefined();
  }
});

test('CORE-89: Swarms give cover to troops, but none to vehicles or monstrous creatures', () => {
  const line = (make) => [[make(25, 9), make(24, 10), make(25, 11)]];
  expect(save([], { others: line(swarm) })).toBe(4);
  for (const to of [[monster(30, 10)], [tank(30, 10)]]) {
    expect(save([], { to, others: line(swarm) })).toBeUndefined();
    expect(save([], { to, others: line(trooper) })).toBe(4);
  }
});

test("CORE-30: cover from a barrage is judged from the blast's centre", () => {
  const from = (x, terrain, target = trooper(30, 10)) => {
    const [battle, , blue] = tabletop(terrain, [trooper(10, 10)], [target]);
    return survey.cover(battle, { x, y: 10 }, blue);
  };
  expect(from(28.5, [wall(29, 5, 29.4, 15)])).toBe(4);
  expect(from(31, [wall(29, 5, 29.4, 15)])).toBeUndefined();
  expect(from(30, [crater(25, 5, 35, 15)])).toBe(4);
  expect(from(30, [wood(20, 0, 40, 20)], tank(30, 10))).toBeUndefined();
});

test('TABLE-6: a unit has the best save that half of its models have, in whatever order they stand', () => {
  const terrain = [6, 3, 5].map((cover, at) => crater(28, 4 + 4 * at, 32, 6 + 4 * at, { cover }));
  expect(save(terrain, { to: file(30, 5, 9, 13, 17) })).toBe(5);
});
