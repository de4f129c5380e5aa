import { z } from 'zod';
import type { SeatId } from '../../kernel/audience.ts';
import type { Scene } from '../../kernel/cases/dialect.ts';
import type { Action } from '../../kernel/dispatch.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Fixture } from '../season.ts';
import type { SeasonView } from '../view.ts';

export const name = z.union([z.string(), z.number()], 'needs a name').transform(String);
export const nothing = z.undefined('takes nothing after it');

/** What a case calls a battle's neutral army. */
const NEUTRAL = 'guard';

export function seatNamed({ seats }: SeasonView, wanted: string): SeatId {
  const seat = Object.values(seats).find((each) => each.name === wanted);
  return seat?.id ?? refuse('bad-case', `There is no player called "${wanted}".`);
}

export function sideNamed(view: SeasonView, battle: Fixture, wanted: string): SeatId {
  const side = battle.sides.find((seat) => sideName(view, seat) === wanted);
  return side ?? refuse('bad-case', `${wanted} is not in ${battle.title}.`);
}

export function sideName({ seats }: SeasonView, seat: SeatId): string {
  return seats[seat]?.name ?? NEUTRAL;
}

/** The seat that a step is taken for: in a battle, that may be the army that they command. */
export function actingSeat({ proxy, viewer }: Scene<unknown>, battle?: Fixture): SeatId {
  const side = viewer.seats.find((seat) => battle?.sides.includes(seat));
  const seat = proxy ?? side ?? viewer.seats[0];
  return seat ?? refuse('bad-case', 'They are not a player. Say "for:" whom they act.');
}

/** A command that one side of a battle gives. */
export function asSide(type: string, scene: Scene<unknown>, battle: Fixture): Action {
  return { type, battle: battle.id, seat: actingSeat(scene, battle) };
}
