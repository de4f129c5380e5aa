import { series } from '../../forces/checks/wording.ts';
import { allOf, mapped, only } from '../../kernel/arrays.ts';
import { askWhich, wantsAsking } from '../asking.ts';
import { foughtByHand } from '../companion/fought-by-hand.ts';
import type { Referee, Rule } from '../field.ts';
import { endRound, procedure } from '../procedure.ts';
import { type Battle, unitOf } from '../state/battle.ts';
import { isLocked, isMarked, type Unit, type UnitId } from '../state/unit.ts';
import { sortedBy } from '../table/moves/nearness.ts';
import { canLock, ownModels } from '../units.ts';
import { type Hits, type Lot, suffer } from '../wounds/hits.ts';
import {
  consolidate,
  consolidation,
  holdOrBreak,
  isPiledIn,
  pileIn,
  sweepingAdvance,
} from './aftermath.ts';
import { type Combatant, combatantsIn, type Result, resultOf, standing } from './result.ts';
import { divided, rollStrikes, type Strikers, strikersOf } from './strikers.ts';
import { haltedWalkers, noteHaltedWalkers } from './strikes.ts';

export interface Combat extends Partial<Omit<Result, 'text'>> {
  sides: readonly Combatant[];
  /** Those yet to strike. */
  strikers?: Strikers[];
}

export function activeFirst({ active }: Battle, units: readonly Unit[]): readonly Unit[] {
  return sortedBy(units, ({ side }) => (side === active ? 0 : 1));
}

function closeIn(referee: Referee, units: readonly Unit[]): void {
  for (const { id } of units) referee.queue(pileIn(id));
}

/** CLUB-13: whoever the players do not name has no part in the result. */
function asTold(sides: readonly Combatant[], told: readonly Combatant[]): Combatant[] {
  const unnamed = sides.filter((each) => !told.some(({ unit }) => unit === each.unit));
  return [...told, ...unnamed.map((each) => ({ ...each, aside: true }))];
}

/** All that falls on one target is resolved together. */
function addBlows(battle: Battle, struck: Hits[], { unit, target }: Strikers, lot: Lot): void {
  const earlier = struck.find((hits) => hits.target === target);
  if (earlier) {
    earlier.lots.push(lot);
    return;
  }
  const own = mapped(ownModels(battle, unitOf(battle, target)), ({ id }) => id);
  struck.push({ by: unit, target, only: own, lots: [lot] });
}

/** One round of one combat. */
export const combat = procedure<Combat>('combat', {
  engage(referee, { sides }) {
    const told = foughtByHand(referee.battle, sides);
    if (told) return { go: 'result', locals: { sides: asTold(sides, told) } };
    const strikers = allOf(standing(referee.battle, sides), (unit) => strikersOf(referee, unit));
    return { go: 'strike', locals: { sides, strikers } };
  },

  strike(referee, { sides, strikers = [] }) {
    const { battle } = referee;
    if (strikers.length === 0) return { go: 'result' };
    const step = strikers.reduce((highest, { strike }) => Math.max(highest, strike.initiative), 0);
    const due = mapped(
      only(strikers, ({ strike }) => strike.initiative === step),
      (each) => divided(referee, each),
    );
    // All roll to hit before any is wounded, as equal Initiative is simultaneous.
    const struck: Hits[] = [];
    for (const { now } of due) {
      for (const each of now) {
        const lot = rollStrikes(referee, each);
        if (lot) addBlows(battle, struck, each, lot);
      }
    }
    for (const hits of struck) referee.queue(suffer(battle, hits));
    const left = allOf(due, ({ held }) => held);
    for (const each of strikers) if (each.strike.initiative < step) left.push(each);
    return { go: left.length > 0 ? 'strike' : 'result', locals: { sides, strikers: left } };
  },

  result(referee, locals) {
    const { battle } = referee;
    for (const unit of standing(battle, locals.sides)) {
      if (!canLock(battle, unit)) referee.announce({ type: 'disengaged', unit: unit.id });
    }
    const sides = only(locals.sides, ({ aside }) => !aside);
    if (sides.length === 0) {
      endRound(referee, locals.sides);
      return 'done';
    }
    const { text, winners, defeats } = resultOf(battle, sides);
    referee.announce({ type: 'remarked', text, rule: 'CORE-47' });
    for (const defeat of defeats) referee.queue(holdOrBreak(defeat));
    endRound(referee, locals.sides);
    return { go: defeats.length > 0 ? 'sweep' : 'pile-in', locals: { sides, winners, defeats } };
  },

  sweep(referee, { sides, winners = [], defeats = [] }) {
    const { battle } = referee;
    const broken = defeats.filter(({ unit }) => isMarked(unitOf(battle, unit), 'routed'));
    if (broken.length === 0) return { go: 'pile-in' };
    const routed = broken.map(({ unit }) => unit);
    const free = standing(battle, sides)
      .filter(({ side, foes }) => winners.includes(side) && foes.every((id) => routed.includes(id)))
      .map(({ id }) => id);
    referee.queue(...broken.map(({ unit, margin }) => sweepingAdvance({ unit, margin, free })));
    return { go: 'pile-in' };
  },

  'pile-in'(referee, { sides }) {
    const { battle } = referee;
    const locked = only(standing(battle, sides), isLocked);
    if (!locked.every((unit) => isPiledIn(battle, unit)))
      closeIn(referee, activeFirst(battle, locked));
    return { go: 'part' };
  },

  /** Ruling: units that piling in has not brought together are no longer locked. */
  part(referee, { sides, winners = [] }) {
    const { battle, ground } = referee;
    const units = standing(battle, sides);
    for (const unit of only(units, isLocked)) {
      const touching = ground.touching(battle, unit);
      for (const foe of unit.foes) {
        if (!touching.includes(foe)) referee.announce({ type: 'disengaged', unit: unit.id, foe });
      }
    }
    for (const unit of units) {
      if (winners.includes(unit.side) && !isLocked(unit)) referee.queue(consolidate(unit.id));
    }
    return 'done';
  },
});

