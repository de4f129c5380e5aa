import { gamesOf, type Pairing } from '../../games/kill-team/league/league.ts';
import type { LeagueView } from '../../games/kill-team/league/view.ts';
import type { SeatId } from '../../kernel/audience.ts';
import { type OpenSeason, useSeason } from '../season/use-season.ts';

export function useLeague(): OpenSeason<LeagueView> {
  return useSeason<LeagueView>();
}

/** A player's game in the latest round. */
export function gameOf(view: LeagueView, seat: SeatId): Pairing | undefined {
  const round = view.rounds.at(-1);
  return round && gamesOf(view, round).find(({ sides }) => sides.includes(seat));
}

const days = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' });

/** "Sunday 10 January 2027". */
export function sayDay(date: string): string {
  return days.format(Date.parse(date)).replace(',', '');
}
