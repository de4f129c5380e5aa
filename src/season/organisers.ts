import { z } from 'zod';
import { key, line } from '../kernel/input.ts';
import { must, refuse } from '../kernel/refusal.ts';
import { type SeasonPlay, seasonCommand } from './events.ts';
import { seatOf } from './season.ts';
import { seatHeldBy } from './seats.ts';

export const title = line(80);

function appoint(play: SeasonPlay, person: string, name: string): void {
  if (play.state.organisers[person]) return;
  const blind = seatHeldBy(play.state, person) !== undefined;
  play.announce({ type: 'organiser-set', person, name, blind, appointed: true });
}

/** CLUB-2. */
export const organiserCommands = {
  retitle: seasonCommand({
    by: 'organiser',
    args: z.object({ title }),
    run: (play, args) => play.announce({ type: 'retitled', title: args.title }),
  }),

  'appoint-organiser': seasonCommand({
    by: 'organiser',
    args: z.object({ seat: key }),
    run(play, { seat }) {
      const { person, name } = seatOf(play.state, seat);
      appoint(play, person ?? refuse('on-paper', `${name} has no phone in this yet.`), name);
    },
  }),

  /** By a link, for somebody who does not play. */
  'become-organiser': seasonCommand({
    by: 'host',
    args: z.object({}),
    run(play) {
      const { id, name } = must(play.person, 'person');
      appoint(play, id, name);
    },
  }),

  'dismiss-organiser': seasonCommand({
    by: 'organiser',
    args: z.object({ person: key }),
    run(play, { person }) {
      const { organisers } = play.state;
      const { name } = organisers[person] ?? refuse('stale', 'They are not an organiser.');
      if (Object.keys(organisers).length === 1)
        refuse('last-organiser', 'Appoint another organiser first.');
      play.announce({ type: 'organiser-dismissed', person, name });
    },
  }),

  /** Its bearer can do and see all that the organiser can, so everyone is told that it exists. */
  'note-organiser-link': seasonCommand({
    by: 'organiser',
    args: z.object({ person: key }),
    run(play, { person }) {
      const organiser = play.state.organisers[person];
      if (organiser) play.announce({ type: 'organiser-link-made', name: organiser.name });
    },
  }),

  /** CLUB-35. `copy` says that the club has the original too. */
  'move-in': seasonCommand({
    by: 'host',
    args: z.object({ copy: z.boolean() }),
    run({ state, person, announce }, { copy }) {
      const { id, name } = must(person, 'person');
      announce({ type: 'moved-in', person: id, name });
      if (copy) announce({ type: 'retitled', title: `${state.title.slice(0, 73)} (copy)` });
    },
  }),

  'set-blind': seasonCommand({
    by: 'organiser',
    args: z.object({ blind: z.boolean() }),
    run(play, { blind }) {
      const { id: person, name } = must(play.person, 'person');
      if ((play.state.organisers[person]?.blind ?? true) === blind) return;
      play.announce({ type: 'organiser-set', person, name, blind, appointed: false });
    },
  }),
};
