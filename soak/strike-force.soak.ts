import { expect, test } from 'vitest';
import { MISSIONS, ORDERS, playStrikeSeries } from '../test/support/strike-games.ts';

const GAMES = 200;

test('200 games of each mission end soundly, and every order is used', () => {
  const used = new Set();
  for (const mission of MISSIONS) {
    const { seen: _, ...results } = playStrikeSeries(mission, { games: GAMES });
    console.log(mission, JSON.stringify(results));
    expect(results.unfinished, mission).toBeLessThan(0.05 * GAMES);
    for (const order of ORDERS) if (results.obeyed[order] > 0) used.add(order);
  }
  expect(used).toEqual(new Set(ORDERS));
});

test.each(MISSIONS)('random bots find no fault in %s', (mission) => {
  const series = { games: 12, bots: ['random', 'random'], settings: { turns: 8 } };
  expect(playStrikeSeries(mission, series).unfinished).toBe(0);
});

test('three and four sides survive Disaster', () => {
  for (const bots of [Array(3).fill('rush'), ['rush', 'random', 'rush', 'random']])
    expect(playStrikeSeries('disaster', { games: 12, bots }).unfinished).toBe(0);
});
