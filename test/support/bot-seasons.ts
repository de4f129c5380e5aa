import { pino } from 'pino';
import { expect } from 'vitest';
import { BATTLE_GAMES } from '../../src/games/battle-games.ts';
import { generateMap } from '../../src/games/map-campaign/map/generate.ts';
import { generateStarMap } from '../../src/games/star-campaign/map/generate.ts';
import { seededDice } from '../../src/kernel/dice.ts';
import { signInOwner } from './api.ts';
import { openClub } from './club.ts';

const PLAYERS = 4;
const ERROR = pino.levels.values.error;

const skirmish = (points, rules) => ({
  points,
  rules,
  missions: BATTLE_GAMES[rules].missions.map(({ id }) => id),
});

export const SMALL_SIZES = {
  small: skirmish(250, 'kill-team'),
  medium: skirmish(500, 'strike-force'),
  large: { points: 600, rules: 'standard' },
};

/** A club, with all that its server has logged. */
export async function watchedClub(seed = 'season bots') {
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  const club = await openClub({ log, dice: seededDice(seed) });
  return { club, olive: await signInOwner(club), logged };
}

/** A whole campaign of bots on a real server. Nothing may fail, and each result must be its table's. */
export async function playedByBots(ruleSet, { seed, map: given, ...settings }) {
  const { club, olive, logged } = await watchedClub(seed);
  const isMap = ruleSet === 'map-campaign';
  const map =
    given ?? (isMap ? generateMap : generateStarMap)({ players: PLAYERS, shape: 'hexes', seed });
  const setup = { title: 'Bots', zone: 'UTC', map, settings };
  const { id: game } = await olive.post('/games', { ruleSet, setup });
  for (let bots = 0; bots < PLAYERS; bots++) await olive.command(game, { type: 'add-bot' });
  await olive.command(game, { type: 'start' });
  await club.botsDone();

  const { view } = await olive.page(game);
  expect([logged.filter(({ level }) => level >= ERROR), view.status]).toEqual([[], 'finished']);
  const battles = [];
  for (const { table, result } of Object.values(view.battles).filter((each) => each.result)) {
    const { view: field } = await olive.page(table.game);
    const winner = field.origin.seats[field.result.report.winner] ?? null;
    // STAR-32: there, a draw is the defender's.
    if (isMap || winner) expect(result.winner).toBe(winner);
    battles.push(field);
  }
  return { battles, logged };
}
