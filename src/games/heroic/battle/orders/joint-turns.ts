import { pileIn } from '../../../../battle/assault/aftermath.ts';
import { closeCombat, combat, combatOf } from '../../../../battle/assault/combat.ts';
import { canAct } from '../../../../battle/deeds.ts';
import type { Field, Moments, Referee } from '../../../../battle/field.ts';
import { armyOf } from '../../../../battle/lobby/seats.ts';
import { clearConceded, judge } from '../../../../battle/missions/ending.ts';
import { heavyLosses } from '../../../../battle/morale/morale.ts';
import { procedure, reach, task } from '../../../../battle/procedure.ts';
import { rollOff } from '../../../../battle/rolls.ts';
import { type Battle, type Phase, type Seat, unitOf } from '../../../../battle/state/battle.ts';
import { isLocked, isMarked, type SideId, type UnitId } from '../../../../battle/state/unit.ts';
import { seatsToAct } from '../../../../battle/turn/sequence.ts';
import type { Frame } from '../../../../kernel/frame.ts';
import { must } from '../../../../kernel/refusal.ts';
import { ORDERS, type Order } from '../papers.ts';
import { gather, scatteredSquads } from '../parts.ts';
import { ACTING, NONE, WAVE } from './obeying.ts';
import { openOrders, yetToSeal } from './sealing.ts';

/** HERO-17: the semi-simultaneous turn. */

/** Ruling: those that charge run once the shooting is over. */
const WAVES: Record<Phase, Order[]> = {
  movement: ['charge', 'advance'],
  shooting: ['hold-and-fire', 'advance', 'charge'],
  assault: ['charge', 'advance'],
};

function activate(referee: Referee, side: SideId): void {
  if (side !== referee.battle.active) referee.announce({ type: 'activated', side });
}

function tally(referee: Referee, name: string, count: number): void {
  if (referee.battle.tallies[name] !== count) referee.announce({ type: 'tallied', name, count });
}

/** A moment, as one side's own. What it does for all sides at once is done for the first alone. */
const reachFor = task<{ side: SideId; moment: keyof Moments }>(
  'reach-for',
  (referee, { side, moment }) => {
    activate(referee, side);
    for (const rule of referee.rules.on[moment]) {
      if (rule === closeCombat && moment === 'phaseCloses') continue;
      if (rule === heavyLosses && side !== referee.battle.order[0]) continue;
      referee.queue(...(rule[moment]?.(referee) ?? []));
    }
  },
);

function forEachSide({ order }: Battle, moment: keyof Moments): Frame[] {
  return order.map((side) => reachFor({ side, moment }));
}

/** Those of a side that have not passed, and have a unit that can act. */
function ableSeats({ battle: actual, rules, ground }: Field, active: SideId): Seat[] {
  const battle = { ...actual, active };
  return seatsToAct(battle).filter((seat) =>
    armyOf(battle, seat).some((unit) => canAct({ battle, rules, ground }, unit)),
  );
}

/** A heroic squad has one go for all its models. */
function goIsOver(field: Field): boolean {
  const { tallies, units, active } = field.battle;
  const acting = tallies[ACTING] ?? NONE;
  if (ableSeats(field, active).length === 0) return true;
  return acting !== NONE && !units.some((unit) => unit.partOf === acting && canAct(field, unit));
}

/** It remembers the units that have fought. */
const allCombats = procedure<UnitId[]>('all-combats', {
  react(referee) {
    const assaulted = referee.battle.units.filter((unit) => isMarked(unit, 'assaulted'));
    referee.queue(...assaulted.map(({ id }) => pileIn(id)));
    return { go: 'next' };
  },
  next({ battle }, fought) {
    const unit = battle.units.find((each) => isLocked(each) && !fought.includes(each.id));
    if (!unit) return 'done';
    const due = combatOf(battle, unit);
    return {
      go: 'next',
      locals: [...fought, ...due.sides.map((each) => each.unit)],
      call: combat(due),
    };
  },
});

