import { stage } from '../../src/bots/battle/staging.ts';
import { alarmTurn } from '../../src/games/heroic/battle/sentries/watch.ts';
import { SHIPPED_SCENARIOS } from '../../src/games/heroic/scenario/shipped/shipped.ts';
import { playSoundly } from './bot-games.ts';

/** One seeded game of a shipped scenario, with the raiders' bot given, checked after every command. */
export function playStory(id, raiders, seed, changes = {}) {
  const scenario = { ...SHIPPED_SCENARIOS[id], ...changes };
  const bout = stage({ scenario, bots: [raiders, 'rush'] }, `${seed}`);
  playSoundly(bout, `${id} with ${raiders}, game ${seed}`);
  const battle = bout.match.state;
  return { battle, alarm: alarmTurn(battle) ?? battle.turn + 1 };
}
