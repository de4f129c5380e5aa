import { expect, test } from 'vitest';
import { choices, judge, listOf, quick, tank, unit } from '../../../../test/support/check-lists.ts';
import { checkList } from '../../../forces/checks/verdict.ts';
import { starCampaignLists } from './star-campaign-lists.ts';

const star = (number, facts = {}) =>
  judge(starCampaignLists({ wargearShown: true, ...facts }), `STAR-${number}`);
const guns = (points) => [unit('Heavy Support', { points })];
const army = choices({ HQ: 1, Troops: 1 });

test('STAR-9: vehicles and Heavy Support cost at most the budget minus 500', () => {
  const facts = { budget: 900, manufactorum: true };
  const withTank = (points) => [
    ...guns(200),
    unit('Elites', { points, models: [tank(10, 10, 10)] }),
  ];
  expect([200, 201].map((points) => star(9, facts)(withTank(points)))).toEqual(['fine', 'broken']);
  expect(
    [300, 301].map((points) => star(9, { ...facts, heavyElsewhere: 100 })(guns(points))),
  ).toEqual(['fine', 'broken']);
});

test('STAR-9: a starting army has none, and a larger one is asked about its budget', () => {
  const rule = star(9, { manufactorum: true });
  expect(rule(guns(1))).toBe('broken');
  expect([100, 101].map((cost) => rule(guns(cost), { points: 600 }))).toEqual(['fine', 'asked']);
});

test('STAR-9: they need a manufactorum, unless they are Tyranids or fixed', () => {
  const rule = (facts, changes) => star(9, { budget: 900, ...facts })(guns(100), changes);
  expect(rule({})).toBe('asked');
  expect(rule({ manufactorum: false })).toBe('broken');
  expect(rule({ manufactorum: false, tyranids: true })).toBe('fine');
  expect(rule({ manufactorum: false }, { army: 'Tyranids' })).toBe('fine');
  expect(rule({ manufactorum: false, fixedUnits: ['u0'] })).toBe('fine');
});

test('STAR-9: a quick list is asked about units that could be vehicles', () => {
  expect([3, 4].map((count) => star(9)([quick('Striders', 'Elites', count)]))).toEqual([
    'asked',
    'fine',
  ]);
});

test('STAR-10: the force chart, with one Troops choice enough', () => {
  const troops = (Troops) => star(10)(choices({ HQ: 1, Troops }));
  expect([0, 1, 6, 7].map(troops)).toEqual(['broken', 'fine', 'fine', 'broken']);
  expect(star(10)(choices({ Troops: 2 }))).toBe('broken');
});

test('STAR-10: a detached scouting unit needs no compulsory choices', () => {
  const scouts = [unit('Elites', { rules: [{ name: 'Infiltrate', rule: 'infiltrate' }] })];
  expect(['scouts', 'secondary', undefined].map((role) => star(10, { role })(scouts))).toEqual([
    'fine',
    'broken',
    'asked',
  ]);
  expect(star(10, { role: 'scouts' })([unit('Elites')])).toBe('broken');
  expect(star(10, { role: 'scouts' })([...scouts, ...scouts])).toBe('broken');
});

test('STAR-11: no special characters, and only allies from the campaign', () => {
  expect(star(11)([unit('HQ', { specialCharacter: true })])).toBe('broken');
  const allied = [unit('Elites', { alliedFrom: 'Codex: Eldar' })];
  expect([['eldar'], [], undefined].map((allies) => star(11, { allies })(allied))).toEqual([
    'fine',
    'broken',
    'asked',
  ]);
});

test('STAR-11: the player confirms that the models show their wargear', () => {
  expect([undefined, true].map((wargearShown) => star(11, { wargearShown })(army))).toEqual([
    'asked',
    'fine',
  ]);
});

test('STAR-12: the primary HQ leads the primary army and no other', () => {
  const rule = (role, primaryHq) => star(12, { role, primaryHq })(army);
  expect([rule('primary', 'u0'), rule('primary', 'u1'), rule('primary', 'away')]).toEqual([
    'fine',
    'broken',
    'broken',
  ]);
  expect([rule('secondary', 'away'), rule('secondary', 'u0')]).toEqual(['fine', 'broken']);
});

test('STAR-13: an army costs no more than the SP given to it', () => {
  expect([500, 501].map((points) => star(13)([unit('HQ', { points })]))).toEqual([
    'fine',
    'broken',
  ]);
});

test("STAR-9: the refusal names the budget that would pay for every army's heavy units", () => {
  const rules = starCampaignLists({ budget: 800, manufactorum: true, heavyElsewhere: 100 });
  const { violations } = checkList(listOf(guns(250)), rules, { points: 500 });
  expect(violations.find(({ rule }) => rule === 'STAR-9').message).toContain(
    'Drop 50 points of them, or reach a budget of 850 SP.',
  );
});
