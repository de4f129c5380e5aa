import { expect, test } from 'vitest';
import { choices, judge, unit } from '../../../test/support/check-lists.ts';
import { planetfallLists } from './planetfall-lists.ts';
import { standardLists } from './standard-lists.ts';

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
