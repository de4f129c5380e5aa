import { expect, test } from 'vitest';
import { shoreRaid } from '../scenario/shipped/shore-raid.ts';
import { foundHeroic } from './founding.ts';

test('HERO-16: at a real table a seat goes by its part until somebody takes it', () => {
  const setup = { mission: 'heroic', scenario: shoreRaid, real: true, seats: [{ founder: true }] };
  const { seats } = foundHeroic(setup, { id: 'gm', name: 'Gil' });
  expect(seats.map(({ name }) => name)).toEqual([
    'Gil',
    'Sigrun of the Otter',
    'Thegn Aldred',
    'Prior Wystan',
  ]);
});
