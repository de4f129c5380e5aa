import { describe, expect, test } from 'vitest';
import { faultsOf } from '../../../../test/support/table-faults.ts';
import {
  apply,
  block,
  grid,
  layout,
  stand,
  TANK,
  WALK,
  waiting,
} from '../../../../test/support/table-layouts.ts';
import { gapBetween } from '../../geometry/footprint.ts';
import { distance, middle } from '../../geometry/point.ts';
import { posesOf } from '../../state/unit.ts';
import { manoeuvres } from './manoeuvres.ts';
import { isStrungOut } from './reforming.ts';

const { march, isCoherent } = manoeuvres;
const to = (x, y, facing?) => ({ to: { x, y }, facing });
const DRIVE = { reach: 12, coherency: 4 };

test('CORE-9: a chain has gaps of 2" at most, and two pairs are not one chain', () => {
  const battle = layout();
  const coherent = (xs, coherency = 2) =>
    isCoherent(
      battle,
      stand(
        battle,
        0,
        xs.map((x) => [x, 10]),
      ),
      coherency,
    );
  expect(coherent([10, 13, 16])).toBe(true);
  expect(coherent([10, 13, 16.1])).toBe(false);
  expect(coherent([10, 11, 15, 16])).toBe(false);
  expect(coherent([10, 11, 15, 16], 4)).toBe(true);
});

test('in the open a unit keeps its formation, goes no further than its reach and faces its way', () => {
  const battle = layout();
  const unit = stand(battle, 0, grid(10, 10, 3, 2));
  const move = march(battle, unit, to(12, 40), WALK);
  expect(move.distance).toBe(6);
  expect(move.steps).toEqual(posesOf(unit).map((pose) => ({ ...pose, y: pose.y + 6, facing: 90 })));
  expect(middle(march(battle, unit, to(14, 12), WALK).steps)).toEqual({ x: 14, y: 12 });
});

test.each([
  ['on the spot', 20, 20],
  ['on the march', 20, 23],
  ['beside a rock', 24, 22],
])('TABLE-10: a unit in single file re-forms %s', (_, x, y) => {
  const battle = layout();
  battle.table.terrain = [block('impassable', 26, 18, 30, 26)];
  const unit = stand(
    battle,
    0,
    [14, 16.4, 18.8, 21.2, 23.6, 26].map((down) => [20, down]),
  );
  expect(isStrungOut(unit.models)).toBe(true);
  const formed = march(battle, unit, { ...to(x, y), reform: true }, WALK);
  const span = (steps) =>
    Math.max(...steps.flatMap((one) => steps.map((other) => distance(one, other))));
  expect(span(formed.steps)).toBeLessThan(span(unit.models) / 2);
  expect(formed.distance).toBeLessThanOrEqual(6);
  apply(unit, formed.steps);
  expect([faultsOf(battle), isCoherent(battle, unit, 2)]).toEqual([[], true]);
});

test('a unit slides along the edge of the table in formation', () => {
  const battle = layout();
  const unit = stand(battle, 0, grid(10, 2, 1, 2));
  expect(march(battle, unit, to(13, -20), WALK).steps).toMatchObject([
    { x: 13, y: 0.5 },
    { x: 13, y: 2.5 },
  ]);
});

test('CORE-10: a model stops just over 1" from an enemy, and may touch a friend', () => {
  for (const [side, least] of [
    [1, 1.01],
    [0, 0],
    [null, 0],
  ]) {
    const battle = layout();
    const unit = stand(battle, 0, [[10, 10]]);
    const other = stand(battle, side, [[14, 10]]);
    apply(unit, march(battle, unit, to(13.9, 10), WALK).steps);
    expect(gapBetween(unit.models, other.models)).toBeGreaterThanOrEqual(least);
    expect(gapBetween(unit.models, other.models)).toBeLessThan(least + 0.1);
  }
});

test('only what is on the table is in the way', () => {
  const battle = layout();
  const unit = stand(battle, 0, [[10, 10]]);
  stand(battle, 1, [[14, 10]], { where: 'reserve' });
  expect(march(battle, unit, to(14, 10), WALK).steps).toMatchObject([{ x: 14, y: 10 }]);
});

