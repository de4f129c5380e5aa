import { must } from '../../kernel/refusal.ts';
import type { Field, Referee } from '../field.ts';
import { distance, middle, type Point, rounded } from '../geometry/point.ts';
import { mark } from '../marks.ts';
import { hasGoneToGround } from '../morale/pinning.ts';
import { type BattleProcedure, endMove, procedure } from '../procedure.ts';
import { type Trail, unitOf } from '../state/battle.ts';
import type { Gait } from '../state/events.ts';
import type { Aim } from '../state/places.ts';
import {
  isLocked,
  type ModelId,
  posesOf,
  standingAt,
  type Unit,
  type UnitId,
} from '../state/unit.ts';
import type { Stride, Way } from '../terms.ts';
import { isVehicle } from '../units.ts';
import { isHalted } from '../vehicles/condition.ts';
import { survivingUnits } from '../wounds/casualties.ts';
import { attainable, haltOf, isShutOut, type Leg, slowDown, stopShort, upTo } from './leg.ts';
import { moverOf, paceOf } from './pace.ts';
import { boggedDown, endangered, isSlowed, testDangerous } from './terrain-tests.ts';

/** How a move stood when it was halted. */
interface Progress {
  start: Point;
  covered: number;
  /** Inches further on that the halt was meant to be. It is not halted again within them. */
  passed: number;
  /** Those that have tested for dangerous terrain. */
  tested: ModelId[];
  /** The unit and its characters, who go on if it is wiped out. */
  party: UnitId[];
}

export interface MarchingOrders {
  unit: UnitId;
  aim: Aim;
  way: Way;
  /** What differs from its usual pace: a reach that has been rolled for, say. */
  stride?: Partial<Stride>;
  halted?: Progress;
}

export function compulsion(field: Field, unit: Unit, way: Way): Aim | undefined {
  for (const rule of field.rules.on.compels) {
    const aim = rule.compels(field, unit, way);
    if (aim) return aim;
  }
  return undefined;
}

function gaitOf(unit: Unit, way: Way): Gait {
  if (unit.where === 'reserve') return 'arrives';
  return way === 'run' ? 'runs' : way === 'consolidate' ? 'consolidates' : 'moves';
}

/** A run or a consolidation is not the unit's move. */
export function markMove(
  referee: Referee,
  unit: Unit,
  way: Way,
  inches: number,
  start: Point | undefined,
): void {
  if (way === 'run' || way === 'consolidate') return;
  if (referee.battle.phase === 'assault') {
    mark(referee, unit, 'jetted', 'phase-end');
    return;
  }
  mark(referee, unit, 'moved', 'own-turn', { value: rounded(inches) });
  if (way !== 'turbo-boost') return;
  const measured = start && !referee.battle.table.real;
  const straight = measured ? distance(start, middle(unit.models)) : inches;
  mark(referee, unit, 'turbo', 'own-turn', { value: rounded(straight) });
}

function intended(field: Field, orders: MarchingOrders): Leg & { compelled: boolean } {
  const { battle, ground } = field;
  const unit = moverOf(battle, unitOf(battle, orders.unit));
  const stride = paceOf(field, unit, orders.way, orders.stride);
  const compelled = compulsion(field, unit, orders.way);
  const aim = compelled ?? orders.aim;
  const plan = ground.march(battle, unit, aim, stride);
  return { unit, aim, stride, plan, compelled: compelled !== undefined };
}

function stayOff(referee: Referee, { id }: Unit): 'done' {
  referee.announce({ type: 'remarked', unit: id, text: 'had no room to arrive', rule: 'CORE-76' });
  referee.announce({ type: 'unmarked', unit: id, id: 'arriving' });
  return 'done';
}

function canGoOn(unit: Unit): boolean {
  if (unit.where !== 'table' || unit.fallingBack) return false;
  return !hasGoneToGround(unit) && !isHalted(unit) && !isLocked(unit);
}

