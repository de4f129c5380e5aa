import { expect, test } from 'vitest';
import { faultsOf } from '../../../../test/support/table-faults.ts';
import {
  apply,
  block,
  grid,
  layout,
  stand,
  TANK,
  waiting,
} from '../../../../test/support/table-layouts.ts';
import { gapBetween } from '../../geometry/footprint.ts';
import { distance } from '../../geometry/point.ts';
import { rectangle } from '../../geometry/polygon.ts';
import { wholeTable } from '../edges.ts';
import { isInArea } from './area.ts';
import { manoeuvres } from './manoeuvres.ts';

const { place, spot, land, rejoin, isCoherent } = manoeuvres;
const ZONE = { inside: rectangle(0, 36, 72, 48) };
const at = (x, y) => ({ to: { x, y } });

test('TABLE-17: a squad stands in ranks an inch apart, facing the table', () => {
  const battle = layout();
  const steps = place(battle, waiting(battle, 0, 10), at(10, 42), ZONE, 2);
  expect(steps.map(({ x, y }) => [x, y])).toEqual(grid(6, 41, 5, 2));
  expect(new Set(steps.map(({ facing }) => facing))).toEqual(new Set([270]));
});

test('CORE-9, TABLE-17: 150 models and their tanks are seated in a zone with terrain, from one aim', () => {
  const rocks = [8, 30, 52].map((left) => block('impassable', left, 38, left + 7, 44));
  const battle = layout(rocks);
  const army = [30, 30, 30, 20, 20, 10, 10].map((count) => waiting(battle, 0, count));
  for (let count = 0; count < 4; count++) army.push(waiting(battle, 0, 1, { hull: TANK }));
  for (const unit of army) {
    apply(unit, place(battle, unit, at(36, 42), ZONE, 2));
    expect(isCoherent(battle, unit, 2)).toBe(true);
    expect(Math.min(...unit.models.map(({ y }) => y))).toBeGreaterThanOrEqual(36.5);
  }
  expect(faultsOf(battle)).toEqual([]);
});

test('TABLE-17: the whole area is searched, and a unit that cannot fit gets nothing', () => {
  const battle = layout([block('impassable', 0, 30, 68, 48), block('impassable', 60, 30, 72, 44)]);
  expect(place(battle, waiting(battle, 0, 10), at(2, 40), ZONE, 2)).toHaveLength(10);
  expect(place(battle, waiting(battle, 0, 20), at(2, 40), ZONE, 2)).toBeUndefined();
});

test('CORE-85: an infiltrator stays over 18" from enemies, or over 12" where none sees it', () => {
  const battle = layout([block('impassable', 14, 6, 15, 14)]);
  stand(battle, 1, [[10, 10]]);
  const area = { ...wholeTable(battle.table), enemies: { beyond: 18, unseen: 12 } };
  const allowed = (x, y, side = 0) =>
    isInArea(battle, { x, y, facing: 0, radius: 0.5 }, area, side);
  expect([allowed(10, 29), allowed(10, 29.1), allowed(23, 10), allowed(23.1, 10)]).toEqual([
    false,
    true,
    false,
    true,
  ]);
  expect(allowed(10, 12, 1)).toBe(true);
  const steps = place(battle, waiting(battle, 0, 5), at(10, 12), area, 2);
  expect(steps.map(({ x, y }) => allowed(x, y))).toEqual(Array(5).fill(true));
});

test('exact poses are taken inside the area, and refused outside it or with a model left out', () => {
  const battle = layout();
  const unit = waiting(battle, 0, 2);
  const put = (...ys) =>
    place(battle, unit, { poses: ys.map((y, model) => ({ model, x: 5, y, facing: 0 })) }, ZONE, 2);
  expect(put(36.5, 38)).toHaveLength(2);
  expect(() => put(36.4, 38)).toThrow('Trooper 1 would be outside the area');
  expect(() => put(37, 41)).toThrow('would break coherency');
  expect(() => put(37)).toThrow('Trooper 2 needs a place too.');
});

test('a marker stands where it is put, or else at the nearest legal point', () => {
  const battle = layout([block('impassable', 20, 20, 30, 30)]);
  const area = { inside: rectangle(12, 12, 60, 36), clearOf: [{ x: 50, y: 24, radius: 8 }] };
  expect(spot(battle, area, { x: 15.00049, y: 15 })).toEqual({ x: 15, y: 15 });
  expect(spot(battle, area, { x: 2, y: 15 })).toEqual({ x: 12, y: 15 });
  expect(distance(spot(battle, area, { x: 21, y: 25 }), { x: 20, y: 25 })).toBeLessThan(0.4);
  expect(distance(spot(battle, area, { x: 49, y: 24 }), { x: 50, y: 24 })).toBeCloseTo(8, 1);
  expect(spot(battle, { inside: rectangle(22, 22, 28, 28) }, { x: 0, y: 0 })).toBeUndefined();
});

test('CORE-78: one model lands on the point, and each ring is filled before the next', () => {
  const battle = layout([block('difficult', 21.2, 0, 30, 48)]);
  const move = land(battle, waiting(battle, 0, 10), { x: 20, y: 20 }, '');
  const rings = move.steps.map((step) => Math.round(distance(step, { x: 20, y: 20 })));
  expect(rings).toEqual([0, 1, 1, 1, 1, 1, 1, 2, 2, 2]);
  expect(move.difficult).toEqual(move.steps.filter(({ x }) => x > 20.7).map(({ model }) => model));
  expect(move.difficult).not.toEqual([]);
});

