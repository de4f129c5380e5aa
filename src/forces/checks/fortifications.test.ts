import { expect, test } from 'vitest';
import { choices, judge, unit } from '../../../test/support/check-lists.ts';
import { planetfallLists } from './planetfall-lists.ts';
import { standardLists } from './standard-lists.ts';

const own = choices({ HQ: 1, Troops: 2 });
const work = (name, points, notes) => unit('Fortification', { name, points, notes });
const line = work('Aegis Defence Line', 50);
const [chart, bought] = ['CORE-101', 'CORE-118'].map((rule) => judge(standardLists(), rule));

test('CORE-118: an army may buy one fortification, which takes no slot', () => {
  expect([chart([...own, line]), bought([...own, line])]).toEqual(['fine', 'fine']);
  expect(bought([...own, line, work('Imperial Bastion', 75)])).toBe('broken');
  expect(chart([...own, work('Fortress of Redemption', 220)])).toBe('broken');
});

test.each([
  ['Aegis Defence Line', undefined, 50],
  ['Aegis Defence Line', 'Quad-gun', 100],
  ['Imperial Bastion', 'Icarus lascannon', 110],
  ['Imperial Bastion', 'Comms relay', 95],
  ['Skyshield Landing Pad', undefined, 75],
])('CORE-118: %s with %s costs %i', (name, addition, points) => {
  expect(bought([...own, work(name, points, addition)])).toBe('fine');
  expect(bought([...own, work(name, points - 1, addition)])).toBe('broken');
});

test('CORE-118: a Troops choice with no profile is no fortification, whatever its name', () => {
  const guard = unit('Troops', { name: 'Bastion Guard', models: [] });
  expect(chart([...choices({ HQ: 1, Troops: 1 }), guard])).toBe('fine');
});

test('CORE-121: a Planetfall defender may list fortifications, and the attacker none', () => {
  const verdicts = ['defender', 'attacker'].map((role) =>
    judge(planetfallLists(role), 'CORE-121')([...own, line]),
  );
  expect(verdicts).toEqual(['fine', 'broken']);
});
