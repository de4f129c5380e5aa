import { armyListSchema } from '../../src/forces/army-list.ts';
import { checkList } from '../../src/forces/checks/verdict.ts';

/** Plain infantry that no rule objects to or asks about. */
export const models = (count, changes = {}) => ({
  name: 'Trooper',
  count,
  type: 'infantry',
  base: 25,
  profile: { w: 1, save: 4 },
  weapons: [{ name: 'Rifle', kind: 'rapid-fire' }],
  ...changes,
});

export const tank = (front, side, rear, count = 1) =>
  models(count, { name: 'Tank', type: 'vehicle', profile: { armour: { front, side, rear } } });

export const unit = (slot, changes = {}) => ({
  name: 'Rangers',
  slot,
  points: 10,
  models: [models(5)],
  specialCharacter: false,
  ...changes,
});

/** A unit as a quick list gives it: name, slot, models and points. */
export const quick = (name, slot, count) => ({ name, slot, points: 10, models: [{ name, count }] });

/** So many units in each slot. */
export const choices = (counts, changes = {}) =>
  Object.entries(counts).flatMap(([slot, length]) =>
    Array.from({ length }, () => unit(slot, changes)),
  );

/** The units get the ids u0, u1 and so on. */
export const listOf = (units, changes = {}) =>
  armyListSchema.parse({
    name: 'Test',
    units: units.map((each, index) => ({ id: `u${index}`, ...each })),
    ...changes,
  });

/** What one rule makes of some units: 'broken', 'asked' or 'fine'. */
export const judge =
  (rules, id) =>
  (units, { points = rules.defaultPoints, ...changes } = {}) => {
    const verdict = checkList(listOf(units, changes), rules, { points });
    if (verdict.violations.some(({ rule }) => rule === id)) return 'broken';
    return verdict.toConfirm.some(({ rule }) => rule === id) ? 'asked' : 'fine';
  };
