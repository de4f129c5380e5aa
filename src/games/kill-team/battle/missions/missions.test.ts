import { expect, test } from 'vitest';
import { boutOf, playSeries, playTwins } from '../../../../../test/support/bot-games.ts';
import { gamesWhere, ODD_TEAMS } from '../../../../../test/support/kill-team-bots.ts';
import { KILL_TEAM_MISSIONS } from './missions.ts';

const IDS = KILL_TEAM_MISSIONS.map(({ id }) => id);

test.each(IDS)('random bots play %s soundly, on either kind of table', (id) => {
  const series = { games: 1, bots: ['random', 'rush'], lists: ODD_TEAMS, settings: { turns: 5 } };
  expect(playSeries(id, series).unfinished).toBe(0);
  expect(playSeries(id, { ...series, table: { real: true } }).unfinished).toBe(0);
});

test.each([
  ['secure-resources', /left the table with/],
  ['capture-the-mutant', /holds the mutant/],
])('bots play %s for its goal', (id, words) => {
  const { played } = playSeries(id, { games: 12, table: { coverage: 0.15 } });
  expect(gamesWhere(played, words)).toBeGreaterThan(0);
});

test('a game can be saved and reopened at any prompt', () => {
  const series = { lists: ODD_TEAMS, bots: ['random', 'rush'], table: { coverage: 0 } };
  const twin = () => boutOf('capture-the-mutant', 0, series);
  expect(playTwins(twin(), twin())).toBeGreaterThan(50);
});