test('CORE-10, TABLE-10: a path goes round impassable terrain, and is measured along its length', () => {
  const battle = layout([block('impassable', 12, 7, 14, 13)]);
  const unit = stand(battle, 0, [[10, 10]]);
  const move = march(battle, unit, to(16, 10), { ...WALK, reach: 12 });
  // Two tangents of 3.571", two arcs of 0.561" and the 2" side.
  expect(move.steps).toMatchObject([{ x: 16, y: 10 }]);
  expect(move.distance).toBeGreaterThanOrEqual(10.26);
  expect(move.distance).toBeLessThan(10.35);
  expect(Math.abs(march(battle, unit, to(16, 10), WALK).steps[0].y - 10)).toBeGreaterThan(3);
});

test('TABLE-10: a gap that lets a base through stops a hull', () => {
  const battle = layout([block('impassable', 14, 0, 15, 9), block('impassable', 14, 11, 15, 48)]);
  const trooper = stand(battle, 0, [[10, 10]], { where: 'away' });
  const tank = stand(battle, 0, [[10, 10]], { hull: TANK, where: 'away' });
  expect(march(battle, trooper, to(20, 10), DRIVE).steps[0].x).toBe(20);
  expect(march(battle, tank, to(20, 10), DRIVE).steps[0].x).toBeLessThan(14);
});

test.each([
  ['a long wall', [block('impassable', 20, 8, 24, 36)]],
  [
    'a dead end',
    [
      block('impassable', 20, 12, 22, 34),
      block('impassable', 6, 12, 20, 14),
      block('impassable', 6, 32, 20, 34),
    ],
  ],
  ['a gate', [block('impassable', 20, 0, 24, 30), block('impassable', 20, 32, 24, 48)]],
])('a mob that aims at a far enemy gets past %s, all of it and in one chain', (_name, terrain) => {
  const battle = layout(terrain);
  const unit = stand(battle, 0, grid(8, 18, 5, 6));
  const enemy = stand(battle, 1, [[44, 22]]);
  for (let turn = 0; turn < 14; turn++) {
    apply(unit, march(battle, unit, { to: enemy.models[0] }, WALK).steps);
    expect(faultsOf(battle)).toEqual([]);
    expect(isCoherent(battle, unit, 2)).toBe(true);
  }
  expect(Math.min(...unit.models.map(({ x }) => x))).toBeGreaterThan(24);
  expect(distance(middle(unit.models), enemy.models[0])).toBeLessThan(2);
});

test('a model that is dragged along a wall follows the finger smoothly', () => {
  const battle = layout([block('impassable', 13, 0, 20, 48)]);
  const unit = stand(battle, 0, [[10, 10]]);
  for (let y = 7; y < 13; y += 0.05) {
    const [step] = march(battle, unit, to(13.2, y), WALK).steps;
    expect(distance(step, { x: 12.5, y })).toBeLessThan(0.3);
  }
});

test('CORE-15: a flyer passes over models and terrain, and tests only where it starts or lands', () => {
  const battle = layout([block('impassable', 12, 0, 13, 48), block('dangerous', 16, 0, 18, 48)]);
  const unit = stand(battle, 0, [[10, 10]]);
  stand(battle, 1, [[14, 10]]);
  const flight = { reach: 12, coherency: 2, flies: true };
  expect(march(battle, unit, to(20, 10), flight)).toEqual({
    steps: [{ model: 0, x: 20, y: 10, facing: 0 }],
    distance: 10,
    difficult: [],
    dangerous: [],
  });
  expect(march(battle, unit, to(17, 10), flight)).toMatchObject({ difficult: [0], dangerous: [0] });
  apply(unit, march(battle, unit, to(12.5, 14), flight).steps);
  expect(faultsOf(battle)).toEqual([]);
});

test('TABLE-11: a model may move out of a wreck, or away from an enemy that is too near', () => {
  const battle = layout([block('impassable', 8, 8, 12, 12)]);
  const buried = stand(battle, 0, [[10, 10]]);
  const pressed = stand(battle, 0, [[30, 10]]);
  stand(battle, 1, [[31.2, 10]]);
  expect(march(battle, buried, to(15, 10), WALK)).toMatchObject({
    steps: [{ x: 15 }],
    distance: 5,
  });
  expect(march(battle, pressed, to(25, 10), WALK)).toMatchObject({
    steps: [{ x: 25 }],
    distance: 5,
  });
  expect(march(battle, pressed, to(34, 10), WALK).distance).toBeGreaterThan(4.5);
});