/** The unit, and all that are engaged with it, directly or through others. */
function tangledWith(battle: Battle, first: Unit): Unit[] {
  const units = [first];
  for (const unit of units) {
    for (const id of unit.foes) {
      const foe = unitOf(battle, id);
      if (!units.includes(foe)) units.push(foe);
    }
  }
  return units;
}

export function combatOf(battle: Battle, first: Unit): Combat {
  return { sides: allOf(tangledWith(battle, first), (unit) => combatantsIn(battle, unit)) };
}

/** STAR-37: a combat is fought only in the Assault phase of a side that is in it. */
export function fightsThisTurn(battle: Battle, unit: Unit): boolean {
  return isLocked(unit) && tangledWith(battle, unit).some(({ side }) => side === battle.active);
}

/** Only the first, unless the player wants to choose among them. */
function stillToFight(battle: Battle, fought: readonly UnitId[]): Combat[] {
  let seen = fought;
  const due: Combat[] = [];
  for (const unit of battle.units) {
    if (unit.side !== battle.active || !isLocked(unit) || seen.includes(unit.id)) continue;
    const next = combatOf(battle, unit);
    due.push(next);
    if (!wantsAsking(battle, battle.active, 'melee-targets')) break;
    seen = [...seen, ...next.sides.map(({ unit }) => unit)];
  }
  return due;
}

/** CORE-39. It remembers the units that have fought. */
const combats = procedure<UnitId[]>('combats', {
  react(referee) {
    const assaulted = referee.battle.units.filter((unit) => isMarked(unit, 'assaulted'));
    if (!assaulted.every((unit) => isPiledIn(referee.battle, unit))) closeIn(referee, assaulted);
    return { go: 'next' };
  },

  next({ battle }, fought) {
    const question = {
      side: battle.active,
      title: 'Which combat is fought next?',
      rule: 'CORE-39',
      routine: 'melee-targets',
    } as const;
    const next = askWhich(battle, question, stillToFight(battle, fought), ({ sides }) => ({
      label: series(sides.map(({ unit }) => unitOf(battle, unit).name)),
      unit: sides[0]?.unit,
    }));
    if (!next) return 'done';
    const locals = [...fought, ...mapped(next.sides, ({ unit }) => unit)];
    return { go: 'next', locals, call: combat(next) };
  },
});

export const closeCombat: Rule = {
  id: 'CORE-43',
  name: 'Close combat',
  procedures: [
    combats,
    combat,
    noteHaltedWalkers,
    pileIn,
    holdOrBreak,
    sweepingAdvance,
    consolidate,
    consolidation,
  ],
  phaseStarts: ({ battle }) =>
    battle.phase === 'assault' && haltedWalkers(battle).length > 0
      ? [noteHaltedWalkers()]
      : undefined,
  phaseCloses: ({ battle }) =>
    battle.phase === 'assault' && battle.units.some(isLocked) ? [combats([])] : undefined,
};
