import type { SeatId } from '../../../kernel/audience.ts';
import type { Command } from '../../../kernel/game.ts';
import type { Play } from '../../../kernel/play.ts';
import type { Founding } from '../../../season/apply.ts';
import type { SeasonEvent } from '../../../season/events.ts';
import type { Awards, League, Marks, RoundClock } from './league.ts';
import type { NextRound } from './schedule.ts';
import type { Settings } from './settings.ts';

export interface DrawnGame {
  id: string;
  sides: SeatId[];
  table: number;
}

/** Names and fields are stored format. */
export type LeagueEvent =
  | SeasonEvent
  | ({ type: 'league-founded'; settings: Settings } & Founding)
  | { type: 'settings-changed'; settings: Settings; zone: string }
  | { type: 'list-submitted'; seat: SeatId; late: boolean }
  | { type: 'list-unlocked'; seat: SeatId; reason: string }
  | { type: 'checked-in'; seats: SeatId[]; week: number; here: boolean }
  | { type: 'team-inspected'; seat: SeatId; passed: boolean }
  | { type: 'photo-set'; seat: SeatId; photo: string | null }
  | { type: 'excused'; seats: SeatId[] }
  | ({ type: 'round-began'; minutes: number } & NextRound)
  /** For the latest round. They take the place of the games that are `struck`. */
  | {
      type: 'games-drawn';
      why: 'round' | 'latecomers' | 'swap';
      games: DrawnGame[];
      bye: SeatId | null;
      struck: string[];
    }
  | { type: 'clock-set'; round: number; clock: RoundClock; at: number }
  | { type: 'judge-added'; judge: string; name: string }
  | { type: 'team-marked'; judge: string; seat: SeatId; marks: Marks | null }
  | { type: 'awards-given'; awards: Awards };

export type LeaguePlay = Play<League, LeagueEvent>;

/** Lets a command's arguments take their type from its schema. */
export function leagueCommand<Args>(
  command: Command<League, LeagueEvent, Args>,
): Command<League, LeagueEvent> {
  return command;
}