test('CORE-9, TABLE-12: a broken unit mends its chain, or closes up as far as it can', () => {
  const battle = layout();
  const near = stand(battle, 0, [
    [10, 10],
    [12, 10],
    [20, 10],
  ]);
  expect(isCoherent(battle, apply(near, march(battle, near, to(14, 30), WALK).steps), 2)).toBe(
    true,
  );
  const far = stand(battle, 0, [
    [30, 30],
    [60, 30],
  ]);
  expect(march(battle, far, to(45, 5), WALK).steps).toMatchObject([
    { x: 36, y: 30 },
    { x: 54, y: 30 },
  ]);
});

test('TABLE-13: those that start in, cross or end in terrain are listed, if they move', () => {
  const battle = layout([block('difficult', 12, 0, 13, 11), block('dangerous', 0, 11.8, 10, 12.2)]);
  const unit = stand(battle, 0, [
    [10, 8],
    [10, 10],
    [10, 12],
    [10, 14],
  ]);
  const straight = { ...WALK, straight: true };
  expect(march(battle, unit, to(16, 11), straight)).toMatchObject({
    difficult: [0, 1, 2],
    dangerous: [2],
  });
  expect(march(battle, unit, to(10, 11, 90), WALK)).toMatchObject({
    distance: 0,
    difficult: [],
    dangerous: [],
  });
});

test('TABLE-13: a model goes round terrain if it has the reach, and a hull if it stays at its speed', () => {
  const battle = layout([block('difficult', 12, 9, 13, 11)]);
  const unit = stand(battle, 0, [[10, 10]], { where: 'away' });
  expect(march(battle, unit, to(14.5, 10), WALK).difficult).toEqual([]);
  expect(march(battle, unit, to(16, 10), WALK).difficult).toEqual([0]);
  const tank = stand(battle, 0, [[9.6, 10]], { hull: TANK });
  expect(march(battle, tank, to(15.4, 10, 0), DRIVE)).toMatchObject({
    distance: 5.8,
    difficult: [1],
  });
  expect(march(battle, tank, to(18, 10, 0), DRIVE).difficult).toEqual([]);
});

test('a move that shuns terrain and goes straight stops where it begins', () => {
  const battle = layout([block('difficult', 16, 9, 18, 11)]);
  const tank = stand(battle, 0, [[10, 10]], { hull: TANK });
  const move = march(battle, tank, to(22, 10), { ...DRIVE, straight: true, shunsDifficult: true });
  expect(move).toMatchObject({ steps: [{ y: 10, facing: 0 }], difficult: [] });
  expect(move.steps[0].x).toBeCloseTo(14, 1);
});

test('CORE-59: a hull faces its way or as it is told, and pivots for nothing where there is room', () => {
  const battle = layout([block('impassable', 30, 0, 40, 8.4)]);
  const tank = stand(battle, 0, [[10, 10]], { hull: TANK });
  expect(march(battle, tank, to(10, 20), DRIVE).steps).toEqual([
    { model: 0, x: 10, y: 20, facing: 90 },
  ]);
  expect(march(battle, tank, to(10, 20, -90), DRIVE).steps[0].facing).toBe(270);
  expect(march(battle, tank, to(10, 10, 45), DRIVE)).toMatchObject({
    steps: [{ x: 10, y: 10, facing: 45 }],
    distance: 0,
  });
  const hemmed = stand(battle, 0, [[35, 10]], { hull: TANK });
  expect(march(battle, hemmed, to(35, 10, 90), DRIVE).steps).toEqual([]);
});

