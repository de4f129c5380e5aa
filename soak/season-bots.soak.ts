import { expect, test } from 'vitest';
import { playedByBots, SMALL_SIZES } from '../test/support/bot-seasons.ts';

const CAMPAIGNS = ['map-campaign', 'star-campaign'];
const SEEDS = [1, 2];

const SETTINGS = {
  "the rulebook's battles": { turns: 5 },
  'three sizes': { turns: 8, lists: 'full', sizes: SMALL_SIZES },
};

for (const ruleSet of CAMPAIGNS) {
  for (const [name, settings] of Object.entries(SETTINGS)) {
    test.each(SEEDS)(
      `bots play a ${ruleSet} with ${name} on a server: seed %i`,
      async (seed) => {
        const { battles, logged } = await playedByBots(ruleSet, {
          seed: `soak ${seed}`,
          ...settings,
        });
        expect(battles.length).toBeGreaterThan(0);
        expect(logged).toEqual([]);
      },
      1_200_000,
    );
  }
}
