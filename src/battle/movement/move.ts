import { must, refuse } from '../../kernel/refusal.ts';
import type { Field, Referee } from '../field.ts';
import { distance, middle, rounded } from '../geometry/point.ts';
import { mark } from '../marks.ts';
import { hasGoneToGround } from '../morale/pinning.ts';
import { procedure, task } from '../procedure.ts';
import { unitOf } from '../state/battle.ts';
import type { Gait } from '../state/events.ts';
import type { Aim, Move } from '../state/places.ts';
import {
  isLocked,
  type ModelId,
  markOf,
  type Pose,
  posesOf,
  standingAt,
  type Unit,
  type UnitId,
} from '../state/unit.ts';
import type { Halt, Stride, Way } from '../terms.ts';
import { isVehicle } from '../units.ts';
import { isHalted } from '../vehicles/condition.ts';
import { moverOf, paceOf } from './pace.ts';
import { boggedDown, endangered, isSlowed, rollDifficult, testDangerous } from './terrain-tests.ts';

export interface MarchingOrders {
  unit: UnitId;
  aim: Aim;
  way: Way;
  /** What differs from its usual pace: a reach that has been rolled for, say. */
  stride?: Partial<Stride>;
  /** After a halt: how far it has come, and who has tested for dangerous terrain. */
  covered?: number;
  tested?: ModelId[];
}

/** Exact places are no use once a roll or a halt has cut the move short. */
export function toward(aim: Aim): Aim {
  return 'poses' in aim ? { to: middle(aim.poses) } : aim;
}

export function compulsion(field: Field, unit: Unit, way: Way): Aim | undefined {
  for (const rule of field.rules.on.compels) {
    const aim = rule.compels(field, unit, way);
    if (aim) return aim;
  }
  return undefined;
}

function haltOf(field: Field, unit: Unit, plan: Move, covered: number): Halt | undefined {
  const halts = field.rules.on.halts.flatMap(
    (rule) => rule.halts(field, unit, plan, covered) ?? [],
  );
  return halts.sort((one, other) => one.after - other.after)[0];
}

function gaitOf(unit: Unit, way: Way): Gait {
  if (unit.where === 'reserve') return 'arrives';
  return way === 'run' ? 'runs' : way === 'consolidate' ? 'consolidates' : 'moves';
}

/** A run or a consolidation is not the unit's move. */
function markMove(referee: Referee, unit: Unit, way: Way, inches: number, from: Pose[]): void {
  if (way === 'run' || way === 'consolidate') return;
  if (referee.battle.phase === 'assault') {
    mark(referee, unit, 'jetted', 'phase-end');
    return;
  }
  mark(referee, unit, 'moved', 'own-turn', { value: rounded(inches) });
  if (way !== 'turbo-boost') return;
  const straight = referee.battle.table.real ? inches : distance(middle(from), middle(unit.models));
  mark(referee, unit, 'turbo', 'own-turn', { value: rounded(straight) });
}

/** CORE-59: a hull that fails its test stops where the terrain begins, or where it was. */
function stopShort(
  { battle, ground }: Field,
  unit: Unit,
  aim: Aim,
  stride: Stride,
  plan: Move,
): Move {
  if (stride.flies || stride.entersBy) return plan;
  const short = ground.march(battle, unit, toward(aim), {
    ...stride,
    shunsDifficult: true,
    straight: true,
  });
  return short.difficult.length > 0 && !battle.table.real
    ? { ...short, steps: [], distance: 0 }
    : short;
}

