import { z } from 'zod';
import type { Person, SeatId, Viewer } from '../kernel/audience.ts';
import { key, line } from '../kernel/input.ts';
import { must, type Reason, Refusal, reason, refuse } from '../kernel/refusal.ts';
import { type SeasonPlay, seasonCommand } from './events.ts';
import { CAMPAIGN, formatOf } from './formats.ts';
import { pendingBattles, type Season, type Seat, seatOf } from './season.ts';

export const MAX_PLAYERS = CAMPAIGN.mostPlayers;

export const playerName = line(40);

export function seatHeldBy(season: Season, person: string): Seat | undefined {
  return Object.values(season.seats).find((seat) => seat.person === person);
}

/** CLUB-2: the club's owner may always step in, and is blind until they say otherwise. */
export function viewerOf(season: Season, person: Person): Viewer {
  const organiser = season.organisers[person.id];
  const own = seatHeldBy(season, person.id);
  const commanded = Object.entries(season.neutrals)
    .filter(([, neutral]) => neutral.commander?.id === person.id)
    .map(([seat]) => seat);
  return {
    seats: own ? [own.id, ...commanded] : commanded,
    organiser: organiser !== undefined || person.owner === true,
    seesSecrets: organiser?.blind === false,
  };
}

/** Everyone with something to do in it. */
export function peopleIn(season: Season): string[] {
  const commanders = pendingBattles(season).flatMap((battle) =>
    battle.sides.map((side) => season.neutrals[side]?.commander?.id),
  );
  const players = Object.values(season.seats).map((seat) => seat.person);
  const everyone = [...Object.keys(season.organisers), ...players, ...commanders];
  return [...new Set(everyone.filter((person) => typeof person === 'string'))];
}

/** CLUB-1: two players may share a name, so the later one is numbered. */
function distinctName(season: Season, wanted: string, forSeat?: SeatId): string {
  const others = Object.values(season.seats).filter((seat) => seat.id !== forSeat);
  const taken = new Set(others.map((seat) => seat.name.toLowerCase()));
  let name = wanted;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted} (${number})`;
  return name;
}

const BOTS_MARK = ' (bot)';

/** CLUB-24: the mark is part of the name, so it goes wherever that does. */
export function botsName(season: Season, wanted: string, forSeat?: SeatId): string {
  const plain = wanted.replaceAll(BOTS_MARK, '').slice(0, 28);
  return distinctName(season, `${plain}${BOTS_MARK}`, forSeat);
}

function whyNoSeat(season: Season): Reason | undefined {
  if (season.status === 'finished') return reason('finished', 'This has finished.');
  const { mostPlayers } = formatOf(season);
  if (Object.keys(season.seats).length < mostPlayers) return undefined;
  return reason('full', `There is room for ${mostPlayers} players at most.`);
}

/** CLUB-1: why the invitation would turn a newcomer away. */
export function whyNotJoin(season: Season): Reason | undefined {
  if (season.status !== 'running' || formatOf(season).takesLatecomers) return whyNoSeat(season);
  return reason(
    'started',
    'This has already started. Ask the organiser to restore your seat or, if you are new, to add you.',
    'CLUB-1',
  );
}

export function addSeat(play: SeasonPlay, wanted: string, person: string | null, bot?: true): void {
  const { state } = play;
  const colours = new Set(Object.values(state.seats).map((seat) => seat.colour));
  const why = whyNoSeat(state);
  if (why) throw new Refusal(why);
  let colour = 0;
  while (colours.has(colour)) colour++;
  const seat = `p${state.seatsMade + 1}`;
  const name = (bot ? botsName : distinctName)(state, wanted);
  play.announce({ type: 'seat-added', seat, name, colour, person, ...(bot && { bot }) });
}

/** CLUB-2: an organiser who takes a seat goes blind. */
function blindfold(play: SeasonPlay, person: string): void {
  const organiser = play.state.organisers[person];
  if (organiser?.blind !== false) return;
  play.announce({
    type: 'organiser-set',
    person,
    name: organiser.name,
    blind: true,
    appointed: false,
  });
}

function seatNewcomer(play: SeasonPlay): void {
  const person = must(play.person, 'person');
  if (seatHeldBy(play.state, person.id)) return;
  addSeat(play, person.name, person.id);
  blindfold(play, person.id);
}

export const seatCommands = {
  /** By invitation. */
  join: seasonCommand({
    by: 'host',
    args: z.object({}),
    run(play) {
      const seated = seatHeldBy(play.state, must(play.person, 'person').id);
      const why = !seated && whyNotJoin(play.state);
      if (why) throw new Refusal(why);
      seatNewcomer(play);
    },
  }),

  'play-too': seasonCommand({ by: 'organiser', args: z.object({}), run: seatNewcomer }),

  /** A late player, or one who plays on paper. */
  'add-seat': seasonCommand({
    by: 'organiser',
    args: z.object({ name: playerName }),
    run: (play, { name }) => addSeat(play, name, null),
  }),

  'remove-seat': seasonCommand({
    by: 'organiser',
    args: z.object({ seat: key }),
    run(play, { seat }) {
      const { name } = seatOf(play.state, seat);
      if (play.state.status !== 'signing-up') {
        refuse(
          'started',
          `Play has begun. Mark ${name} as away, or hand the seat on, to a person or a bot.`,
          'CLUB-1',
        );
      }
      play.announce({ type: 'seat-removed', seat, name });
    },
  }),

  'rename-seat': seasonCommand({
    by: 'seat',
    args: z.object({ seat: key, name: playerName }),
    run(play, { seat, name }) {
      const { name: from, bot } = seatOf(play.state, seat);
      play.announce({
        type: 'seat-renamed',
        seat,
        from,
        name: (bot ? botsName : distinctName)(play.state, name, seat),
      });
    },
  }),

  'set-away': seasonCommand({
    by: 'seat',
    args: z.object({ seat: key, away: z.boolean() }),
    run(play, { seat, away }) {
      if (seatOf(play.state, seat).away !== away) play.announce({ type: 'away-set', seat, away });
    },
  }),

  /** Such a link lets its bearer read the seat's secrets, so everyone is told that it exists. */
  'note-seat-link': seasonCommand({
    by: 'organiser',
    args: z.object({ seat: key }),
    run: (play, { seat }) =>
      play.announce({ type: 'seat-link-made', seat: seatOf(play.state, seat).id }),
  }),

  /** By a seat's link. */
  'take-seat': seasonCommand({
    by: 'host',
    args: z.object({ seat: key }),
    run(play, { seat }) {
      const person = must(play.person, 'person');
      const from = seatOf(play.state, seat).name;
      const held = seatHeldBy(play.state, person.id);
      if (held?.id === seat) return;
      if (held)
        refuse(
          'seated',
          `You already play as ${held.name}. This link is for somebody else.`,
          'CLUB-1',
        );
      const name = distinctName(play.state, person.name, seat);
      play.announce({ type: 'seat-handed-over', seat, from, name, person: person.id });
      blindfold(play, person.id);
    },
  }),
};
