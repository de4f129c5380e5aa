import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultsOf } from '../../../../test/support/table-faults.ts';
import {
  apply,
  coherencyOf,
  crowded,
  gapToEnemies,
  lock,
  waiting,
} from '../../../../test/support/table-layouts.ts';
import { cornersOf, gap, gapBetween } from '../../geometry/footprint.ts';
import { distance, middle } from '../../geometry/point.ts';
import { segmentToPolygon, toSegment } from '../../geometry/polygon.ts';
import { EDGES } from '../../state/places.ts';
import { posesOf, standingAt } from '../../state/unit.ts';
import { manoeuvres } from './manoeuvres.ts';

const { march, charge, closeIn, retreat, drive, alight, land, rejoin, isCoherent } = manoeuvres;

const onCrowdedTables = (check) =>
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => check(crowded(seed, 140, 48, 48))),
    { numRuns: 6 },
  );

/** Every leg is measured against everything on the table, and the whole against the reach. */
function pathFaults(battle, unit, move, pace, crossed = []) {
  const faults = [];
  for (const step of move.steps) {
    const model = unit.models.find(({ id }) => id === step.model);
    const girth = model.hull ? model.hull.width / 2 : model.radius;
    const points = [...(pace.entersBy ? [] : [model]), ...(step.via ?? []), step];
    const legs = points.slice(1).map((to, at) => [points[at], to]);
    const length = legs.reduce((sum, [a, b]) => sum + distance(a, b), 0);
    if (length > Math.max(pace.reach, pace.entersBy ? model.radius : 0) + 0.02)
      faults.push(`${model.id} goes ${length}`);
    for (const [a, b] of pace.flies || length === 0 ? [] : legs) {
      for (const { going, outline, name } of battle.table.terrain) {
        const clearance = segmentToPolygon(a, b, outline) - girth;
        if (going === 'impassable' && clearance < -0.005)
          faults.push(`${model.id} crosses ${name}`);
        if (going === 'dangerous' && clearance < -0.005 && !move.dangerous.includes(model.id))
          faults.push(`${model.id} is not endangered`);
      }
      for (const other of battle.units) {
        if (other.where !== 'table' || other.id === unit.id || crossed.includes(other.id)) continue;
        for (const each of other.models) {
          const passes = each.hull
            ? segmentToPolygon(a, b, cornersOf(each, each.hull))
            : toSegment(each, a, b) - each.radius;
          const keep =
            other.side !== unit.side && pace.keepOff !== 0 && gap(model, each) > 1 ? 1 : 0;
          if (passes - girth < keep - 0.005) faults.push(`${model.id} crosses ${each.id}`);
        }
      }
    }
  }
  return faults;
}

/** Takes the steps, and checks all that must hold after any move. */
function take(battle, unit, steps, meets = []) {
  const whole = unit.where !== 'table' || isCoherent(battle, unit, coherencyOf(unit));
  const before = unit.models;
  expect(JSON.parse(JSON.stringify(steps))).toStrictEqual(steps);
  for (const { x, y } of steps) expect([x, y]).toEqual([+x.toFixed(3), +y.toFixed(3)]);
  apply(unit, steps);
  const moved = unit.models.filter((model, at) => distance(model, before[at]) > 0);
  expect(faultsOf(battle)).toEqual([]);
  expect(gapToEnemies(battle, unit, moved, meets)).toBeGreaterThan(1.01);
  if (whole) expect(isCoherent(battle, unit, coherencyOf(unit))).toBe(true);
}

test('CORE-9, CORE-10: every march is legal, and is taken again as exact poses', () => {
  onCrowdedTables(({ battle, units, pick, random, anywhere }) => {
    for (let turn = 0; turn < 40; turn++) {
      const unit = pick(units);
      if (unit.models.length > 4 && turn % 5 === 0)
        unit.models = unit.models
          .filter(() => random(0, 1) < 0.5)
          .concat(unit.models.slice(0, 1))
          .filter((model, at, all) => all.indexOf(model) === at);
      const how = pick([{}, {}, {}, { flies: true }, { straight: true }, { shunsDifficult: true }]);
      const pace = { reach: pick([1, 3, 6, 6, 12, 24]), coherency: coherencyOf(unit), ...how };
      const move = march(
        battle,
        unit,
        { to: anywhere(), facing: pick([undefined, random(-360, 720)]) },
        pace,
      );
      expect(pathFaults(battle, unit, move, pace)).toEqual([]);
      expect(march(battle, unit, { poses: posesOf(standingAt(unit, move.steps)) }, pace)).toEqual(
        move,
      );
      take(battle, unit, move.steps);
    }
  });
});

