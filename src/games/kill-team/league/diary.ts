import type { Viewer } from '../../../kernel/audience.ts';
import { instantOf } from '../../../season/calendar.ts';
import { diaryOf, EVENING_HOURS, type Occasion } from '../../../season/diary.ts';
import type { League } from './league.ts';

/** Every week's meeting, but for a player who has dropped out. */
export function leagueDiary(league: League, viewer: Viewer): Occasion[] {
  if (!viewer.organiser && viewer.seats.every((seat) => league.seats[seat]?.away)) return [];
  const { weeks, starts } = league.settings;
  const meetings = weeks.map(({ date }, index) => ({
    id: `week:${index + 1}`,
    title: `Week ${index + 1}`,
    at: instantOf(`${date}T${starts}`, league.clock.zone),
    hours: EVENING_HOURS,
  }));
  return [...meetings, ...diaryOf(league, viewer)];
}
