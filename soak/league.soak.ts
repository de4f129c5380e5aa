import { expect, test } from 'vitest';
import { leagueSimulation } from '../src/bots/kill-team-league/simulation.ts';
import { playOut } from '../src/bots/simulator.ts';
import { checkLeagues } from '../test/support/league-invariants.ts';

test('KT-6: 1,000 leagues of 2 to 40 players have no repeat that could have been avoided', () => {
  checkLeagues(1000, 2);
});

test('200 leagues of bots reach their awards', () => {
  for (let game = 0; game < 200; game++) {
    const { winners } = playOut(leagueSimulation, 2 + (game % 19), `league:${game}`);
    expect(winners?.length, `league ${game}`).toBeGreaterThan(0);
  }
});
