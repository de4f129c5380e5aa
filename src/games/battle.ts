import { BASE_GAME } from '../battle/base-game.ts';
import { battleGame, fieldsOf } from '../battle/game.ts';
import { drawAtTime, timeLimit } from '../battle/missions/time-limit.ts';
import type { Registry } from '../battle/rulebook.ts';
import { withHeroicGames } from './heroic/battle/heroic.ts';
import { KILL_TEAM_MISSIONS } from './kill-team/battle/missions/missions.ts';
import { LIST_RULES } from './list-rules.ts';
import { withMapCampaign } from './map-campaign/table/extras.ts';
import { STAR_EXTRAS, STAR_PROCEDURES } from './star-campaign/table/rules/extras.ts';
import { STRIKE_FORCE_MISSIONS } from './strike-force/battle/missions/missions.ts';

const WITH_MAP = withMapCampaign(BASE_GAME);

/** The base game, with every rule set's missions. */
export const REGISTRY: Registry = withHeroicGames({
  ...WITH_MAP,
  procedures: [...WITH_MAP.procedures, drawAtTime, ...STAR_PROCEDURES],
  extras: { ...WITH_MAP.extras, ...STAR_EXTRAS, 'KT-5': timeLimit, 'CLUB-27': timeLimit },
  lists: LIST_RULES,
  missions: {
    ...WITH_MAP.missions,
    ...Object.fromEntries(STRIKE_FORCE_MISSIONS.map((mission) => [mission.id, mission])),
    ...Object.fromEntries(KILL_TEAM_MISSIONS.map((mission) => [mission.id, mission])),
  },
});

export const fieldOf = fieldsOf(REGISTRY);

export const battle = battleGame(REGISTRY, fieldOf);
