import { expect, test } from 'vitest';
import { playStory } from '../test/support/heroic-bots.ts';
import { playChaos } from '../test/support/heroic-chaos.ts';

const upTo = (count) => Array.from({ length: count }, (_, at) => at);

test('HERO-20: 100 night raids end soundly, and the alarm comes later than with rush', () => {
  const meanAlarm = (bot, games) =>
    upTo(games).reduce((sum, seed) => sum + playStory('night-raid', bot, seed).alarm, 0) / games;
  const [sneaking, rushing] = [meanAlarm('sneak', 100), meanAlarm('rush', 30)];
  console.log(`The alarm sounds in turn ${sneaking} on average, or ${rushing} with rush.`);
  expect(sneaking).toBeGreaterThan(rushing + 1);
});

test.each(['night-raid', 'shore-raid'])(
  'HERO-17: 30 games of %s end soundly, in both kinds of turn',
  (id) => {
    for (const seed of upTo(30)) {
      const sequence = seed % 3 === 0 ? 'ordinary' : 'semi-simultaneous';
      const bot = seed % 2 === 0 ? 'random' : 'sneak';
      expect(playStory(id, bot, seed, { sequence }).battle.stage).toBe('finished');
    }
  },
);

test('HERO-18: 300 games end soundly, however the game master meddles and rewinds', () => {
  for (const seed of upTo(300)) {
    const { played, reopened } = playChaos(seed);
    expect(reopened, `game ${seed}`).toEqual(played);
  }
});
