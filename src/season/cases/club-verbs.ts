import { z } from 'zod';
import { type Scene, type Verb, verb } from '../../kernel/cases/dialect.ts';
import type { Action } from '../../kernel/dispatch.ts';
import { nextDeadline } from '../deadlines.ts';
import type { SeasonView } from '../view.ts';
import { actingSeat, name, nothing, seatNamed } from './names.ts';
import { wallTime, writtenSchedule } from './position.ts';

type ClubVerb = Verb<SeasonView>;

export function plainly(action: Action): Verb<unknown> {
  return verb(nothing, () => action);
}

export function forOwnSeat(action: Action): Verb<unknown> {
  return verb(nothing, (scene) => ({ ...action, seat: actingSeat(scene) }));
}

export function toPlayer(action: Action): ClubVerb {
  return verb(name, ({ view }, player) => ({ ...action, seat: seatNamed(view, player) }));
}

function deadlineId({ view }: Scene<SeasonView>): string {
  return nextDeadline(view)?.id ?? '';
}

/** People and time (CLUB-1 to CLUB-4). */
export const clubVerbs: Record<string, ClubVerb> = {
  joins: plainly({ type: 'join' }),
  'plays too': plainly({ type: 'play-too' }),
  adds: verb(name, (_, player) => ({ type: 'add-seat', name: player })),
  removes: toPlayer({ type: 'remove-seat' }),
  'makes a link for': toPlayer({ type: 'note-seat-link' }),
  'takes over from': toPlayer({ type: 'take-seat' }),
  'is away': forOwnSeat({ type: 'set-away', away: true }),
  'is back': forOwnSeat({ type: 'set-away', away: false }),
  appoints: toPlayer({ type: 'appoint-organiser' }),
  dismisses: verb(name, ({ personNamed }, organiser) => ({
    type: 'dismiss-organiser',
    person: personNamed(organiser).id,
  })),
  'goes blind': plainly({ type: 'set-blind', blind: true }),
  'stops being blind': plainly({ type: 'set-blind', blind: false }),

  starts: plainly({ type: 'start' }),
  pauses: plainly({ type: 'pause' }),
  resumes: plainly({ type: 'resume' }),
  'resolves now': verb(nothing, (scene) => ({ type: 'close', deadline: deadlineId(scene) })),
  'moves the deadline to': verb(wallTime, (scene, to) => ({
    type: 'extend',
    deadline: deadlineId(scene),
    to,
  })),
  'sets the schedule': verb(
    z.preprocess((written) => (written === 'none' ? null : written), writtenSchedule.nullable()),
    ({ view }, schedule) => ({ type: 'set-schedule', zone: view.clock.zone, schedule }),
  ),
  'applies the default for': verb(name, ({ view, prompts }, player) => {
    const seat = seatNamed(view, player);
    const prompt = prompts.find(({ seats, answered }) => seats.includes(seat) && !answered);
    return { type: 'apply-default', prompt: prompt?.id ?? '' };
  }),
};