describe('exact poses', () => {
  const battle = layout([block('impassable', 5, 6, 7, 8)]);
  const unit = stand(battle, 0, [
    [4, 4],
    [6, 4],
    [8, 4],
  ]);
  stand(battle, 1, [[12, 4]]);
  stand(battle, 0, [[4, 2]]);
  const put = (model, x, y) => () =>
    march(battle, unit, { poses: [{ model, x, y, facing: 0 }] }, WALK);

  test('are taken, and those left out stay put', () => {
    expect(put(2, 8, 5)()).toMatchObject({ steps: [{ model: 2, x: 8, y: 5 }], distance: 1 });
  });

  test.each([
    ['CORE-14', 2, 8, 11.2, 'Trooper 3 would move too far by 1.2".'],
    ['CORE-10', 2, 6.5, 4, 'Trooper 3 would overlap Trooper 2.'],
    ['CORE-10', 0, 4, 2.5, 'Trooper 1 would overlap Unit 2.'],
    ['CORE-10', 2, 10, 4, 'Trooper 3 would be within 1" of an enemy (Unit 1).'],
    ['CORE-10', 1, 6, 5.6, 'Trooper 2 would be in terrain that is impassable to it (Block).'],
    ['CORE-10', 1, 6, 0.4, 'Trooper 2 would be off the table.'],
    ['CORE-9', 2, 9.1, 4, 'Trooper 3 would break coherency: no gap in the unit may be over 2".'],
    [undefined, 3, 8, 5, 'That model is not in Unit 0.'],
  ])('%s: model %i is refused at %f, %f', (rule, model, x, y, message) => {
    const reason = { code: expect.any(String), message, rule };
    expect(put(model, x, y)).toThrow(expect.objectContaining({ reason }));
  });
});

describe('CORE-76, TABLE-14: moving on', () => {
  test('is measured from the edge to the centre of each model, near the aim', () => {
    const battle = layout();
    const unit = waiting(battle, 0, 20);
    const move = march(battle, unit, to(30, 20), { ...WALK, entersBy: 'bottom' });
    expect(move.steps).toHaveLength(20);
    expect(Math.min(...move.steps.map(({ y }) => y))).toBeCloseTo(42, 1);
    expect(middle(move.steps).x).toBeCloseTo(30, 0);
    expect(move.steps[0].via).toEqual([{ x: move.steps[0].x, y: 48 }]);
  });

  test('always gets a hull wholly on', () => {
    const battle = layout();
    const tank = waiting(battle, 0, 1, { hull: { length: 7, width: 4 } });
    apply(tank, march(battle, tank, to(9, 20), { reach: 1, coherency: 4, entersBy: 'left' }).steps);
    expect(tank.models[0].y).toBe(20);
    expect(faultsOf(battle)).toEqual([]);
  });

  test('finds a gap in a wall along the edge, and gives no steps if there is none', () => {
    const entry = (right) => {
      const battle = layout([block('impassable', 0, 0, right, 1)]);
      return march(battle, waiting(battle, 0, 5), to(10, 4), { ...WALK, entersBy: 'top' }).steps;
    };
    expect(entry(60)).toHaveLength(5);
    expect(entry(72)).toEqual([]);
  });
});

test('CORE-10: a model sent at an enemy stops on the straight line to it, just over 1" away', () => {
  const battle = layout();
  const unit = stand(battle, 0, [[10, 10]]);
  const enemy = stand(battle, 1, [[13, 14]]);
  const [step] = march(battle, unit, to(13, 14), WALK).steps;
  const gap = gapBetween([{ ...unit.models[0], ...step }], enemy.models);
  expect(gap).toBeGreaterThan(1);
  expect(gap).toBeLessThan(1.02);
  expect((step.y - 10) / (step.x - 10)).toBeCloseTo(4 / 3, 2);
});

test('TABLE-12: a unit that starts in one chain ends in one, even while it falls back', () => {
  const battle = layout();
  const unit = stand(battle, 0, [
    [4, 4],
    [6, 4],
  ]);
  unit.fallingBack = true;
  const poses = [{ model: 1, x: 9, y: 4, facing: 0 }];
  expect(() => march(battle, unit, { poses }, WALK)).toThrow('would break coherency');
});

test('TABLE-10: re-forming is offered to three who are far apart, and never to two', () => {
  const file = (count) =>
    stand(
      layout(),
      0,
      [
        [20, 14],
        [20, 18],
        [20, 22],
      ].slice(0, count),
    ).models;
  expect([isStrungOut(file(3)), isStrungOut(file(2))]).toEqual([true, false]);
});

