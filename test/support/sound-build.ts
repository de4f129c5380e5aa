import { expect } from 'vitest';
import { armyListSchema } from '../../src/forces/army-list.ts';
import { buildSchema } from '../../src/forces/catalogue/build-schema.ts';
import { evaluate } from '../../src/forces/catalogue/evaluate.ts';
import { listOf } from '../../src/forces/catalogue/list-of.ts';
import { totalPoints } from '../../src/forces/units.ts';

/** What must be true of any build, whatever was tapped. */
export function expectSound(book, build, limits) {
  expect(buildSchema.parse(JSON.parse(JSON.stringify(build)))).toEqual(build);
  const army = evaluate(book, build, limits);
  const list = armyListSchema.parse({ name: 'Any', ...listOf(book, build) });
  expect(totalPoints(list)).toBe(army.points);
  expect(new Set(list.units.map(({ id }) => id)).size).toBe(list.units.length);
  expect(army.faults.filter(({ code }) => code === 'lost-pick')).toEqual([]);
}
