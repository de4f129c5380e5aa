import { expect, test } from 'vitest';
import { faultsOf } from '../../../../test/support/table-faults.ts';
import {
  apply,
  block,
  gapToEnemies,
  grid,
  layout,
  stand,
  TANK,
} from '../../../../test/support/table-layouts.ts';
import { distance } from '../../geometry/point.ts';
import { manoeuvres } from './manoeuvres.ts';

const { drive, isCoherent } = manoeuvres;
const shock = (battle, tank, x = 40) =>
  drive(battle, tank, { x, y: 10 }, { reach: 12, coherency: 4 });

function tankOn(terrain = []) {
  const battle = layout(terrain);
  return { battle, tank: stand(battle, 0, [[10, 10, 90]], { hull: TANK }) };
}

test('CORE-73: a tank turns, drives straight, and reaches the units in its lane in order', () => {
  const { battle, tank } = tankOn();
  const far = stand(battle, 1, [[18, 11]]);
  const near = stand(battle, 1, [[15.5, 10]]);
  stand(battle, 1, [[16, 12.2]]);
  const { steps, distance: gone, reached, shoved } = shock(battle, tank);
  expect(steps).toEqual([{ model: 0, x: 22, y: 10, facing: 0 }]);
  expect(gone).toBe(12);
  expect(reached.map(({ unit, after }) => [unit, +after.toFixed(1)])).toEqual([
    [near.id, 3],
    [far.id, 5.5],
  ]);
  expect(shoved).toEqual([]);
  expect(shock(battle, tank, 14).distance).toBe(4);
});

test.each([
  ['a friend', 5.5, (battle) => stand(battle, 0, [[18, 10]])],
  ['an enemy hull', 3, (battle) => stand(battle, 1, [[18, 10]], { hull: TANK })],
  ['an enemy walker', 4.5, (battle) => stand(battle, 1, [[18, 10]], { type: 'walker' })],
  ['a locked enemy', 4.5, (battle) => stand(battle, 1, [[18, 10]], { foes: [9] })],
  [
    'impassable terrain',
    6,
    (battle) => battle.table.terrain.push(block('impassable', 18, 11, 19, 20)),
  ],
  ['the edge', 8, (battle) => Object.assign(battle.table, { width: 20 })],
])('CORE-73, TABLE-19: %s stops it', (_name, inches, obstruct) => {
  const { battle, tank } = tankOn();
  obstruct(battle);
  const move = shock(battle, tank);
  expect(move.distance).toBeCloseTo(inches, 1);
  expect(move.reached).toEqual([]);
  apply(tank, move.steps);
  expect(faultsOf(battle)).toEqual([]);
});

test('TABLE-19: those under where it stops are moved clear by the shortest way, in coherency', () => {
  const { battle, tank } = tankOn();
  const unit = stand(battle, 1, grid(22, 11, 1, 4));
  const { steps, shoved } = shock(battle, tank);
  apply(tank, steps);
  apply(unit, shoved[0].steps);
  expect(shoved[0].steps.map(({ model }) => model)).toEqual([1, 2]);
  expect(Math.min(...unit.models.map(({ y }) => y))).toBeGreaterThan(12);
  expect(gapToEnemies(battle, unit)).toBeGreaterThan(1);
  expect(isCoherent(battle, unit, 2)).toBe(true);
});

test('TABLE-19: two units that give way do not end on top of each other', () => {
  const { battle, tank } = tankOn();
  for (const y of [10.2, 11.2]) stand(battle, 1, [[22, y]]);
  const [one, other] = shock(battle, tank).shoved.map(({ steps }) => steps[0]);
  expect(distance(one, other)).toBeGreaterThanOrEqual(0.99);
});

test('TABLE-19: a skimmer that cannot land clear stops short of the obstacle', () => {
  const { battle, tank } = tankOn([block('impassable', 20, 5, 30, 15)]);
  const [{ x }] = drive(
    battle,
    tank,
    { x: 40, y: 10 },
    { reach: 12, coherency: 4, flies: true },
  ).steps;
  expect([x <= 18, x > 17.4]).toEqual([true, true]);
});

test('TABLE-11: a tank that starts within 1" of an enemy hull may drive off past it', () => {
  const { battle, tank } = tankOn();
  tank.models[0].facing = 0;
  stand(battle, 1, [[10, 13.5]], { hull: TANK });
  expect(shock(battle, tank).distance).toBe(12);
});
