import { expect, test } from 'vitest';
import { choices, judge, unit } from '../../../test/support/check-lists.ts';
import { mapCampaignLists } from './list-rules.ts';

const size = judge(mapCampaignLists(), 'MAP-16');

test('MAP-16: the agreed size is from 1,500 to 3,000, unless the campaign sets its own', () => {
  expect([1499, 1500, 3000, 3001].map((points) => size([], { points }))).toEqual([
    'broken',
    'fine',
    'fine',
    'broken',
  ]);
  const small = judge(mapCampaignLists({ minPoints: 500, maxPoints: 1000 }), 'MAP-16');
  expect([500, 1001].map((points) => small([], { points }))).toEqual(['fine', 'broken']);
});

test('MAP-16: without agreement a list is within 1,500 points', () => {
  expect(size([unit('HQ', { points: 1500 })])).toBe('fine');
  expect(size([unit('HQ', { points: 1501 })])).toBe('broken');
});

test('CORE-101: the force chart applies, and leaves the points to MAP-16', () => {
  const chart = judge(mapCampaignLists(), 'CORE-101');
  expect(chart(choices({ HQ: 1, Troops: 1 }))).toBe('broken');
  expect(chart(choices({ HQ: 1, Troops: 2 }, { points: 2000 }))).toBe('fine');
});
