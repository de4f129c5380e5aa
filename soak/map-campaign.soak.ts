import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playChaos } from '../test/support/campaign-chaos.ts';
import { playVariedCampaign } from '../test/support/varied-campaigns.ts';

test('200 simulated campaigns finish with no error, and are sound in every turn', () => {
  for (let number = 0; number < 200; number++) {
    const { winners, checks } = playVariedCampaign(number);
    expect(winners?.length, `campaign ${number}`).toBeGreaterThan(0);
    expect(checks, `campaign ${number}`).toBeGreaterThan(10);
  }
});

test('100 campaigns survive 400 random actions each', () => {
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => {
      expect(playChaos(seed, 400)).toContain('campaign-ended');
    }),
    { numRuns: 100 },
  );
});