/** Any move that goes where a player says, from its terrain roll to its dangerous terrain tests. */
export const move = procedure<MarchingOrders>('move', {
  march(referee, orders) {
    const { battle, ground } = referee;
    const { way, covered = 0, tested = [] } = orders;
    const unit = unitOf(battle, orders.unit);
    const mover = moverOf(battle, unit);
    let stride = paceOf(referee, unit, way);
    if (orders.stride) stride = { ...stride, ...orders.stride };
    const compelled = compulsion(referee, mover, way);
    let aim = compelled ?? orders.aim;
    let plan = ground.march(battle, mover, aim, stride);
    const slowed = isSlowed(stride, plan);
    if (slowed) {
      const reach = Math.max(
        0,
        rollDifficult(referee, mover, { ...stride, reach: stride.reach + covered }) - covered,
      );
      stride = { ...stride, reach, terrain: 'ignored', slowed: false };
      if (plan.distance > reach) {
        aim = toward(aim);
        plan = ground.march(battle, mover, aim, stride);
      }
    }
    if (stride.entersBy && plan.steps.length === 0 && !battle.table.real) {
      referee.announce({
        type: 'remarked',
        unit: unit.id,
        text: 'had no room to arrive',
        rule: 'CORE-76',
      });
      referee.announce({ type: 'unmarked', unit: unit.id, id: 'arriving' });
      return 'done';
    }
    const halt = haltOf(referee, mover, plan, covered);
    const goesOn = halt !== undefined && halt.after < plan.distance;
    if (goesOn) plan = ground.march(battle, mover, toward(aim), { ...stride, reach: halt.after });

    if (unit.where === 'joined') referee.announce({ type: 'left', unit: unit.id });
    const testing = endangered(referee, unit, plan, stride).filter((id) => !tested.includes(id));
    const hulls = testing.length > 0 && isVehicle(battle, unit);
    if (hulls && boggedDown(referee, unit, testing) && unit.models.length === 1) {
      plan = stopShort(referee, unit, aim, stride, plan);
    }
    const from = posesOf(unit);
    const stands = testing.length > 0 || halt || compelled || covered > 0;
    const rolled = slowed || orders.stride !== undefined || unit.where === 'reserve';
    const trail =
      stands || battle.phase === null ? undefined : { unit: unit.id, from, pace: stride, rolled };
    const { steps } = plan;
    referee.announce({
      type: 'moved',
      unit: unit.id,
      gait: gaitOf(unit, way),
      steps,
      distance: plan.distance,
      trail,
    });
    if (stride.entersBy) referee.announce({ type: 'unmarked', unit: unit.id, id: 'arriving' });
    markMove(referee, unit, way, covered + plan.distance, from);
    if (!hulls) testDangerous(referee, unit, testing);
    if (halt) referee.queue(...halt.frames);
    if (!goesOn || plan.distance === 0) return 'done';

    const gone = { covered: covered + plan.distance, tested: [...tested, ...testing] };
    const { entersBy: _, ...onward } = { ...stride, reach: stride.reach - plan.distance };
    return { go: 'resume', locals: { ...orders, aim: toward(aim), stride: onward, ...gone } };
  },

  resume({ battle }, orders) {
    const unit = unitOf(battle, orders.unit);
    const stopped = hasGoneToGround(unit) || isHalted(unit) || isLocked(unit) || unit.fallingBack;
    return unit.where !== 'table' || stopped ? 'done' : { go: 'march' };
  },
});

/** The last move ends in other places, within the reach that it had. */
export const adjust = task<Pose[]>('adjust', (referee, poses) => {
  const { battle, ground } = referee;
  const trail = battle.trail.at(-1) ?? refuse('nothing-to-adjust', 'There is no move to adjust.');
  const unit = unitOf(battle, trail.unit);
  const stride = trail.pace;
  const before = standingAt(unit, trail.from);
  const plan = ground.march(battle, before, { poses: posesOf(standingAt(unit, poses)) }, stride);
  if (
    isSlowed(stride, plan) ||
    endangered(referee, unit, plan, stride).length > 0 ||
    haltOf(referee, before, plan, 0)
  ) {
    refuse(
      'needs-a-roll',
      'That way needs a roll. Take the move back, and make it again.',
      'CORE-11',
    );
  }
  const steps = posesOf(standingAt(before, plan.steps));
  referee.announce({
    type: 'moved',
    unit: unit.id,
    gait: 'adjusts',
    steps,
    distance: plan.distance,
    trail,
  });
  if (battle.phase !== 'movement') return;
  markMove(
    referee,
    unit,
    markOf(unit, 'turbo') ? 'turbo-boost' : 'move',
    plan.distance,
    trail.from,
  );
});

export const takeBack = task('take-back', (referee) => {
  const { trail, phase } = referee.battle;
  if (trail.length === 0) refuse('nothing-to-take-back', 'There is no move to take back.');
  const { unit, rolled } = must(trail.at(-1), 'trail');
  if (rolled)
    refuse('dice-rolled', 'Dice were rolled for that move, so it stands. You can still adjust it.');
  referee.announce({ type: 'taken-back', unit });
  for (const id of phase === 'assault' ? ['jetted'] : ['moved', 'turbo']) {
    referee.announce({ type: 'unmarked', unit, id });
  }
});
