import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choices, listOf, models, quick } from '../../../test/support/check-lists.ts';
import { noSpecialCharacters } from './special-characters.ts';
import { standardLists } from './standard-lists.ts';
import { checkList } from './verdict.ts';
import { unwaived } from './waivers.ts';

const base = standardLists();
const rules = { ...base, rules: [...base.rules, noSpecialCharacters('TEST-1')] };
const seer = quick('Seer', 'HQ', 1);
const check = (hq, answers = {}, options = {}) =>
  checkList(listOf([hq, ...choices({ Troops: 2 })], { answers }), rules, {
    points: 100,
    ...options,
  });
const [{ key }] = check(seer).toConfirm;

test('an open question is neither a pass nor a violation', () => {
  expect(check(seer)).toMatchObject({
    legal: true,
    violations: [],
    toConfirm: [
      { rule: 'TEST-1', unit: 'Seer', message: 'Is Seer a special (named or unique) character?' },
    ],
  });
});

test('an answer passes or becomes a violation, and stays on show', () => {
  expect(check(seer, { [key]: false })).toMatchObject({
    legal: true,
    toConfirm: [],
    answered: [{ key, answer: false }],
  });
  expect(check(seer, { [key]: true })).toMatchObject({
    legal: false,
    toConfirm: [],
    violations: [{ key, unit: 'Seer' }],
  });
});

test('a changed unit does not inherit an answer, but a renamed one keeps it', () => {
  const answers = { [key]: false };
  for (const change of [{ name: 'Old Seer' }, { points: 11 }, { models: [models(1)] }]) {
    expect(check({ ...seer, ...change }, answers).toConfirm).toHaveLength(1);
  }
  expect(check({ ...seer, ownName: 'Bob', notes: 'Red cloak' }, answers).toConfirm).toEqual([]);
});

test('a waiver covers the excess that was waived, and no more', () => {
  const over = (points) => check({ ...seer, points });
  const waivers = [{ key: over(81).violations[0].key, by: 'Organiser' }];
  expect(unwaived(over(81), waivers)).toEqual([]);
  expect(unwaived(over(82), waivers)).toHaveLength(1);
});

test('a points-only check judges nothing else', () => {
  const depth = 'points';
  expect(check(quick('Seer', 'Elites', 1), {}, { depth })).toMatchObject({
    legal: true,
    toConfirm: [],
  });
  expect(check({ ...seer, points: 81 }, {}, { depth }).legal).toBe(false);
});

test("the order of a stored list's fields never changes a key", () => {
  fc.assert(
    fc.property(
      fc.shuffledSubarray(Object.entries(models(1, { wargear: [], rules: [] })), { minLength: 8 }),
      (fields) => {
        const list = listOf([{ ...seer, models: [models(1)] }]);
        const stored = {
          ...list,
          units: [{ ...list.units[0], models: [Object.fromEntries(fields)] }],
        };
        expect(checkList(stored, rules, { points: 100 })).toEqual(
          checkList(list, rules, { points: 100 }),
        );
      },
    ),
  );
});
