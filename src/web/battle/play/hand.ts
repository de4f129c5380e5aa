import type { Field } from '../../../battle/field.ts';
import { zoneOf } from '../../../battle/set-up/restrictions.ts';
import type { Seat } from '../../../battle/state/battle.ts';
import type { Aim } from '../../../battle/state/places.ts';
import {
  type Model,
  type ModelId,
  standingAt,
  type Unit,
  type UnitId,
} from '../../../battle/state/unit.ts';
import type { Prompt } from '../../../kernel/prompt.ts';
import { type Errand, type Plan, planOf } from './errand.ts';
import { choosing, deploying, handling } from './errands.ts';
import { type Order, ordersOf } from './orders.ts';
import { canMarch, together } from './together.ts';

/** What the player has picked so far. None of it is sent until they commit. */
export interface Hand {
  unit?: UnitId;
  /** In place of one unit, those that are to move together. */
  band?: UnitId[];
  order?: string;
  target?: UnitId;
  aim?: Aim;
  /** Whether drags take one model, and which one taps and keys move. */
  singly?: boolean;
  model?: ModelId;
  weapons?: string[];
  /** The model to centre blasts on. */
  at?: ModelId;
  /** The unit is being moved as a change by hand. */
  byHand?: boolean;
  /** The piece of terrain being looked at. */
  piece?: string;
}

/** What this page is asked, and on whose behalf. */
export interface Duty {
  field: Field;
  prompt: Prompt | undefined;
  /** Those of its seats that are asked. */
  seats: Seat[];
}

/** A hand, with all that follows from it. */
export interface Intent {
  unit?: Unit;
  orders: Order[];
  order?: Order;
  /** It may be barred. */
  target?: Unit;
  errand?: Errand;
  /** Waiting to be confirmed. */
  plan?: Plan;
  /** The unit as it is seen: as planned, or else where it stands. */
  standing?: Unit;
  singly: boolean;
  /** The model that can be turned. */
  pivot?: Model;
}

export function commands({ seats }: Duty, unit: Unit): boolean {
  return seats.some(({ id, side }) => side === unit.side && (unit.seat ?? id) === id);
}

export function waitingOf(duty: Duty): Unit[] {
  return duty.field.battle.units.filter((unit) => unit.where === 'waiting' && commands(duty, unit));
}

/** Those that can be picked to move together. */
export function marchersOf(duty: Duty): Unit[] {
  const { field, prompt } = duty;
  if (prompt?.kind !== 'phase') return [];
  return field.battle.units.filter((unit) => commands(duty, unit) && canMarch(field, unit));
}

export function toggled(band: readonly UnitId[], id: UnitId): UnitId[] {
  return band.includes(id) ? band.filter((each) => each !== id) : [...band, id];
}

function subjectOf(duty: Duty, hand: Hand): Unit | undefined {
  const { units, choice } = duty.field.battle;
  const picked = units[hand.unit ?? -1];
  if (hand.byHand) return picked;
  if (duty.prompt?.kind === 'choice') return units[choice?.unit ?? -1] ?? picked;
  return picked ?? (duty.prompt?.kind === 'deploy' ? waitingOf(duty)[0] : undefined);
}

function tasksOf(
  duty: Duty,
  hand: Hand,
  unit: Unit | undefined,
): Pick<Intent, 'orders' | 'order' | 'errand'> {
  const { field, prompt } = duty;
  const { choice } = field.battle;
  if (unit && hand.byHand) return { orders: [], errand: handling(field, unit) };
  if (choice && prompt?.kind === 'choice') return { orders: [], errand: choosing(field, choice) };
  if (hand.band) {
    const [first, ...rest] = marchersOf(duty).filter(({ id }) => hand.band?.includes(id));
    return { orders: [], errand: first && together(field, [first, ...rest]) };
  }
  if (!unit || !commands(duty, unit)) return { orders: [] };
  if (prompt?.kind === 'deploy') {
    return {
      orders: [],
      errand: deploying(field, unit, zoneOf(field.battle, field.battle.active)),
    };
  }
  const orders = prompt?.kind === 'phase' ? ordersOf(field, unit) : [];
  const order = orders.find(({ id }) => id === hand.order) ?? orders.find(({ usual }) => usual);
  return { orders, order, errand: order?.errand };
}

export function intentOf(duty: Duty, hand: Hand): Intent {
  const { units, kits, choice } = duty.field.battle;
  const unit = subjectOf(duty, hand);
  const { orders, order, errand } = tasksOf(duty, hand, unit);
  const aim = hand.aim ?? errand?.usual;
  const plan = errand && aim && planOf(errand, aim);
  const standing =
    plan?.mover && plan.steps.length > 0 ? standingAt(plan.mover, plan.steps) : errand?.standing;
  const [onlyTarget] = order?.targets?.length === 1 && !order.usual ? order.targets : [];
  const turned = standing?.models.find(({ id }) => id === hand.model) ?? standing?.models[0];
  const looks = choice && 'faces' in choice;
  const hasFront = turned && errand?.turns && (looks || kits[turned.kit]?.profile.armour);
  return {
    unit,
    orders,
    order,
    target: order?.targets && (units[hand.target ?? -1] ?? onlyTarget),
    errand,
    plan,
    standing,
    singly: errand?.singly !== undefined && (hand.singly ?? errand.singly === 'first'),
    pivot: hasFront ? turned : undefined,
  };
}

/** Whether the order has all that it needs. */
export function isReady({ order, target }: Intent): boolean {
  if (!order?.act || order.offer?.barred) return false;
  return order.targets === undefined || order.targets.some(({ id }) => id === target?.id);
}
