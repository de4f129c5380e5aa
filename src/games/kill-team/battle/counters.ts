import type { Field, Referee, Rule } from '../../../battle/field.ts';
import { against } from '../../../battle/forbidding.ts';
import { distance, isWithin } from '../../../battle/geometry/point.ts';
import { mark } from '../../../battle/marks.ts';
import { task } from '../../../battle/procedure.ts';
import { type Battle, type Marker, unitOf } from '../../../battle/state/battle.ts';
import { EDGES } from '../../../battle/state/places.ts';
import {
  isLocked,
  isMarked,
  type SideId,
  type Unit,
  type UnitId,
} from '../../../battle/state/unit.ts';
import { onEdge } from '../../../battle/table/edges.ts';
import type { Fact, Offer } from '../../../battle/terms.ts';
import { isVehicle } from '../../../battle/units.ts';
import type { Frame } from '../../../kernel/frame.ts';
import { must } from '../../../kernel/refusal.ts';
import { askWho, bearerOf, burdenOf, loosed, porters, takeUp } from './burdens.ts';
import { cornerOf } from './set-up.ts';
import { modelOf } from './singles.ts';

export const EXIT_WIDTH = 9;
/** In inches: a finger on a phone cannot do better. */
const TOUCHING = 0.1;

/** Those still in play. */
export function countersOf({ markers }: Battle): Marker[] {
  return markers.filter(({ look }) => look === 'counter');
}

export function securedBy({ tallies }: Battle, side: SideId): number {
  return tallies[`secured:${side}`] ?? 0;
}

function counterOf(battle: Battle, id: string): Marker {
  return must(
    countersOf(battle).find((counter) => counter.id === id),
    'counter',
  );
}

function stoop(referee: Referee, unit: Unit, counter: Marker): void {
  takeUp(referee, unit, counter);
  mark(referee, unit, '_stooped', 'turn-end');
  const text = `picked up ${counter.name}`;
  referee.announce({ type: 'remarked', unit: unit.id, text, rule: 'KT-23' });
}

const pickUp = task<{ unit: UnitId; counter: string }>('pick-up', (referee, { unit, counter }) =>
  stoop(referee, unitOf(referee.battle, unit), counterOf(referee.battle, counter)),
);

const pickUpByHand = task<{ side: SideId; counter: string }>(
  'pick-up-by-hand',
  (referee, { side, counter: id }) => {
    const counter = counterOf(referee.battle, id);
    const unit = askWho(referee.battle, side, `Who picked up ${counter.name}?`, 'KT-23');
    if (unit) stoop(referee, unit, counter);
  },
);

/** KT-25. */
const drop = task<string>('drop-counter', (referee, id) => {
  const counter = counterOf(referee.battle, id);
  const text = `dropped ${counter.name}`;
  referee.announce({ type: 'remarked', unit: counter.heldBy, text, rule: 'KT-25' });
  referee.announce({ type: 'marker-set', marker: loosed(referee.battle, counter) });
});

/** KT-26. */
const carryOff = task<string>('carry-off', (referee, id) => {
  const { battle } = referee;
  const counter = counterOf(battle, id);
  const unit = must(bearerOf(battle, counter), 'carrier');
  const side = must(unit.side, 'side');
  referee.announce({ type: 'marker-removed', id });
  referee.announce({ type: 'disengaged', unit: unit.id });
  referee.announce({ type: 'sent', unit: unit.id, where: 'away' });
  referee.announce({
    type: 'tallied',
    name: `secured:${side}`,
    count: securedBy(battle, side) + 1,
  });
  const text = `left the table with ${counter.name}, which is secured`;
  referee.announce({ type: 'remarked', unit: unit.id, text, rule: 'KT-26' });
});

function isAtExit(battle: Battle, unit: Unit): boolean {
  const [model, corner] = [modelOf(unit), cornerOf(battle, must(unit.side, 'side'))];
  return EDGES.some((edge) => {
    const brink = onEdge(battle.table, edge, model);
    const touches = distance(model, brink) <= model.radius + TOUCHING;
    return touches && isWithin(distance(brink, corner), EXIT_WIDTH);
  });
}

/** Ruling: a carrier leaves as soon as its player has brought it to the edge, but not by fleeing. */
function departures({ battle }: Field): Frame[] | undefined {
  if (battle.table.real) return undefined;
  return countersOf(battle).flatMap((counter) => {
    const unit = counter.side === battle.active ? bearerOf(battle, counter) : undefined;
    const leaves = unit && !unit.fallingBack && !isLocked(unit) && isAtExit(battle, unit);
    return leaves ? carryOff(counter.id) : [];
  });
}

function whyNotStoop(battle: Battle, unit: Unit): string | undefined {
  if (isVehicle(battle, unit)) return 'A vehicle cannot pick up a counter.';
  if (burdenOf(battle, unit)) return `${unit.name} is carrying one already.`;
  if (isMarked(unit, 'shot') || isMarked(unit, 'ran'))
    return `${unit.name} has shot or run, so must wait until its next turn.`;
  return undefined;
}

/** Ruling: it does so before the Assault phase, so one that slays a carrier there must wait (KT-25). */
function offersTo({ battle }: Field, unit: Unit): Offer[] | undefined {
  if (battle.table.real || battle.phase === 'assault' || unit.where !== 'table') return undefined;
  const model = modelOf(unit);
  return countersOf(battle)
    .filter(({ heldBy }) => heldBy === undefined)
    .filter((counter) => distance(model, counter) <= model.radius + counter.radius + TOUCHING)
    .map(({ id, name }) => ({
      id: `pick-up-${id}`,
      label: `Pick up ${name}`,
      about: `${unit.name} can pick up ${name}, and then does nothing else this turn.`,
      rule: 'KT-23',
      pressing: true,
      barred: whyNotStoop(battle, unit),
      begin: () => pickUp({ unit: unit.id, counter: id }),
    }));
}

function factsAbout(battle: Battle, counter: Marker): Fact[] {
  const { id, name: group } = counter;
  const bearer = bearerOf(battle, counter);
  const dropped = { id: `${id}:dropped`, group, begin: () => drop(id) };
  if (bearer) {
    const side = bearer.side ?? undefined;
    const label = `${bearer.name} carries it off`;
    return [
      { id: `${id}:secured`, group, label, side, begin: () => carryOff(id) },
      { ...dropped, label: 'Dropped' },
    ];
  }
  return battle.sides
    .filter((side) => porters(battle, side.id).length > 0)
    .map(({ id: side, name }) => ({
      id: `${id}:${side}`,
      group,
      label: `${name} picks it up`,
      side,
      begin: () => pickUpByHand({ side, counter: id }),
    }));
}

export const carryingCounters: Rule = {
  id: 'KT-23',
  name: 'Carrying counters',
  procedures: [pickUp, pickUpByHand, drop, carryOff],
  offers: offersTo,
  // Ruling: picking it up ends its move, and a run is part of the shooting that it gives up.
  forbids: against(['move', 'run', 'shoot', 'assault'], (_field: Field, unit: Unit) =>
    isMarked(unit, '_stooped') ? 'it picked up a counter this turn' : undefined,
  ),
  destroyed({ battle }, unit) {
    const counter = burdenOf(battle, unit);
    return counter && [drop(counter.id)];
  },
  acted: departures,
  moved: (field, _unit, gait) => (gait === 'adjusts' ? departures(field) : undefined),
  facts: ({ battle }) =>
    battle.turn > 0 ? countersOf(battle).flatMap((each) => factsAbout(battle, each)) : undefined,
};
