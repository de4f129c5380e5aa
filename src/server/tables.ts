import type { Battle } from '../battle/state/battle.ts';
import { USUAL_BOT } from '../bots/battle/bots.ts';
import { sampleList } from '../bots/samples.ts';
import { sampleArmy } from '../forces/samples/sample-force.ts';
import { REGISTRY } from '../games/battle.ts';
import { must } from '../kernel/refusal.ts';
import type { Opening, Provisions, TableSetUp } from '../season/table-set-up.ts';
import { briefedBattles } from './battles.ts';
import type { OpenGame } from './open-game.ts';
import type { RuleSet } from './rule-set.ts';
import type { Services } from './services.ts';

const PROVISIONS: Provisions = {
  bot: USUAL_BOT,
  sample(army, { mission = 'standard', pointsLimit }) {
    const { points, lists } = must(REGISTRY.missions[mission], 'mission');
    return sampleList(sampleArmy(army), pointsLimit ?? points, lists);
  },
};

/** A season's battle as it stands, with the rule set that founds it. */
export function layTable(
  { id: game, ruleSet, match }: OpenGame,
  battle: string,
  opening: Opening,
): Pick<TableSetUp, 'setup' | 'borrowers'> & { briefed: RuleSet<Battle> } {
  const tables = must(ruleSet.tables, 'tables');
  const { title, demo } = tables.season(match.state);
  const { setup, borrowers, ...seating } = tables.setUp(match.state, battle, opening, PROVISIONS);
  return { setup, borrowers, briefed: briefedBattles({ game, title, battle, demo, ...seating }) };
}

/** Only a game in which nothing has been rolled is given up for another. Says whether it was. */
export function giveUp({ host }: Pick<Services, 'host'>, game: string): Promise<boolean> {
  return host.visit(game, async (open) => {
    if ((open.match.state as Battle).stage !== 'mustering') return false;
    await host.discard(open);
    return true;
  });
}
