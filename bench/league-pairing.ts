import { rolledGame } from '../src/bots/kill-team-league/simulation.ts';
import { seededDice } from '../src/kernel/dice.ts';
import { league } from '../test/support/league.ts';
import { type Bench, medianTime } from './measure.ts';

const LAST_ROUND = 8;

/** The last round, which has the most rematches to avoid, each time on a copy of the league. */
async function lastRound(players: number, pairing: string): Promise<number> {
  const game = league(players, { settings: { pairing } });
  const dice = seededDice('bench');
  for (let round = 1; round < LAST_ROUND; round++) {
    game.pair();
    for (const each of game.games) game.decide(each, rolledGame(each.sides, dice).winner);
  }
  const copies = Array.from({ length: 5 }, () => game.rehearsal.reopened());
  return medianTime((run) => {
    game.rehearsal.match = copies[run];
    game.run('pair', { round: LAST_ROUND });
  }, copies.length);
}

export const leaguePairing: Bench = async () => {
  const figures = [];
  for (const [pairing, words] of [
    ['fresh', 'at random'],
    ['swiss', 'by Swiss'],
  ]) {
    figures.push({
      name: `Pairing round 8 of 256 players ${words}`,
      value: await lastRound(256, pairing),
      unit: 'ms',
      target: { atMost: 1000 },
      baseline: { name: 'a round of 32', value: await lastRound(32, pairing) },
    });
  }
  return figures;
};
