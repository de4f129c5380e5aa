import { expect, test } from 'vitest';
import { judge, listOf, models, quick, unit } from '../../../../test/support/check-lists.ts';
import { checkList } from '../../../forces/checks/verdict.ts';
import { strikeForceLists } from './strike-force-lists.ts';

const sf = (number) => judge(strikeForceLists(), `SF-${number}`);
const armed = (name, size, weapon, count) => [
  unit('Troops', {
    name,
    models: [models(size, count ? { weapons: [{ name: weapon, kind: 'assault', count }] } : {})],
  }),
];

test('SF-47: an HQ choice buys one herald', () => {
  const heralds = (count) => sf(47)([unit('HQ', { models: [models(count, { name: 'Herald' })] })]);
  expect([1, 2].map(heralds)).toEqual(['fine', 'broken']);
});

test.each([
  ['SF-48', 'Gift of Chaos', 'Chaos Space Marines'],
  ['SF-49', 'Holocaust', 'Daemonhunters'],
  ['SF-56', 'Gate of Infinity', 'Space Marines'],
  ['SF-58', 'Hammer of the Witches', 'Witch Hunters'],
])('%s: %s is banned', (id, power, army) => {
  const rule = judge(strikeForceLists(), id);
  const psyker = (name) => [unit('HQ', { models: [models(1, { wargear: [{ name }] })] })];
  expect(rule(psyker(`The ${power.toUpperCase()}`), { army })).toBe('broken');
  expect(rule(psyker('Another power'), { army })).toBe('fine');
  expect(rule([quick('Seer', 'HQ', 1)], { army })).toBe('asked');
  expect(rule([quick('Seer', 'HQ', 1)], { army: 'Eldar' })).toBe('fine');
});

test('SF-51: a single Warlock may be the HQ', () => {
  const warlocks = (slot, count) => unit(slot, { models: [models(count, { name: 'Warlock' })] });
  const alone = [warlocks(undefined, 1)];
  for (const number of [2, 3, 12, 51]) {
    expect(sf(number)(alone, { leader: { unit: 'u0', group: 0 } })).toBe('fine');
  }
  expect(sf(2)([...alone, unit('HQ')])).toBe('broken');
  expect(sf(51)([warlocks('HQ', 2)])).toBe('broken');
});

test.each([
  [5, 0, 'fine'],
  [5, 1, 'broken'],
  [6, 1, 'fine'],
  [10, 2, 'broken'],
])('SF-55: %i Boyz with %i special weapons are %s', (size, count, outcome) => {
  expect(sf(55)(armed('Boyz', size, 'Big Shoota', count))).toBe(outcome);
});

test.each([
  [4, 1, 'broken'],
  [5, 1, 'fine'],
  [9, 2, 'broken'],
  [10, 2, 'fine'],
  [10, 3, 'broken'],
])('SF-55: %i Lootas or Burnas including %i Meks are %s', (size, meks, outcome) => {
  for (const name of ['Lootas', 'Burna Boyz']) {
    expect(
      sf(55)([
        unit('Elites', { name, models: [models(size - meks), models(meks, { name: 'Mek' })] }),
      ]),
    ).toBe(outcome);
  }
});

test.each([
  ['Tactical Squad', 4, 1, 'Flamer', 'broken'],
  ['Tactical Squad', 5, 1, 'Flamer', 'fine'],
  ['Tactical Squad', 10, 2, 'Plasma gun', 'broken'],
  ['Tactical Squad', 4, 1, 'Combi-flamer', 'fine'],
  ['Devastators', 3, 3, 'Lascannon', 'fine'],
  ['Devastators', 3, 4, 'Lascannon', 'broken'],
  ['Devastators', 5, 4, 'Lascannon', 'fine'],
  ['Devastators', 5, 5, 'Lascannon', 'broken'],
])('SF-56: %s of %i with %i × %s is %s', (name, size, count, weapon, outcome) => {
  expect(sf(56)(armed(name, size, weapon, count), { army: 'Space Marines' })).toBe(outcome);
});

