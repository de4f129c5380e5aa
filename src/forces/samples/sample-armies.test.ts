import { expect, test } from 'vitest';
import { isVehicle, modelCount, totalPoints } from '../units.ts';
import { ironVigil } from './iron-vigil.ts';
import { SAMPLE_ARMIES } from './sample-armies.ts';

test('a unit costs what its models do, and its transport is priced apart', () => {
  const cost = (name) => ironVigil.lists[1500].units.find((unit) => unit.name === name).points;

  // A Keyholder, eight Wardens and a Breaker.
  expect(cost('First Watch')).toBe(28 + 8 * 18 + 26);
  expect(cost('Portcullis Carrier')).toBe(60);
});

test.each(SAMPLE_ARMIES)('in $name, more of the same models always cost more', ({ lists }) => {
  const units = Object.values(lists).flatMap((list) => list.units);
  const count = (unit, name) => unit.models.find((group) => group.name === name)?.count ?? 0;
  for (const unit of units) {
    expect(unit.points, unit.name).toBeGreaterThan(0);
    for (const part of units) {
      if (!part.models.every((group) => group.count <= count(unit, group.name))) continue;
      expect(Math.sign(unit.points - part.points), `${unit.name} and ${part.name}`).toBe(
        Math.sign(modelCount(unit) - modelCount(part)),
      );
    }
  }
});

test('the elite pay most for a model on foot, and the horde and the swarm are in the cheaper half', () => {
  const perModel = ({ lists }) => {
    const units = lists[1500].units.filter(({ models }) => !models.some(isVehicle));
    return totalPoints({ units }) / units.reduce((sum, unit) => sum + modelCount(unit), 0);
  };
  const ids = SAMPLE_ARMIES.toSorted((a, b) => perModel(a) - perModel(b)).map(({ id }) => id);

  expect(ids.slice(0, 3)).toEqual(expect.arrayContaining(['rustborn', 'chitin-tide']));
  expect(ids.at(-1)).toBe('iron-vigil');
});
