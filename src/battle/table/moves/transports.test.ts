import { expect, test } from 'vitest';
import { faultsOf } from '../../../../test/support/table-faults.ts';
import {
  apply,
  block,
  gapToEnemies,
  layout,
  stand,
  TANK,
  waiting,
} from '../../../../test/support/table-layouts.ts';
import { gapBetween, gapToPoint } from '../../geometry/footprint.ts';
import { standingAt } from '../../state/unit.ts';
import { manoeuvres } from './manoeuvres.ts';

const { canBoard, alight, isCoherent } = manoeuvres;
const DOORS = [
  { x: 18, y: 20 },
  { x: 20, y: 18.5 },
  { x: 20, y: 21.5 },
];

function transport(options = {}, terrain = []) {
  const battle = layout(terrain);
  const tank = stand(battle, 0, [[20, 20]], { hull: TANK, ...options });
  return { battle, tank, hull: tank.models[0] };
}

test('CORE-69, TABLE-18: every model must be within 2" of the rear or the middle of a side', () => {
  const { battle, tank } = transport();
  const boards = (...places) => canBoard(battle, stand(battle, 0, places), tank);
  expect(boards([15.5, 20], [20, 24], [20, 16])).toBe(true);
  expect(boards([15.4, 20], [20, 24])).toBe(false);
  expect(boards([23, 20])).toBe(false);
});

test.each([{ rules: ['open-topped'] }, { type: 'building' }])(
  'CORE-71, TABLE-18: the whole hull is a way in for %o',
  (options) => {
    const { battle, tank } = transport(options);
    expect(canBoard(battle, stand(battle, 0, [[24.5, 20]]), tank)).toBe(true);
    expect(canBoard(battle, stand(battle, 0, [[24.6, 20]]), tank)).toBe(false);
  },
);

test('CORE-69: twenty riders get out within 2" of the access points, in coherency', () => {
  const { battle, hull } = transport();
  const riders = waiting(battle, 0, 20);
  const { steps, stranded } = alight(battle, riders, hull, {});
  expect(stranded).toEqual([]);
  for (const model of apply(riders, steps).models) {
    expect(Math.min(...DOORS.map((door) => gapToPoint(model, door)))).toBeLessThanOrEqual(2.01);
  }
  expect(isCoherent(battle, riders, 2)).toBe(true);
  expect(faultsOf(battle)).toEqual([]);
});

test('CORE-69: they get out on the side that is asked for', () => {
  const { battle, hull } = transport();
  const { steps } = alight(battle, waiting(battle, 0, 5), hull, { to: { x: 20, y: 30 } });
  expect(Math.min(...steps.map(({ y }) => y))).toBeGreaterThanOrEqual(22);
});

test('CORE-72: riders of a wreck that have no room over 1" from enemies are stranded', () => {
  const walls = [block('impassable', 0, 0, 40, 18.5), block('impassable', 0, 21.5, 40, 30)];
  const { battle, tank, hull } = transport({}, walls);
  tank.where = 'destroyed';
  stand(battle, 1, [[14.8, 20]]);
  const riders = waiting(battle, 0, 10);
  const { steps, stranded } = alight(battle, riders, hull, {});
  expect(steps.length).toBeGreaterThanOrEqual(2);
  expect(stranded.length).toBeGreaterThanOrEqual(5);
  const out = standingAt(riders, steps).models.filter(({ id }) =>
    steps.some(({ model }) => model === id),
  );
  expect(gapToEnemies(battle, riders, out)).toBeGreaterThan(1);
  expect(gapBetween(out, [hull])).toBeGreaterThanOrEqual(0);
});

test('CORE-72: the survivors of an explosion stand where it was', () => {
  const { battle, hull } = transport();
  const riders = waiting(battle, 0, 7);
  apply(riders, alight(battle, riders, hull, { exploded: true }).steps);
  expect(riders.models.map((model) => gapToPoint(hull, model) < 0)).toEqual(Array(7).fill(true));
});
