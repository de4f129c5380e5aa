import { expect, test } from 'vitest';
import { choices, judge, listOf, unit } from '../../../test/support/check-lists.ts';
import { killTeamLists } from '../../games/kill-team/lists/kill-team-lists.ts';
import { strikeForceLists } from '../../games/strike-force/lists/strike-force-lists.ts';
import { planetfallLists } from './planetfall-lists.ts';
import { standardLists } from './standard-lists.ts';
import { checkList } from './verdict.ts';

const SLOTS = ['HQ', 'Troops', 'Elites', 'Fast Attack', 'Heavy Support'];
const standard = judge(standardLists(), 'CORE-101');
const core = choices({ HQ: 1, Troops: 2 });

test.each([
  ['CORE-101', 'standard', standardLists(), '1-2 2-6 0-3 0-3 0-3'],
  ['CORE-121', 'attacker', planetfallLists('attacker'), '1-3 0-6 0-6 0-6 0-3'],
  ['CORE-121', 'defender', planetfallLists('defender'), '1-3 2-8 0-3 0-3 0-6'],
])('%s: each slot of the %s chart has its least and its most', (id, _, rules, chart) => {
  for (const [index, range] of chart.split(' ').entries()) {
    const [least, most] = range.split('-').map(Number);
    for (let count = 0; count <= most + 1; count++) {
      const units = choices({ HQ: 1, Troops: 2, [SLOTS[index]]: count });
      expect(judge(rules, id)(units), `${count} ${SLOTS[index]}`).toBe(
        count >= least && count <= most ? 'fine' : 'broken',
      );
    }
  }
});

test('CORE-121: its charts replace the standard one', () => {
  expect(judge(planetfallLists('attacker'), 'CORE-101')(choices({ HQ: 3 }))).toBe('fine');
});

test('CORE-101: dedicated transports use no slot', () => {
  const full = choices({ HQ: 1, Troops: 6 });
  expect(standard([...full, unit('Troops', { partOf: { unit: 'u1', as: 'transport' } })])).toBe(
    'fine',
  );
  expect(standard([...full, unit('Dedicated Transport')])).toBe('fine');
});

test('CORE-101: a unit of unknown slot is asked about, and may be a missing choice', () => {
  expect(standard([unit('HQ'), unit('Troops'), unit('Battleline')])).toBe('asked');
  expect(standard([unit('HQ'), unit(undefined)])).toBe('broken');
  expect(standard([...core, unit('Lords of War')])).toBe('broken');
});

test.each([
  ['attacker', 'HQ', 1, 3],
  ['attacker', 'Troops', 0, 6],
  ['attacker', 'Elites', 0, 6],
  ['attacker', 'Fast Attack', 0, 6],
  ['attacker', 'Heavy Support', 0, 3],
  ['defender', 'HQ', 1, 3],
  ['defender', 'Troops', 2, 8],
  ['defender', 'Elites', 0, 3],
  ['defender', 'Fast Attack', 0, 3],
  ['defender', 'Heavy Support', 0, 6],
])('CORE-121: in Planetfall the %s takes %s from %i to %i', (role, slot, least, most) => {
  const verdictOn = (count) =>
    judge(planetfallLists(role), 'CORE-121')(choices({ HQ: 1, Troops: 2, [slot]: count }));
  expect([least, most, most + 1].map(verdictOn)).toEqual(['fine', 'fine', 'broken']);
  if (least > 0) expect(verdictOn(least - 1)).toBe('broken');
});

test.each([
  [standardLists, { HQ: 1 }, 'needs 2 Troops choices and has none. Add 2.'],
  [standardLists, { HQ: 1, Troops: 1 }, 'needs 2 Troops choices and has 1. Add 1.'],
  [standardLists, { HQ: 1, Troops: 2, Elites: 5 }, 'and may have 3. Drop 2.'],
  [killTeamLists, { HQ: 1 }, 'and may have none. Drop 1.'],
  [
    strikeForceLists,
    { Troops: 4, Elites: 3 },
    'may have 1 Elites and 3 Troops, plus one floating slot. Drop 2.',
  ],
])(
  'CORE-101, CORE-108, SF-2: a breach of the chart says how to put it right (%#)',
  (rulesOf, counts, advice) => {
    const { violations } = checkList(listOf(choices(counts)), rulesOf(), { points: 400 });
    expect(violations.map(({ message }) => message).join('\n')).toContain(advice);
  },
);