test('CORE-40, CORE-42, CORE-53: every charge, pile-in and retreat is legal', () => {
  let charges = 0;
  onCrowdedTables(({ battle, units, pick }) => {
    for (const unit of units.filter(({ models }) => !models[0].hull)) {
      const [target] = units
        .filter(({ side, where }) => side !== unit.side && where === 'table')
        .sort((a, b) => gapBetween(unit.models, a.models) - gapBetween(unit.models, b.models));
      if (unit.foes.length > 0 || !target) continue;
      const pace = { reach: pick([6, 12]), coherency: 2, keepOff: 0 };
      const move = charge(battle, unit, target, pace);
      if (!move) continue;
      charges++;
      expect(pathFaults(battle, unit, move, pace)).toEqual([]);
      take(
        battle,
        unit,
        move.steps,
        units.filter(({ id, foes }) => id === target.id || foes.length > 0).map(({ id }) => id),
      );
      for (const id of move.reached)
        expect(gapBetween(unit.models, battle.units[id].models)).toBeLessThanOrEqual(0.01);
      if (target.models[0].hull) continue;
      lock(unit, target);
      const reaction = closeIn(battle, target, pace);
      expect(pathFaults(battle, target, reaction, pace)).toEqual([]);
      take(battle, target, reaction.steps, target.foes);
      expect(manoeuvres.touching(battle, target)).toContain(unit.id);
    }
    for (const unit of units.filter(({ models }) => !models[0].hull)) {
      const pace = { reach: pick([2, 7, 12]), coherency: 2 };
      const move = retreat(battle, unit, pick(EDGES), pace);
      if (typeof move === 'string') continue;
      expect(pathFaults(battle, unit, move, pace, unit.foes)).toEqual([]);
      take(battle, unit, move.steps);
    }
  });
  expect(charges).toBeGreaterThan(10);
});

test('CORE-76, CORE-78: every arrival is legal', () => {
  onCrowdedTables(({ battle, pick, anywhere }) => {
    for (let turn = 0; turn < 8; turn++) {
      const [count, options] = pick([[1], [5], [12], [1, { hull: { length: 7, width: 4 } }]]);
      const unit = waiting(battle, turn % 2, count, options);
      const pace = { reach: pick([1, 6, 12]), coherency: coherencyOf(unit), entersBy: pick(EDGES) };
      const walks = turn < 5;
      const move = walks
        ? march(battle, unit, { to: anywhere() }, pace)
        : land(battle, unit, anywhere(), '');
      if (!move?.steps.length) continue;
      expect(move.steps).toHaveLength(count);
      if (walks) {
        expect(pathFaults(battle, unit, move, pace)).toEqual([]);
        expect(march(battle, unit, { poses: move.steps }, pace)).toEqual(move);
      }
      take(battle, unit, move.steps);
    }
  });
});

test('CORE-69, CORE-72, CORE-73: every tank shock and every way out of a transport is legal', () => {
  onCrowdedTables(({ battle, units, pick, anywhere }) => {
    for (const tank of units.filter(({ models }) => models[0].hull && models.length === 1)) {
      const enemy = pick(units.filter(({ side }) => side !== tank.side));
      const shock = drive(battle, tank, middle(enemy.models), {
        reach: 12,
        coherency: 4,
        straight: true,
      });
      const shoved = shock.shoved.map(({ unit, steps }) => apply(battle.units[unit], steps));
      take(battle, tank, shock.steps);
      for (const unit of shoved) {
        expect(isCoherent(battle, unit, 2)).toBe(true);
        expect(gapToEnemies(battle, unit)).toBeGreaterThan(1.01);
      }

      const riders = waiting(battle, tank.side, pick([1, 10, 20]));
      const exploded = pick([true, false]);
      if (exploded) tank.where = 'destroyed';
      const { steps, stranded } = alight(battle, riders, tank.models[0], {
        to: anywhere(),
        exploded,
      });
      expect(steps.length + stranded.length).toBe(riders.models.length);
      riders.models = riders.models.filter((model) => !stranded.includes(model));
      if (steps.length > 0) take(battle, riders, steps);
    }
  });
});

test('CORE-94: a model that stands up again does so legally, in coherency', () => {
  let risen = 0;
  onCrowdedTables(({ battle, units, anywhere }) => {
    for (const unit of units.filter(({ models }) => models.length > 4)) {
      const model = { ...unit.models[0], ...anywhere(), id: 1000 + unit.id };
      const step = rejoin(battle, unit, model, 2);
      if (!step) continue;
      risen++;
      unit.models.push({ ...model, x: step.x, y: step.y });
      expect(isCoherent(battle, unit, 2)).toBe(true);
      take(battle, unit, []);
    }
  });
  expect(risen).toBeGreaterThan(20);
});