test('SF-55, SF-56: a quick list is asked about its weapons, and other armies are not bound', () => {
  expect(sf(55)([quick('Boyz', 'Troops', 10)])).toBe('asked');
  expect(sf(56)([quick('Tactical Squad', 'Troops', 5)], { army: 'Blood Angels' })).toBe('asked');
  expect(sf(56)(armed('Veterans', 10, 'Flamer', 3), { army: 'Imperial Guard' })).toBe('fine');
});

test.each([
  [9, 1, 'fine'],
  [9, 2, 'broken'],
  [10, 1, 'fine'],
])('SF-56: %i Marines with %i special weapons are %s', (size, count, outcome) => {
  expect(sf(56)(armed('Scouts', size, 'Meltagun', count), { army: 'Space Marines' })).toBe(outcome);
});

test.each(['Combi-flamer (Flamer)', 'Combi-melta: Meltagun', 'Heavy flamer'])(
  'SF-56: a %s is no special weapon',
  (weapon) => {
    expect(sf(56)(armed('Veterans', 3, weapon, 2), { army: 'Space Marines' })).toBe('fine');
  },
);

test.each([undefined, 'Iron Ravens'])('SF-56: Marines of the army %s are known by name', (army) => {
  const scouts = armed('Scouts', 4, 'Flamer', 1);
  expect(sf(56)(scouts, { army })).toBe('fine');
  expect(sf(56)([...scouts, ...armed('Tactical Squad', 5)], { army })).toBe('broken');
  expect(sf(56)([quick('Tactical Squad', 'Troops', 5)], { army })).toBe('asked');
});

test.each([
  ['SF-48', 'Sorcerer', 'Chaos Space Marines'],
  ['SF-48', 'Sorcerer', undefined],
  ['SF-49', 'Inquisitor', 'Daemonhunters'],
  ['SF-56', 'Librarian', 'Dark Angels'],
  ['SF-58', 'Inquisitor', 'Witch Hunters'],
])('%s: a %s of %s with a profile and no powers is asked about them', (id, name, army) => {
  const psyker = (...rules) =>
    judge(strikeForceLists(), id)([unit('HQ', { name, models: [models(1, { rules })] })], { army });
  expect(psyker({ name: 'Psyker', rule: 'psyker' })).toBe('asked');
  expect(psyker({ name: 'Another power' })).toBe('fine');
});

const armedWith = (name, count) => models(count, { weapons: [{ name, kind: 'assault' }] });

test.each([
  [
    'Chaos Daemons',
    unit('HQ', { name: 'Heralds', models: [models(3, { name: 'Herald of Khorne' })] }),
    'Drop 2.',
  ],
  [
    'Orks',
    unit('Troops', { name: 'Boyz', models: [models(5), armedWith('Big shoota', 3)] }),
    'so drop 2.',
  ],
  [
    'Orks',
    unit('Elites', { name: 'Lootas', models: [models(4), models(3, { name: 'Mek' })] }),
    'so drop 2.',
  ],
  [
    'Space Marines',
    unit('Troops', { name: 'Tactical Squad', models: [models(4), armedWith('Flamer', 3)] }),
    'so drop 2.',
  ],
  ['Tau', unit('Troops', { models: [models(12)] }), 'the limit is 10. Drop 2.'],
])('SF-5, SF-47, SF-55, SF-56: %s are told how many to drop (%#)', (army, excessive, advice) => {
  const { violations } = checkList(listOf([excessive], { army }), strikeForceLists(), {
    points: 400,
  });
  expect(violations.map(({ message }) => message).join('\n')).toContain(advice);
});

test('SF-51: only an HQ of several Warlocks is refused', () => {
  const hq = (name, count) => sf(51)([unit('HQ', { models: [models(count, { name })] })]);
  expect([hq('Warlock', 1), hq('Warlock', 2), hq('Guardian', 2)]).toEqual([
    'fine',
    'broken',
    'fine',
  ]);
});
