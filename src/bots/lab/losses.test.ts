import { expect, test } from 'vitest';
import { Losses } from './losses.ts';

const model = (id, wounds = 1) => ({ id, wounds });
const unit = (side, points, ...models) => ({ side, points, models, fallen: [] });
const toWound = (by) => ({ type: 'rolled', rule: 'CORE-19', unit: by });
const wounded = (model, wounds) => ({ type: 'wounded', unit: 2, model, wounds });

/** A squad of 60 points and a hero of 20, against two beasts of 40 points and two Wounds each. */
function after(events, change = (_units) => {}) {
  const units = [
    unit(0, 60, model(0), model(1)),
    unit(0, 20, model(2)),
    unit(1, 80, model(3, 2), model(4, 2)),
  ];
  const losses = new Losses({ units });
  change(units);
  for (const event of events) losses.see(event);
  const [squad, hero, beasts] = losses.accounts;
  return { squad: squad.dealt, hero: hero.dealt, lost: beasts.lost, fled: [...losses.fled] };
}

test('each wound is worth its share of the model, to whoever rolled it', () => {
  const saves = { type: 'rolled', rule: 'CORE-20', unit: 2 };
  const events = [toWound(0), saves, wounded(3, 1), toWound(1), saves, wounded(4, 0)];
  expect(after(events)).toMatchObject({ squad: 20, hero: 40, lost: 60 });
});

test('a character shares the credit of the unit that they have joined', () => {
  const join = ([squad, hero]) => squad.models.push(hero.models.pop());
  expect(after([toWound(0), wounded(3, 0)], join)).toMatchObject({ squad: 30, hero: 10 });
});

test("the terrain's wounds, and a unit's own, are nobody's credit", () => {
  const events = [toWound(0), { type: 'moved' }, wounded(3, 1), toWound(2), wounded(3, 0)];
  expect(after(events)).toMatchObject({ squad: 0, hero: 0, lost: 40 });
});

test('a unit that flees goes to whoever hurt it last, and only the living count as fled', () => {
  const flee = { type: 'destroyed', unit: 2, fled: true };
  const events = [toWound(1), wounded(3, 0), { type: 'phase-began' }, flee];
  const remove = ([, , beasts]) => beasts.fallen.push(...beasts.models.splice(0));
  expect(after(events, remove)).toEqual({ squad: 0, hero: 80, lost: 80, fled: [4] });
});
