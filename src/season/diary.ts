import { holdsAny, type Viewer } from '../kernel/audience.ts';
import { promptDeadline } from './deadlines.ts';
import { agreedDate, nameOf, pendingBattles, type Season, teamsOf } from './season.ts';
import { andList, capitalised } from './words.ts';

/** Something for a calendar. It holds no secret. */
export interface Occasion {
  /** It stays the same when the date moves. A deadline's is its own. */
  id: string;
  title: string;
  at: number;
  /** A deadline has none. */
  hours?: number;
}

/** What a calendar sets aside for a game or a league night. */
export const EVENING_HOURS = 3;

/** The turn's end, and the viewer's battles that have an agreed date. */
export function diaryOf(season: Season, viewer: Viewer): Occasion[] {
  const games = pendingBattles(season).flatMap((battle) => {
    const at = agreedDate(battle);
    if (!at || !holdsAny(viewer, battle.sides)) return [];
    const teams = teamsOf(battle).map((team) => andList(team.map((seat) => nameOf(season, seat))));
    const title = `${capitalised(battle.title)}: ${teams.join(' v ')}`;
    return { id: `battle:${battle.id}`, title, at, hours: EVENING_HOURS };
  });
  const end = promptDeadline(season, 'turn');
  return end?.at
    ? [...games, { id: end.id, at: end.at, title: `Turn ${season.turn} ends` }]
    : games;
}
