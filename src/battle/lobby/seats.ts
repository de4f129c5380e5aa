import type { Person, SeatId, Viewer } from '../../kernel/audience.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Battle, Seat } from '../state/battle.ts';
import type { Unit } from '../state/unit.ts';

/** What a seat is called until somebody takes it. */
export const OPEN_SEAT = 'Open seat';

/** The id of a battle's seat, counting from 0 through every side's. */
export function seatAt(place: number): SeatId {
  return `p${place + 1}`;
}

export function botName(bot: string): string {
  return `${bot.charAt(0).toUpperCase()}${bot.slice(1)} bot`;
}

/** CLUB-1: of two with one name, the later is numbered. */
export function distinctName(wanted: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map(({ name }) => name.toLowerCase()));
  let name = wanted;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted} (${number})`;
  return name;
}

export function seatOf({ seats }: Battle, id: SeatId): Seat {
  return seats.find((seat) => seat.id === id) ?? refuse('not-found', 'There is no such seat.');
}

export function isOpen({ person, bot }: Seat): boolean {
  return person === null && !bot;
}

/** Its own units, and those that its side shares. */
export function armyOf({ units }: Battle, { id, side }: Seat): Unit[] {
  return units.filter((unit) => unit.side === side && (unit.seat ?? id) === id);
}

/** Whether it is theirs, even if a bot is playing it for them. */
export function holdsASeat({ seats }: Battle, person: Pick<Person, 'id'>): boolean {
  return seats.some((seat) => seat.person === person.id);
}

export function isGameMaster({ gameMaster, founder }: Battle, person: Pick<Person, 'id'>): boolean {
  return gameMaster === true && founder.id === person.id;
}

/** Nobody who plays is an organiser, but for a game master, so that nobody can move an opponent's models. */
export function viewerOf(battle: Battle, person: Person): Viewer {
  // CLUB-13: whoever has the phone at a real table enters everything.
  const atTable = battle.table.real && peopleIn(battle).includes(person.id);
  const played = battle.seats.filter((seat) => (atTable || seat.person === person.id) && !seat.bot);
  const seats = played.map(({ id }) => id);
  if (!battle.gameMaster) {
    const hasOffice =
      person.owner === true || battle.origin?.organisers?.includes(person.id) === true;
    const organiser = hasOffice && !holdsASeat(battle, person);
    return { seats, organiser, seesSecrets: false };
  }
  const runsIt = isGameMaster(battle, person);
  const privy = battle.seats.filter((seat) => seat.person === person.id).map(({ id }) => id);
  return { seats, organiser: runsIt, seesSecrets: runsIt, privy };
}

/** Anyone may watch a battle, unless it is part of an event whose lists are secret. */
export function isAdmitted(battle: Battle, person: Person | undefined): boolean {
  const onlookers = battle.origin?.onlookers;
  if (!onlookers) return true;
  return person !== undefined && (holdsASeat(battle, person) || onlookers.includes(person.id));
}

/** Whether they have a say in the terrain, the invitations and the seats that nobody holds. */
export function mayArrange(battle: Battle, person: Person): boolean {
  if (person.owner === true || battle.founder.id === person.id) return true;
  return !battle.gameMaster && holdsASeat(battle, person);
}

/** CLUB-25: a bot agrees to anything, so in an event its opponent does not pick the ground. */
export function mayChangeTerrain(battle: Battle, person: Person): boolean {
  const facesBot = holdsASeat(battle, person) && battle.seats.some(({ bot }) => bot);
  return mayArrange(battle, person) && !(battle.origin && facesBot);
}

/** A seat comes with its secrets, so under a game master a player keeps to one side. */
export function maySitIn(battle: Battle, person: Person, { side }: Seat): boolean {
  if (!battle.gameMaster || isGameMaster(battle, person)) return true;
  return battle.seats.every((seat) => seat.person !== person.id || seat.side === side);
}

/** Whether they may choose a seat's army, hand it over or give it to a bot. */
export function mayDisposeOf(battle: Battle, person: Person, seat: Seat): boolean {
  // CLUB-25: in an event, nobody picks their own enemy.
  if (seat.person === null && !(seat.bot && battle.origin)) return mayArrange(battle, person);
  return seat.person === person.id || viewerOf(battle, person).organiser;
}

export function peopleIn({ founder, seats }: Battle): string[] {
  return [...new Set([founder.id, ...seats.flatMap(({ person }) => person ?? [])])];
}

/** CLUB-25: an event's battle cannot be deleted and begun again, even against a bot. */
export function isOnRecord({ origin, demo, stage }: Battle): boolean {
  return origin !== undefined && !demo && stage !== 'mustering';
}

/** It is one person's own affair: a game against bots, or on one device. */
export function isSolo(battle: Battle): boolean {
  return peopleIn(battle).length === 1 && !battle.seats.some(isOpen);
}
