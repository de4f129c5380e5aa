import { STANDARD_MISSIONS } from '../battle/missions/standard.ts';
import type { BattleGames } from '../season/sizes/sizes.ts';
import { KILL_TEAM_MISSIONS } from './kill-team/battle/missions/missions.ts';
import { LIST_RULES } from './list-rules.ts';
import { SIX_MISSIONS } from './strike-force/battle/missions/missions.ts';

/** What a campaign's battle can be fought as (CLUB-28), from the smallest game to the largest. */
export const BATTLE_GAMES: BattleGames = {
  'kill-team': { name: 'Kill Team', missions: KILL_TEAM_MISSIONS, lists: LIST_RULES['kill-team'] },
  'strike-force': {
    name: 'Strike Force',
    missions: SIX_MISSIONS,
    lists: LIST_RULES['strike-force'],
  },
  standard: {
    name: 'Standard game',
    missions: STANDARD_MISSIONS.filter(({ id }) => id !== 'standard'),
  },
};
