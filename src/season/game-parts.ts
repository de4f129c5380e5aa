import type { Game } from '../kernel/game.ts';
import { arrangementCommands } from './arrangements.ts';
import { botSeatCommands } from './bot-seats.ts';
import { scheduleSchema, zoneSchema } from './calendar.ts';
import { deadlineCommands, nextDeadline } from './deadlines.ts';
import { makeUpTime } from './downtime.ts';
import { organiserCommands, title } from './organisers.ts';
import type { Season } from './season.ts';
import { peopleIn, seatCommands, viewerOf } from './seats.ts';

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

/** What a season tells the kernel of itself, whatever its rule set. */
export function seasonParts<State extends Season>(
  stageOf: (state: State) => string,
): Pick<Game<State>, 'turn' | 'deadline' | 'viewerOf' | 'summary'> {
  return {
    turn: ({ turn }) => turn,
    deadline: nextDeadline,
    viewerOf,
    summary: (season) => ({
      title: season.title,
      stage: stageOf(season),
      finished: season.status === 'finished',
      demo: season.demo,
      people: peopleIn(season),
    }),
  };
}
