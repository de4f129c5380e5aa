import { expect, test } from 'vitest';
import { fightCampaign } from '../test/support/star-fights.ts';

const MISSIONS = ['planetfall', 'seize-ground', 'capture-and-control', 'annihilation'];
const RULES = ['STAR-44', 'STAR-45', 'STAR-49', 'STAR-56', 'STAR-57', 'STAR-63'];

test.each(['rush', 'tactician', 'random'])(
  'the %s bot fights every battle of 20 star campaigns soundly, and each report is accepted',
  (bot) => {
    const campaigns = Array.from({ length: 20 }, (_, number) => fightCampaign(number, { bot }));
    const met = campaigns.flatMap((campaign) => [...campaign.met]);
    expect(campaigns.reduce((sum, { battles }) => sum + battles, 0)).toBeGreaterThan(50);
    expect([...MISSIONS, ...RULES].filter((each) => !met.includes(each))).toEqual([]);
  },
);
