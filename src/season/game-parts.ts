import type { SeatId } from '../kernel/audience.ts';
import type { Game } from '../kernel/game.ts';
import { arrangementCommands } from './arrangements.ts';
import { botSeatCommands } from './bot-seats.ts';
import { scheduleSchema, zoneSchema } from './calendar.ts';
import { deadlineCommands, nextDeadline } from './deadlines.ts';
import { makeUpTime } from './downtime.ts';
import { organiserCommands, title } from './organisers.ts';
import { nameOf, type Season } from './season.ts';
import { peopleIn, seatCommands, viewerOf } from './seats.ts';
import { andList } from './words.ts';

/** What every season's set-up says, beside its own map and settings. */
export const seasonSetup = {
  title,
  zone: zoneSchema,
  schedule: scheduleSchema.nullable().default(null),
};

export const seasonCommands = {
  ...seatCommands,
  ...botSeatCommands,
  ...organiserCommands,
  ...deadlineCommands,
  ...arrangementCommands,
  'make-up-time': makeUpTime,
};

const MOST_WINNERS_NAMED = 3;

function sayWinners(season: Season, winners: readonly SeatId[]): string | undefined {
  if (winners.length === 0 || winners.length > MOST_WINNERS_NAMED) return undefined;
  return `Won by ${andList(winners.map((seat) => nameOf(season, seat)))}`;
}

/** What a season tells the kernel of itself, whatever its rule set. */
export function seasonParts<State extends Season>(
  stageOf: (state: State) => string,
  winnersOf: (state: State) => readonly SeatId[],
): Pick<Game<State>, 'turn' | 'deadline' | 'viewerOf' | 'summary'> {
  return {
    turn: ({ turn }) => turn,
    deadline: nextDeadline,
    viewerOf,
    summary: (season) => ({
      title: season.title,
      stage:
        (season.status === 'finished' && sayWinners(season, winnersOf(season))) || stageOf(season),
      finished: season.status === 'finished',
      demo: season.demo,
      people: peopleIn(season),
    }),
  };
}
