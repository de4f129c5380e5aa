import { expect, test } from 'vitest';
import { KILL_TEAM_MISSIONS } from '../src/games/kill-team/battle/missions/missions.ts';
import { playSeries } from '../test/support/bot-games.ts';
import { gamesWhere, ODD_TEAMS } from '../test/support/kill-team-bots.ts';

const GAMES = 200;
const IDS = KILL_TEAM_MISSIONS.map(({ id }) => id);
/** What must happen in at least a quarter of a mission's games. */
const GOALS = {
  'secure-resources': /left the table with/,
  'capture-the-mutant': /holds the mutant/,
};

test.each(IDS)(
  `${GAMES} bot games of %s end soundly, and fewer than 1 in 20 are unfinished`,
  (id) => {
    const { played, wins, draws, unfinished } = playSeries(id, {
      games: GAMES,
      mayNotFinish: true,
    });
    const reached = GOALS[id] && gamesWhere(played, GOALS[id]);
    console.info(id, { wins, draws, unfinished, reached });
    expect(unfinished).toBeLessThan(GAMES / 20);
    if (GOALS[id]) expect(reached).toBeGreaterThan(GAMES / 4);
  },
);

test.each(IDS)(
  'random bots with odd teams break nothing in %s, under either reading of each †',
  (id) => {
    const series = { games: 6, bots: ['random', 'rush'], lists: ODD_TEAMS, settings: { turns: 8 } };
    const figures = { 'splits-declared': 0, 'break-tests-worsen': 0 };
    const variant = {
      format: 'warclerk-variant',
      version: 1,
      of: 'kill-team',
      name: 'Otherwise',
      figures,
    };
    for (const more of [{}, { variant, first: 6 }, { table: { real: true } }])
      expect(playSeries(id, { ...series, ...more }).unfinished).toBe(0);
  },
);