test('CORE-79: it is a mishap off the table, on impassable terrain or a friend, or 1" from an enemy', () => {
  const battle = layout([block('impassable', 10, 10, 12, 12)]);
  stand(battle, 0, [[20, 20]]);
  stand(battle, 1, [[30, 30]]);
  const unit = waiting(battle, 0, 1);
  const lands = ([x, y]) => land(battle, unit, { x, y }, '') !== undefined;
  expect(
    [
      [0.4, 5],
      [9.6, 11],
      [20.9, 20],
      [32, 30],
    ].map(lands),
  ).toEqual(Array(4).fill(false));
  expect(
    [
      [0.5, 5],
      [9.5, 11],
      [21, 20],
      [32.1, 30],
    ].map(lands),
  ).toEqual(Array(4).fill(true));
  expect(land(battle, waiting(battle, 0, 7), { x: 21.5, y: 20 }, '')).toBeUndefined();
});

test('a model rejoins where it lies if that is in coherency, or else as near as is', () => {
  const battle = layout();
  const unit = stand(battle, 0, [[10, 10]]);
  const lying = (x) => rejoin(battle, unit, { ...unit.models[0], id: 9, x }, 2);
  expect(lying(12)).toEqual({ model: 9, x: 12, y: 10, facing: 0 });
  expect(lying(20)).toMatchObject({ x: 13, y: 10 });
});

test.each([
  [rectangle(0, 0, 72, 12), [70, 10], 90],
  [rectangle(60, 0, 72, 48), [62, 2], 180],
  [rectangle(0, 0, 12, 48), [10, 46], 0],
  [rectangle(0, 0, 36, 24), [5, 20], 0],
  [rectangle(36, 24, 72, 48), [40, 44], 270],
])(
  'TABLE-17: a unit faces across a long zone, or else toward the centre (%#)',
  (inside, [x, y], facing) => {
    const battle = layout();
    expect(place(battle, waiting(battle, 0, 1), at(x, y), { inside }, 2)).toMatchObject([
      { x, y, facing },
    ]);
  },
);

test.each([
  [10, 2],
  [30, 1.5],
  [40, 1.2],
])('TABLE-17: an army of %i in a 12" square stands %d" from centre to centre', (size, pitch) => {
  const battle = layout();
  const unit = waiting(battle, 0, 2);
  waiting(battle, 0, size - 2);
  const [one, other] = place(battle, unit, at(26, 26), { inside: rectangle(20, 20, 32, 32) }, 2);
  expect(distance(one, other)).toBeCloseTo(pitch);
});

test('TABLE-17: a hull that fits only sideways is turned', () => {
  const battle = layout();
  const steps = place(
    battle,
    waiting(battle, 0, 1, { hull: TANK }),
    at(30, 46),
    { inside: rectangle(0, 44.5, 72, 48) },
    4,
  );
  expect(steps[0].facing % 180).toBe(0);
});

test('TABLE-17: a squad fills a pocket that only just holds it, far from where it was aimed', () => {
  const battle = layout([block('impassable', 0, 36, 65, 48), block('impassable', 65, 36, 72, 44)]);
  const unit = waiting(battle, 0, 15);
  apply(unit, place(battle, unit, at(5, 40), ZONE, 2));
  expect([unit.models.every(({ x, y }) => x > 65 && y > 44), isCoherent(battle, unit, 2)]).toEqual([
    true,
    true,
  ]);
});

test('CORE-10, CORE-85: exact poses are refused on top of a model, or too near the enemy', () => {
  const battle = layout();
  stand(battle, 1, [[30, 30]]);
  stand(battle, 0, [[10, 44]]);
  const unit = waiting(battle, 0, 1);
  const put = (x, y) => () =>
    place(
      battle,
      unit,
      { poses: [{ model: 2, x, y, facing: 0 }] },
      { ...ZONE, enemies: { beyond: 12 } },
      2,
    );
  expect(put(10.5, 44)).toThrow();
  expect(put(30, 42)).toThrow('too near the enemy');
  expect(put(30, 44)).not.toThrow();
});

test('CORE-94: a model that rejoins does not stand on a fellow', () => {
  const battle = layout();
  const unit = stand(battle, 0, [
    [10, 10],
    [10.2, 10],
  ]);
  expect(distance(rejoin(battle, unit, unit.models[1], 2), unit.models[0])).toBeGreaterThanOrEqual(
    0.99,
  );
});

test('CORE-78: a squadron lands side by side, close but clear of each other', () => {
  const battle = layout();
  const unit = waiting(battle, 0, 3, { hull: TANK });
  const [first, ...rest] = apply(unit, land(battle, unit, { x: 30, y: 24 }, '').steps).models;
  for (const model of rest) {
    expect(gapBetween([first], [model])).toBeGreaterThanOrEqual(0);
    expect(gapBetween([first], [model])).toBeLessThan(0.2);
  }
});

test('CORE-104: a hull is in a zone only if all of it is', () => {
  const battle = layout();
  const isIn = (inside, x, y) =>
    isInArea(battle, { x, y, facing: 0, radius: 2.5, hull: TANK }, { inside }, 0);
  // It is 3" wide, and the zone begins at 36".
  expect([37.5, 37.4, 20].map((y) => isIn(ZONE.inside, 20, y))).toEqual([true, false, false]);

  // Its corners may all be inside while it lies across a notch.
  const corners = [
    [0, 36],
    [19.5, 36],
    [20, 46],
    [20.5, 36],
    [72, 36],
    [72, 48],
    [0, 48],
  ];
  const notched = corners.map(([x, y]) => ({ x, y }));
  expect([20, 30].map((x) => isIn(notched, x, 40))).toEqual([false, true]);
});
