import { expect, test } from 'vitest';
import { playOut } from '../simulator.ts';
import { leagueSimulation } from './simulation.ts';

test.each([2, 7])('%i bots play eight rounds to both awards', (players) => {
  let league = {};
  const { winners } = playOut(leagueSimulation, players, 'one', ({ match }) => {
    league = match.state;
  });

  expect(league.rounds).toHaveLength(8);
  expect(winners.length).toBeGreaterThan(0);
  expect(league.awards.bestPainted.length).toBeGreaterThan(0);
});
