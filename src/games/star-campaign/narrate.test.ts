import { expect, test } from 'vitest';
import { ARMIES } from '../../../test/support/star-front.ts';
import { linesOf, meeting, settle } from '../../../test/support/star-table.ts';
import { narrate } from './narrate.ts';

const TWO = ARMIES.slice(0, 2);

test('STAR-27, STAR-29: the log says who takes a location, and from whom if it was held', () => {
  const war = settle(meeting(TWO), 'p1');
  expect(linesOf(war, 'p1').map(({ text }) => text)).toContain('red takes Port Sorrow from blue.');

  const change = { type: 'control-changed', location: 'heath', rule: 'STAR-27' };
  const line = (from, to) => narrate(war.campaign, { ...change, from, to }).text;
  expect([line(null, 'p1'), line('p2', null)]).toEqual([
    'red takes The Heath.',
    'blue no longer holds The Heath.',
  ]);
});

test.each([
  [0, undefined],
  [1, "1 bombardment from red's ship fell in the battle for Port Sorrow."],
  [2, "2 bombardments from red's ship fell in the battle for Port Sorrow."],
])('STAR-56: the log tells of bombardments only if any fell (%i)', (bombarded, text) => {
  const event = { type: 'casualties-counted', battle: 'b1', seat: 'p1', units: [], bombarded };
  expect(narrate(meeting(TWO).campaign, event)?.text).toBe(text);
});