interface Alternating {
  phase: Phase;
  /** The orders whose units have yet to act. */
  waves?: Order[];
  /** The side that had the last go. */
  last?: SideId;
}

/** Players answer the ordinary phase prompt. To be done is to pass for the rest of the wave. */
const jointPhase = procedure<Alternating>('joint-phase', {
  begin(referee, { phase }) {
    clearConceded(referee);
    if (judge(referee)) return 'done';
    referee.announce({ type: 'phase-began', phase });
    referee.queue(...forEachSide(referee.battle, 'phaseStarts'));
    return { go: 'wave', locals: { phase, waves: WAVES[phase] } };
  },

  wave(referee, { phase, waves: [wave, ...waves] = [] }) {
    tally(referee, WAVE, wave ? ORDERS.indexOf(wave) : NONE);
    if (referee.battle.ready.length > 0) referee.announce({ type: 'unready' });
    return { go: wave ? 'pass' : 'close', locals: { phase, waves } };
  },

  pass(referee, locals) {
    const { battle } = referee;
    const { order } = battle;
    tally(referee, ACTING, NONE);
    // HERO-12: the enemy's go is next, and they shoot at the squad.
    for (const id of scatteredSquads(battle)) gather(referee, unitOf(battle, id));
    const next = order.indexOf(locals.last ?? NONE) + 1;
    const side = [...order.slice(next), ...order.slice(0, next)].find(
      (each) => ableSeats(referee, each).length > 0,
    );
    if (side === undefined) return { go: 'wave' };
    activate(referee, side);
    const able = ableSeats(referee, side);
    for (const seat of seatsToAct(battle))
      if (!able.includes(seat)) referee.announce({ type: 'ready', seat: seat.id });
    return { go: 'act', locals: { ...locals, last: side } };
  },

  act(referee) {
    if (judge(referee)) return 'done';
    return goIsOver(referee) ? { go: 'pass' } : 'wait';
  },

  close(referee, { phase }) {
    referee.queue(...forEachSide(referee.battle, 'phaseCloses'));
    if (phase === 'assault') referee.queue(allCombats([]));
    return { go: 'end' };
  },

  end(referee, { phase }) {
    if (judge(referee)) return 'done';
    // Characters join their own side's units. Nothing else at a phase's end goes by whose turn it is.
    referee.queue(
      ...forEachSide(referee.battle, 'phaseEnds').slice(0, phase === 'movement' ? undefined : 1),
    );
    return 'done';
  },
});

export const jointTurns = procedure('joint-turns', {
  begin(referee) {
    const { battle } = referee;
    if (judge(referee)) return 'done';
    const side = must(battle.order[0], 'side');
    referee.announce({ type: 'turn-began', turn: battle.turn + 1, side, shared: true });
    referee.announce({ type: 'unready' });
    tally(referee, WAVE, NONE);
    reach(referee, 'gameTurnStarts');
    referee.queue(...forEachSide(battle, 'turnStarts'));
    return { go: 'seal' };
  },

  seal(referee) {
    if (judge(referee)) return 'done';
    if (yetToSeal(referee.battle).length > 0) return 'wait';
    openOrders(referee);
    return { go: 'initiative' };
  },

  initiative(referee) {
    const sides = referee.battle.sides.map(({ id }) => id);
    referee.announce({
      type: 'order-set',
      order: rollOff(referee, sides, 'for initiative', 'HERO-17'),
    });
    const phases: Phase[] = ['movement', 'shooting', 'assault'];
    referee.queue(
      ...phases.map((phase) => jointPhase({ phase })),
      ...forEachSide(referee.battle, 'turnEnds'),
    );
    return { go: 'end' };
  },

  end(referee) {
    if (!judge(referee)) reach(referee, 'gameTurnEnds');
    return { go: 'begin' };
  },
});

export const SHARED_TURN = [jointTurns, jointPhase, reachFor, allCombats];
