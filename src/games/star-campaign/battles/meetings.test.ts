import { expect, test } from 'vitest';
import { ARMIES, frontSetup, landing } from '../../../../test/support/star-front.ts';
import { War } from '../../../../test/support/star-table.ts';

/** Red marches on green's empty port and has initiative, so defends it against blue until green raises a defence. */
function missions(planetstrike) {
  const setup = frontSetup({ port: { facilities: { 'supply-dump': 1 } } });
  const war = new War(setup, ['red', 'blue', 'green']).run({ type: 'start' });
  war.run({ type: 'amend-location', location: 'port', controller: 'p3', stored: 100 });
  war.answer('orders', 'p1', landing(ARMIES[0]));
  war.answer('orders', 'p2', landing(ARMIES[1], { planetstrike }));
  war.answer('orders', 'p3', { orders: [] }, { mission: 1 });
  const first = war.campaign.fields.b1.mission;
  war.answer('defence', 'p3', 100, { mission: 6 });
  return [first, war.campaign.fields.b1.mission];
}

test('STAR-31, STAR-60: a defence that makes a marching army an attacker turns Planetfall into a rolled mission', () => {
  expect(missions(true)).toEqual(['planetfall', 'annihilation']);
});

test('STAR-31, STAR-60: a mission that has been rolled is not rolled again for a defence', () => {
  expect(missions(false)).toEqual(['seize-ground', 'seize-ground']);
});
