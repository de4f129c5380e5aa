import { expect, test } from 'vitest';
import {
  crater,
  hill,
  rock,
  tabletop,
  tank,
  trooper,
  walker,
  wood,
} from '../../../../test/support/tabletop.ts';
import { survey } from './survey.ts';

function facingFrom(x, y, ...vehicles) {
  const [battle, red, blue] = tabletop([], [trooper(x, y)], vehicles);
  return survey.facing(battle, red, red.models[0], blue);
}

test("CORE-61: a hull's diagonals divide its facings, and one on the line is nearer the front", () => {
  const from = (x, y) => facingFrom(x, y, tank(20, 20));
  expect([from(29, 26), from(29, 26.1), from(29, 14)]).toEqual(['front', 'side', 'front']);
  expect([from(11, 26), from(11, 25.9), from(20, 5)]).toEqual(['side', 'rear', 'side']);
  expect(facingFrom(20, 5, tank(20, 20, 90))).toBe('rear');
});

test("TABLE-7: a walker's facings are quarters, and a squadron shows its nearest vehicle's", () => {
  expect([28.9, 29.1].map((y) => facingFrom(29, y, walker(20, 20)))).toEqual(['front', 'side']);
  expect(facingFrom(5, 20, tank(30, 20, 180), tank(20, 20))).toBe('rear');
});

test('CORE-6: units are measured between their nearest edges, and "within" includes the limit', () => {
  const [battle, red, blue] = tabletop([], [trooper(5, 10), trooper(10, 10)], [tank(25.5, 10)]);
  expect(survey.reckon(battle, red, blue)).toBeCloseTo(12);
  expect([12, 11.98].map((inches) => survey.isNear(battle, red, [blue], inches, ''))).toEqual([
    true,
    false,
  ]);
  const near = (x) => survey.isNearPoint(battle, { x, y: 10, radius: 3, name: '' }, [blue], '');
  expect([near(19.5), near(19.48)]).toEqual([true, false]);
});

test('a unit off the table is not seen, near or at any distance', () => {
  const [battle, red, blue] = tabletop([], [trooper(10, 10)], {
    models: [trooper(11, 10)],
    where: 'reserve',
  });
  expect(survey.reckon(battle, red, blue)).toBeUndefined();
  expect(survey.mightSee(battle, red, blue)).toBe(false);
  expect(survey.isNear(battle, red, [blue], 99, '')).toBe(false);
});

test('the nearest unit seen is not a nearer one that is hidden', () => {
  const [battle, red, ...others] = tabletop(
    [rock(12, 5, 13, 15)],
    [trooper(10, 10)],
    [trooper(15, 10)],
    [trooper(5, 40)],
    [trooper(10, 30)],
  );
  expect(survey.nearestSeen(battle, red, others)).toBe(others[2]);
});

test('CORE-93: shelter is the nearest area terrain, which rocks and hills are not', () => {
  const shelter = (...terrain) => survey.nearestShelter(...tabletop(terrain, [trooper(10, 10)]));
  const bare = [rock(12, 5, 13, 15), hill(5, 5, 8, 15)];
  expect(shelter(...bare)).toBeUndefined();
  expect(shelter(...bare, wood(40, 5, 45, 15), crater(5, 20, 15, 25))).toEqual({ x: 10, y: 20 });
  expect(shelter(wood(5, 5, 15, 15))).toEqual({ x: 10, y: 10 });
});
