import type { ArmyList } from '../forces/army-list.ts';
import type { Waiver } from '../forces/checks/waivers.ts';
import type { SeatId } from '../kernel/audience.ts';
import type { Command } from '../kernel/game.ts';
import type { Play } from '../kernel/play.ts';
import type { Schedule } from './calendar.ts';
import type { ExperienceEvent } from './experience/events.ts';

import type { Clock, Judgement, Neutral, PutBack, Result, Season } from './season.ts';

type Deadlines = Pick<Clock, 'step' | 'turn'>;

/** Names and fields are stored format. */
export type SeasonEvent =
  | { type: 'retitled'; title: string }
  | {
      type: 'seat-added';
      seat: SeatId;
      name: string;
      colour: number;
      person: string | null;
      bot?: true;
    }
  | { type: 'bot-seated'; seat: SeatId; from: string; name: string }
  | { type: 'seat-removed'; seat: SeatId; name: string }
  | { type: 'seat-renamed'; seat: SeatId; from: string; name: string }
  | { type: 'seat-handed-over'; seat: SeatId; from: string; name: string; person: string }
  | { type: 'seat-link-made'; seat: SeatId }
  | { type: 'away-set'; seat: SeatId; away: boolean }
  | { type: 'organiser-set'; person: string; name: string; blind: boolean; appointed: boolean }
  | { type: 'organiser-dismissed'; person: string; name: string }
  | { type: 'organiser-link-made'; name: string }
  | { type: 'moved-in'; person: string; name: string }
  | { type: 'schedule-set'; zone: string; schedule: Schedule | null }
  | ({ type: 'deadlines-set' } & Deadlines)
  | ({ type: 'deadline-moved'; to: number } & Deadlines)
  | ({ type: 'deadline-put-back'; putBack: PutBack } & Deadlines)
  | { type: 'paused'; at: number }
  | ({ type: 'resumed' } & Deadlines)
  | {
      type: 'commander-set';
      battle: string;
      seat: SeatId;
      commander?: Neutral['commander'];
    }
  | { type: 'date-offered'; battle: string; seat: SeatId; date: number; at: number }
  | { type: 'date-answered'; battle: string; seat: SeatId; offer: number; accepted: boolean }
  | { type: 'battle-postponed'; battle: string; dueTurn: number; seat?: SeatId }
  | {
      type: 'result-reported';
      battle: string;
      seat: SeatId;
      judgement: Judgement;
      fromTable?: true;
    }
  | {
      type: 'table-opened';
      battle: string;
      game: string;
      real: boolean;
      byBots?: true;
      borrowers?: SeatId[];
    }
  | { type: 'bots-agreed' | 'bots-refused'; battle: string; seat: SeatId }
  | { type: 'bots-ordered'; battle: string }
  | { type: 'stray-reported'; battle: string; judgement: Judgement }
  | { type: 'stray-decided'; battle: string; accepted: boolean }
  | { type: 'report-withdrawn'; battle: string; seat: SeatId }
  | { type: 'result-disputed'; battle: string; seat: SeatId; objection: string }
  | { type: 'battle-settled'; battle: string; result: Result; lists: Record<SeatId, string> }
  | { type: 'result-corrected'; battle: string; result: Result; reason: string }
  | { type: 'battle-called-off'; battle: string }
  | { type: 'list-entered'; id: string; seat: SeatId; battle?: string; list: ArmyList }
  | { type: 'violation-waived'; list: string; waiver: Waiver; violation: string }
  | ExperienceEvent;

export type SeasonPlay<State extends Season = Season> = Play<State, SeasonEvent>;

/** Lets a command's arguments take their type from its schema. */
export function seasonCommand<Args, State extends Season = Season>(
  command: Command<State, SeasonEvent, Args>,
): Command<State, SeasonEvent> {
  return command;
}