test('TABLE-10: a model that is sent into a far rock takes the way that it would to its edge', () => {
  const battle = layout([block('impassable', 12, 2, 12.5, 13), block('impassable', 30, 5, 35, 15)]);
  const unit = stand(battle, 0, [[10, 10]]);
  const [inside, outside] = [32, 29.4].map((x) => march(battle, unit, to(x, 10), WALK).steps[0]);
  expect(inside.y).toBeGreaterThan(12);
  expect(distance(inside, outside)).toBeLessThan(0.1);
});

test('TABLE-10: a model that cannot move still turns to face as it is told', () => {
  const battle = layout([block('impassable', 10.5, 0, 20, 48)]);
  const unit = stand(battle, 0, [[10, 10]]);
  expect(march(battle, unit, to(15, 10, 90), WALK).steps).toMatchObject([{ facing: 90 }]);
});

test('TABLE-12: a broken unit whose strays can just meet closes up into one chain', () => {
  const battle = layout();
  const unit = stand(battle, 0, [
    [10, 10],
    [24.5, 10],
  ]);
  apply(unit, march(battle, unit, to(17, 30), WALK).steps);
  expect(isCoherent(battle, unit, 2)).toBe(true);
});

test('CORE-76: exact poses to move on are taken within the move, and refused beyond it, overlapping or apart', () => {
  const battle = layout();
  const unit = waiting(battle, 0, 2, { where: 'reserve' });
  const enter =
    (...places) =>
    () =>
      march(
        battle,
        unit,
        { poses: places.map(([x, y], model) => ({ model, x, y, facing: 270 })) },
        { ...WALK, entersBy: 'bottom' },
      );
  expect(enter([10, 42], [12, 42])().steps).toMatchObject([
    { x: 10, y: 42 },
    { x: 12, y: 42 },
  ]);
  expect(enter([10, 41], [12, 42])).toThrow('1.0"');
  expect(enter([10, 42], [10.5, 42])).toThrow('overlap');
  expect(enter([10, 42], [20, 42])).toThrow('coheren');
});

test('CORE-10: a model has only one place in a move', () => {
  const battle = layout();
  const pose = { model: 0, x: 11, y: 10, facing: 0 };
  expect(() => march(battle, stand(battle, 0, [[10, 10]]), { poses: [pose, pose] }, WALK)).toThrow(
    'only one place',
  );
});

test('CORE-9, CORE-59: a squadron does not pivot out of coherency', () => {
  const battle = layout();
  const squadron = stand(
    battle,
    0,
    [
      [10, 10],
      [17.8, 10],
    ],
    { hull: TANK },
  );
  apply(squadron, march(battle, squadron, to(13.9, 10, 90), DRIVE).steps);
  expect(isCoherent(battle, squadron, 4)).toBe(true);
  const pair = stand(
    battle,
    0,
    [
      [10, 30],
      [16, 30],
    ],
    { hull: TANK },
  );
  expect(march(battle, pair, to(13, 30, 90), DRIVE).steps).toMatchObject([
    { facing: 90 },
    { facing: 90 },
  ]);
});

test.each([
  [-90, 270],
  [450, 90],
])('a facing of %i is kept as %i', (given, facing) => {
  const battle = layout();
  expect(march(battle, stand(battle, 0, [[10, 10]]), to(12, 10, given), WALK).steps).toMatchObject([
    { facing },
  ]);
});

// The way through is 20". Round the end of the strip it is about 25.2" and 26.6".
test.each([
  [7, []],
  [8.1, [0]],
])(
  'TABLE-13: on a long way, a unit goes round a danger that reaches %f" aside only if that is at most 30%% further',
  (aside, dangerous) => {
    const battle = layout([block('dangerous', 19.9, 24 - aside, 20.1, 24 + aside)]);
    const unit = stand(battle, 0, [[10, 24]]);
    expect(march(battle, unit, to(30, 24), { ...WALK, reach: 11 }).dangerous).toEqual(dangerous);
    const [{ y }] = march(battle, unit, to(30, 24), WALK).steps;
    expect(y === 24).toBe(dangerous.length > 0);
  },
);
