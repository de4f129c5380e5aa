import { expect, test } from 'vitest';
import { experienceSettingsSchema } from './experience-settings.ts';

test('CORE-115: the ability table is the rulebook’s, face by face', () => {
  const { fieldcraft, melee, gunnery, vehicle } = experienceSettingsSchema.parse({}).table;
  const rows = fieldcraft.map((first, at) => [first, melee[at], gunnery[at], vehicle[at]]);
  expect(rows).toEqual([
    ['Infiltrate', 'Feel No Pain', 'Night Vision', '+1 BS'],
    [
      'Move Through Cover or Skilled Rider',
      'Furious Charge',
      'Relentless',
      'Re-rolls terrain tests',
    ],
    ['Stealth', 'Counter-attack', 'Relentless', 'Re-rolls terrain tests'],
    ['Scouts', 'Hit & Run', 'Tank Hunters', 'Ignores Shaken'],
    ['Fleet', 'Preferred Enemy', 'Tank Hunters', 'Ignores Shaken'],
    ['Fearless', 'Fearless', 'Fearless', '+1 to every AV (max 14)'],
  ]);
});