/** CORE-59: a pivot is free, so a hull whose move must stand may still choose its facing. */
function pivotAfter({ battle }: Field, { unit, stride, plan }: Leg): Trail | undefined {
  if (battle.phase !== 'movement' || battle.table.real || !isVehicle(battle, unit))
    return undefined;
  const { entersBy: _, ...pace } = { ...stride, reach: 0 };
  const from = posesOf(standingAt(unit, plan.steps));
  return { unit: unit.id, from, pace, rolled: true, turnsOnly: true };
}

/** Any move that goes where a player says, from its terrain roll to its dangerous terrain tests. */
export const move: BattleProcedure<MarchingOrders> = procedure<MarchingOrders>('move', {
  march(referee, orders) {
    const { battle } = referee;
    const { way, halted } = orders;
    const { covered = 0, tested = [] } = halted ?? {};
    const unit = unitOf(battle, orders.unit);
    const wanted = intended(referee, orders);
    const slowed = isSlowed(wanted.stride, wanted.plan);
    const whole = slowed ? slowDown(referee, wanted, covered) : wanted;
    if (isShutOut(referee, whole)) return stayOff(referee, unit);
    const halt = haltOf(referee, whole.unit, whole.plan, covered, halted?.passed);
    const part = halt && upTo(referee, whole, halt);
    let leg = part ?? whole;

    const host = unit.where === 'joined' ? unit.host : undefined;
    if (host !== undefined) referee.announce({ type: 'left', unit: unit.id });
    const { stride } = leg;
    const testing = endangered(referee, unit, leg.plan, stride).filter(
      (id) => !tested.includes(id),
    );
    const hulls = testing.length > 0 && isVehicle(battle, unit);
    const bogged = hulls && boggedDown(referee, unit, testing);
    if (bogged && unit.models.length === 1) leg = stopShort(referee, leg);
    // Before the move is announced, so that its wounds come ahead of whatever follows the move.
    if (!hulls) testDangerous(referee, unit, testing);

    const { steps, distance: inches } = leg.plan;
    const start = halted?.start ?? (stride.entersBy ? undefined : middle(unit.models));
    const stands = testing.length > 0 || halt || halted || wanted.compelled || !battle.phase;
    const rolled = slowed || orders.stride !== undefined;
    const mayTurn = stands && !bogged && !halt && !wanted.compelled;
    const pivot = mayTurn ? pivotAfter(referee, leg) : undefined;
    const trail = stands
      ? pivot
      : { unit: unit.id, from: posesOf(unit), pace: stride, rolled, host };
    const gait = gaitOf(unit, way);
    const partWay = part && !halt.ends ? true : undefined;
    referee.announce({
      type: 'moved',
      unit: unit.id,
      gait,
      steps,
      distance: inches,
      trail,
      partWay,
    });
    if (stride.entersBy) referee.announce({ type: 'unmarked', unit: unit.id, id: 'arriving' });
    markMove(referee, unit, way, covered + inches, start);
    if (halt) referee.queue(...halt.frames);
    if (!halt || !partWay) return 'done';

    const { entersBy: _, ...onward } = { ...stride, reach: Math.max(0, stride.reach - inches) };
    const progress = {
      start: start ?? middle(unit.models),
      covered: covered + inches,
      passed: Math.max(0, halt.after - inches),
      tested: [...tested, ...testing],
      party: [...new Set(unit.models.map(({ home }) => home))],
    };
    return { go: 'resume', locals: { ...orders, aim: leg.aim, stride: onward, halted: progress } };
  },

  resume(referee, orders) {
    const { way, stride, halted } = orders;
    for (const unit of survivingUnits(referee.battle, must(halted, 'halt').party)) {
      if (canGoOn(unit)) {
        const pace = paceOf(referee, unit, way, stride);
        const aim = attainable(referee, unit, orders.aim, pace);
        referee.queue(move({ ...orders, unit: unit.id, aim }));
      } else if (unit.where === 'table') {
        endMove(referee, unit, gaitOf(unit, way));
      }
    }
    return 'done';
  },
});
