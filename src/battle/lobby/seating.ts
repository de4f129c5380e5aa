import { z } from 'zod';
import { key } from '../../kernel/input.ts';
import { refuse } from '../../kernel/refusal.ts';
import { type Seat, seatsOf, sideOf } from '../state/battle.ts';
import { ROUTINES, type Routine } from '../state/choice.ts';
import {
  type LobbyPlay,
  lobbyCommand,
  requireMustering,
  seatToDisposeOf,
  senderOf,
  unready,
} from './lobby.ts';
import {
  botName,
  distinctName,
  holdsASeat,
  isGameMaster,
  isOpen,
  maySitIn,
  OPEN_SEAT,
  seatOf,
} from './seats.ts';

const aSeat = z.object({ seat: key });
const routine = z.enum(Object.keys(ROUTINES) as Routine[]);

/** A side that went by its seat's name goes by the new one. */
function reseat(play: LobbyPlay, seat: Seat, to: Pick<Seat, 'name' | 'person' | 'bot'>): void {
  const { state } = play;
  if (state.stage === 'finished') refuse('finished', 'This battle is over.');
  const { id, side, asks, name: was } = seat;
  const name = distinctName(
    to.name,
    state.seats.filter((other) => other.id !== id),
  );
  const keepsHabits = to.person === seat.person;
  play.announce({
    type: 'seat-changed',
    seat: { id, side, asks: keepsHabits ? asks : [], ...to, name },
  });
  const namesSide = sideOf(state, side).name === was && seatsOf(state, side)[0]?.id === id;
  if (name !== was && namesSide && !state.table.real) {
    const others = state.sides.filter((other) => other.id !== side);
    const renamed = { ...sideOf(state, side), name: distinctName(name, others) };
    play.announce({ type: 'side-changed', side: renamed });
  }
  if (state.ready.includes(id)) unready(play);
}

function seatSender(play: LobbyPlay, seat: Seat): void {
  const { id, name } = senderOf(play);
  reseat(play, seat, { name, person: id });
}

/** CLUB-1: a player who opens the link that they meant to send must not use it up. */
function requireNewcomer(play: LobbyPlay): void {
  if (!holdsASeat(play.state, senderOf(play))) return;
  refuse('seated', 'You already play in this battle. This link is for somebody else.', 'CLUB-1');
}

export const seatingCommands = {
  /** By invitation, in the first open seat. */
  join: lobbyCommand({
    by: 'host',
    args: z.object({}),
    run(play) {
      if (holdsASeat(play.state, senderOf(play))) return;
      const seat = play.state.seats.find(isOpen);
      seatSender(play, seat ?? refuse('full', 'Every seat in this battle has been taken.'));
    },
  }),

  /** By a seat's link. */
  'take-seat': lobbyCommand({
    by: 'host',
    args: aSeat,
    run(play, { seat }) {
      requireNewcomer(play);
      seatSender(play, seatOf(play.state, seat));
    },
  }),

  /** Such a link gives a seat away, so everyone is told of one that is for a seat in use. */
  'note-seat-link': lobbyCommand({
    by: 'host',
    args: aSeat,
    run(play, args) {
      const seat = seatOf(play.state, args.seat);
      if (isOpen(seat)) return;
      const text = `${senderOf(play).name} makes a link that hands over the seat of ${seat.name}.`;
      play.announce({ type: 'remarked', text, rule: 'CLUB-1' });
    },
  }),

  /** A game master's link comes with every secret, so everyone is told of that too. */
  'note-organiser-link': lobbyCommand({
    by: 'host',
    args: z.object({ person: key }),
    run(play, { person }) {
      if (!isGameMaster(play.state, { id: person })) return;
      const text = `${senderOf(play).name} makes a link that signs in as ${play.state.founder.name}, the game master.`;
      play.announce({ type: 'remarked', text, rule: 'CLUB-2' });
    },
  }),

  /** Any member of the club may. A player who does so plays both seats on one device. */
  'sit-down': lobbyCommand({
    by: 'member',
    args: aSeat,
    run(play, args) {
      const seat = seatOf(play.state, args.seat);
      if (!isOpen(seat)) refuse('taken', `${seat.name} has that seat.`);
      if (!maySitIn(play.state, senderOf(play), seat))
        refuse('seated', 'You play for another side, and that seat has secrets.');
      seatSender(play, seat);
    },
  }),

  'stand-up': lobbyCommand({
    by: 'member',
    args: aSeat,
    run(play, args) {
      const seat = seatToDisposeOf(play, args.seat);
      requireMustering(play);
      if (!isOpen(seat)) reseat(play, seat, { name: OPEN_SEAT, person: null });
    },
  }),

  /** A player's seat stays theirs to take back, which leaving out `bot` does. */
  'seat-bot': lobbyCommand({
    by: 'member',
    args: aSeat.extend({ bot: key.optional() }),
    run(play, { bot, ...args }) {
      const seat = seatToDisposeOf(play, args.seat);
      const { name, person } = seat;
      if (bot === seat.bot) return;
      if (person) return reseat(play, seat, { name, person, ...(bot && { bot }) });
      if (bot) return reseat(play, seat, { name: botName(bot), person, bot });
      if (play.state.stage !== 'mustering') {
        refuse('started', 'Nobody would be left to play that seat. Hand it over by a link.');
      }
      reseat(play, seat, { name: OPEN_SEAT, person });
    },
  }),

  /** CLUB-25: by the event's seats. Whoever opened the table gives up any that they were only minding. */
  'follow-event': lobbyCommand({
    by: 'host',
    args: z.object({ bot: key, forBots: z.array(key), holders: z.record(key, z.string()) }),
    run(play, { bot, forBots, holders }) {
      const { origin, founder, seats, stage, table } = play.state;
      for (const seat of stage === 'finished' ? [] : [...seats]) {
        const side = origin?.seats[seat.id] ?? '';
        const { name } = seat;
        const person = holders[side];
        if (forBots.includes(side) && !table.real && !seat.bot)
          reseat(play, seat, { name, person: null, bot });
        else if (person && seat.person === founder.id && !holdsASeat(play.state, { id: person }))
          reseat(play, seat, { name, person });
      }
    },
  }),

  'set-asks': lobbyCommand({
    by: 'seat',
    args: aSeat.extend({ asks: z.array(routine).max(20) }),
    run(play, { seat, asks }) {
      const changed = { ...seatOf(play.state, seat), asks: [...new Set(asks)] };
      play.announce({ type: 'seat-changed', seat: changed });
    },
  }),
};
