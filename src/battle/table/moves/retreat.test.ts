import { expect, test } from 'vitest';
import {
  apply,
  block,
  gapToEnemies,
  grid,
  layout,
  lock,
  stand,
} from '../../../../test/support/table-layouts.ts';
import { posesOf } from '../../state/unit.ts';
import { manoeuvres } from './manoeuvres.ts';

const { retreat } = manoeuvres;
const flee = (battle, unit, reach = 7) => retreat(battle, unit, 'bottom', { reach, coherency: 2 });

test('CORE-53: a unit falls straight back its whole move, through the foes that it is leaving', () => {
  const battle = layout();
  const unit = stand(battle, 0, grid(10, 10, 3));
  lock(unit, stand(battle, 1, grid(10, 11, 3)));
  expect(flee(battle, unit).steps).toEqual(
    posesOf(unit).map((pose) => ({ ...pose, y: 17, facing: 90 })),
  );
  apply(unit, flee(battle, unit, 2).steps);
  expect(gapToEnemies(battle, unit)).toBeGreaterThan(1);
});

test('CORE-53: it goes round other enemies and impassable terrain', () => {
  const battle = layout([block('impassable', 4, 13, 12, 14)]);
  const unit = stand(battle, 0, [[10, 10]]);
  stand(battle, 1, [[6, 12]]);
  const move = flee(battle, unit);
  expect(move.distance).toBeCloseTo(7, 2);
  expect(move.steps[0].x).toBeGreaterThan(12);
  expect(move.steps[0].y).toBeGreaterThan(15);
});

test('CORE-53: it is off the table if any base reaches the edge', () => {
  const battle = layout();
  expect(
    flee(
      battle,
      stand(battle, 0, [
        [10, 38],
        [10, 40.5],
      ]),
    ),
  ).toBe('off-table');
  expect(
    flee(
      battle,
      stand(battle, 0, [
        [30, 38],
        [30, 40.4],
      ]),
    ).distance,
  ).toBe(7);
});

test('CORE-53, TABLE-16: it is trapped when ringed, but runs along a wall that it cannot pass', () => {
  const battle = layout([block('impassable', 0, 31, 72, 32)]);
  const ringed = stand(battle, 0, [[10, 10]]);
  stand(
    battle,
    1,
    grid(7, 7, 3, 3, 3).filter(([x, y]) => x !== 10 || y !== 10),
  );
  expect(flee(battle, ringed)).toBe('trapped');
  expect(flee(battle, stand(battle, 0, [[40, 30]])).distance).toBeGreaterThan(3.5);
});

test('TABLE-16: a unit that casualties have broken falls back as it stands', () => {
  const battle = layout();
  expect(
    flee(
      battle,
      stand(battle, 0, [
        [10, 10],
        [40, 10],
      ]),
    ).steps,
  ).toMatchObject([
    { x: 10, y: 17 },
    { x: 40, y: 17 },
  ]);
});
