import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defaultSettings } from '../src/games/star-campaign/settings.ts';
import { ORDER_TYPES, playStarChaos } from '../test/support/star-chaos.ts';
import { keepSecret } from '../test/support/star-secrecy.ts';
import { FOGS, SECRETS } from '../test/support/star-secrets.ts';
import { playVariedStarCampaign } from '../test/support/star-varied.ts';

const DECISIONS = ['defence', 'bombardment', 'hunt', 'retreat', 'veterans', 'hoard', 'bearer'];

test('200 simulated campaigns of 6 players finish, balance their books, and meet everything', () => {
  const met = new Set();
  for (let number = 0; number < 200; number++) {
    const campaign = playVariedStarCampaign(number);
    expect(campaign.winners?.length, `campaign ${number}`).toBeGreaterThan(0);
    expect(campaign.audits, `campaign ${number}`).toBe(2 * 12 + 1);
    for (const mark of campaign.met) met.add(mark);
  }
  const { events, finds, facilities } = defaultSettings();
  const everything = [
    ...events.map(({ id }) => `event ${id}`),
    ...finds.map(({ id }) => `find ${id}`),
    ...facilities.map(({ id }) => `facility ${id}`),
    ...ORDER_TYPES.map((type) => `order ${type}`),
    ...DECISIONS.map((topic) => `decision ${topic}`),
    ...['battle hunt', 'battle hulk', 'battle of 3 sides', 'result unfought', 'orders-missed'],
    ...['alliance-made', 'alliance-ended', 'unit-stood-down', 'army-destroyed', 'honour-gained'],
  ];
  expect(everything.filter((mark) => !met.has(mark))).toEqual([]);
});

test('100 star campaigns survive 400 random actions each', () => {
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => {
      expect(playStarChaos(seed, 400)).toContain('campaign-ended');
    }),
    { numRuns: 100 },
  );
});

test.each(FOGS)('STAR-3: under %s fog, every secret is kept in 12 campaigns', (fog) => {
  const secrets = Object.values(SECRETS).filter(({ fogs = FOGS }) => fogs.includes(fog));
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => {
      for (const secret of secrets) keepSecret(secret, { fog, seed, turns: 3 });
    }),
    { numRuns: 12 },
  );
});
