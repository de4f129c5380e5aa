import { expect, test } from 'vitest';
import { rock, tabletop, tank, trooper } from '../../../../test/support/tabletop.ts';
import { survey } from './survey.ts';

const row = [trooper(30, 10), trooper(32, 10), trooper(34, 10)];

function aim(shell, { terrain = [], others = [] } = {}) {
  const [battle, red, blue] = tabletop(terrain, [trooper(10, 10)], row, ...others);
  const usual = { width: 3, range: 48, barrage: false };
  return survey.aimBlast(battle, red, red.models[0], blue, { ...usual, ...shell })?.x;
}

function under(x, y, ...units) {
  const [battle, , blue] = tabletop([], ...units);
  return survey.underBlast(battle, { x, y, radius: 1.5 }, blue, '');
}

test('CORE-29 and TABLE-8: a blast goes where it covers most, or on a legal model that is picked', () => {
  expect(aim({})).toBe(32);
  expect(aim({ width: 1 })).toBe(30);
  expect(aim({ at: 3 })).toBe(34);
  expect(aim({ at: 3, range: 21 })).toBe(32);
});

test('CORE-29: it is centred on a visible model in range', () => {
  expect([21, 20.9, 18.9].map((range) => aim({ range }))).toEqual([32, 30, undefined]);
  expect(aim({}, { terrain: [rock(18, 0, 22, 20)] })).toBeUndefined();
});

test('CORE-29: it may not touch a friend', () => {
  const beside = (y, side) => aim({}, { others: [{ side, models: [trooper(32, y)] }] });
  expect([beside(12, 0), beside(12.02, 0), beside(12, 1)]).toEqual([30, 32, 32]);
});

test('CORE-30: a barrage needs no sight, and cannot be aimed inside its minimum range', () => {
  expect(aim({ barrage: true }, { terrain: [rock(18, 0, 22, 20)] })).toBe(32);
  const minimums = [21, 21.1, 23.1].map((minimumRange) => aim({ barrage: true, minimumRange }));
  expect(minimums).toEqual([32, 34, undefined]);
});

test('CORE-29: every base touched is hit, friend or foe, if it is on the table', () => {
  const reserve = { models: [trooper(32, 10)], where: 'reserve' };
  expect(under(32, 10, [trooper(32, 12), trooper(32, 7.98)], row, reserve)).toEqual([
    { unit: 0, models: 1 },
    { unit: 1, models: 3 },
  ]);
});

test('CORE-29: a centre off the table misses', () => {
  expect(under(0, 10, [], [trooper(0.5, 10)])).toEqual([{ unit: 1, models: 1 }]);
  expect(under(-0.1, 10, [], [trooper(0.5, 10)])).toEqual([]);
  expect(under(10, 48.1, [], [trooper(10, 47.5)])).toEqual([]);
});

test('CORE-61: a blast is centred on a hull or not, and strikes the facing toward it', () => {
  const hulls = (x, y) => under(x, y, [], [tank(30, 10)])[0]?.hulls;
  expect(hulls(33, 10)).toEqual([{ facing: 'front', centred: true }]);
  expect(hulls(26.9, 10)).toEqual([{ facing: 'rear', centred: false }]);
  expect(hulls(30, 13.5)).toEqual([{ facing: 'side', centred: false }]);
  expect(hulls(30, 13.6)).toBeUndefined();
});

test('CORE-57: a joined character is struck with its unit, unless it is the target', () => {
  const [battle, , blue, hero] = tabletop([], [], [row[0], { ...row[1], home: 2 }], {
    models: [],
    where: 'joined',
    host: 1,
  });
  const blast = { x: 31, y: 10, radius: 1.5 };
  expect(survey.underBlast(battle, blast, blue, '')).toEqual([{ unit: 1, models: 2 }]);
  expect(survey.underBlast(battle, blast, hero, '')).toEqual([
    { unit: 1, models: 1 },
    { unit: 2, models: 1 },
  ]);
});

test('CORE-64: an explosion is measured from the hull', () => {
  const [battle, red] = tabletop([], [tank(30, 10)], [trooper(35.5, 10), trooper(30, 14.6)]);
  expect(survey.aroundHull(battle, red.models[0], 2)).toEqual([{ unit: 1, models: 1 }]);
});
