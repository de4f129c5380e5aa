import { must } from '../../kernel/refusal.ts';
import { areWary } from '../campaign/alliances.ts';
import type { Field, Referee, Rule } from '../field.ts';
import { isWithin } from '../geometry/point.ts';
import { mark } from '../marks.ts';
import { nerveOf, testNerve } from '../morale/nerve.ts';
import { task } from '../procedure.ts';
import { sum } from '../rolls.ts';
import { type Battle, unitOf } from '../state/battle.ts';
import { isLocked, isMarked, markOf, type Unit, type UnitId } from '../state/unit.ts';
import type { Offer } from '../terms.ts';
import { anyHas, isVehicle, unitsOf } from '../units.ts';
import { bearersIn } from './bearers.ts';
import { carryOut, couldObey, isDown, ORDERS, type OrderId } from './orders-obeyed.ts';

const RANKS = [
  { rule: 'company-orders', orders: 2, range: 12, senior: true },
  { rule: 'platoon-orders', orders: 1, range: 6, senior: false },
] as const;
type Rank = (typeof RANKS)[number];

const ORDER_IDS = Object.keys(ORDERS) as OrderId[];

export function rankOf(battle: Battle, unit: Unit): Rank | undefined {
  return RANKS.find(({ rule }) => anyHas(battle, unit, rule));
}

function hasActed(unit: Unit): boolean {
  return isMarked(unit, 'shot') || isMarked(unit, 'ran');
}

function isFree(unit: Unit): boolean {
  return unit.where === 'table' && !isLocked(unit) && !hasActed(unit);
}

function ordersGiven(officer: Unit): number {
  return markOf(officer, '_orders')?.value ?? 0;
}

function whyNoOrders(battle: Battle, officer: Unit, { senior }: Rank): string | undefined {
  const army = battle.units.filter(({ side }) => side === officer.side);
  if (army.some((unit) => isMarked(unit, '_bungled')))
    return 'A double 6 has ended all orders this turn.';
  if (army.some((unit) => hasActed(unit) && !ORDER_IDS.some((order) => isMarked(unit, order))))
    return 'Orders open the Shooting phase, and it has moved on.';
  if (senior && army.some((unit) => isMarked(unit, '_junior-spoke')))
    return "Company commanders' orders come first.";
  if (!isFree(officer) || isDown(officer)) return `${officer.name} is in no state to give orders.`;
  return undefined;
}

/** Where the range cannot be measured beforehand, any unit may be tried, once (CORE-6). */
function listeners({ battle, ground }: Field, officer: Unit, rank: Rank): Unit[] {
  const voice = bearersIn(battle, officer, rank.rule);
  const mightHear = (unit: Unit): boolean => {
    const gap = battle.settings.measuring ? ground.reckon(battle, voice, unit) : undefined;
    return isWithin(gap ?? 0, rank.range) && !isMarked(unit, `_unheard:${officer.id}`);
  };
  return unitsOf(battle, officer.side)
    .filter((unit) => isFree(unit) && !isVehicle(battle, unit) && !isMarked(unit, '_ordered'))
    .filter((unit) => unit === officer || (!areWary(battle, officer, unit) && mightHear(unit)));
}

/** The free order that a double 1 gives is used first. */
export function spendOrder(referee: Referee, officer: Unit, { senior }: Rank): void {
  if (isMarked(officer, 'inspired'))
    referee.announce({ type: 'unmarked', unit: officer.id, id: 'inspired' });
  else mark(referee, officer, '_orders', 'phase-end', { value: ordersGiven(officer) + 1 });
  if (!senior) mark(referee, officer, '_junior-spoke', 'phase-end');
}

/** Ruling: an order that does not carry is spent only where measuring is not allowed. */
function goUnheard(referee: Referee, officer: Unit, unit: Unit, rank: Rank): void {
  const text = `was too far from ${officer.name} for an order`;
  referee.announce({ type: 'remarked', unit: unit.id, text, rule: 'CORE-97' });
  mark(referee, unit, `_unheard:${officer.id}`, 'phase-end');
  if (!referee.battle.settings.measuring) spendOrder(referee, officer, rank);
}

const giveOrder = task<{ officer: UnitId; unit: UnitId; order: OrderId }>(
  'guard-order',
  (referee, { order, ...parties }) => {
    const { battle, ground } = referee;
    const [officer, unit] = [unitOf(battle, parties.officer), unitOf(battle, parties.unit)];
    const rank = must(rankOf(battle, officer), 'rank');
    const voice = bearersIn(battle, officer, rank.rule);
    const whom = `the commander of ${officer.name}`;
    if (unit !== officer && !ground.isNear(battle, unit, [voice], rank.range, whom)) {
      goUnheard(referee, officer, unit, rank);
      return;
    }
    const nerve = nerveOf(referee, unit, 'order');
    nerve.passes ||= isMarked(officer, 'inspired');
    nerve.again ||= anyHas(battle, officer, 'vox-caster') && anyHas(battle, unit, 'vox-caster');
    const testing = { what: `for "${ORDERS[order].label}"`, rule: 'CORE-97', nerve } as const;
    // CORE-4: after a vox re-roll, only the second pair of dice can be a double.
    const { passed, dice } = testNerve(referee, unit, 'order', testing);
    spendOrder(referee, officer, rank);
    if (sum(dice) === 2) mark(referee, officer, 'inspired', 'phase-end');
    if (sum(dice) === 12) mark(referee, officer, '_bungled', 'phase-end');
    mark(referee, unit, '_ordered', 'phase-end');
    if (passed) carryOut(referee, unit, order);
  },
);

export const guardOrders: Rule = {
  id: 'CORE-97',
  name: 'Orders',
  needs: ['company-orders', 'platoon-orders'],
  procedures: [giveOrder],
  offers(field, officer) {
    const rank = field.battle.phase === 'shooting' ? rankOf(field.battle, officer) : undefined;
    if (!rank) return undefined;
    if (ordersGiven(officer) >= rank.orders && !isMarked(officer, 'inspired')) return undefined;
    const barred = whyNoOrders(field.battle, officer, rank);
    const listening = listeners(field, officer, rank);
    return ORDER_IDS.flatMap((order): Offer[] => {
      const { label, about, senior } = ORDERS[order];
      if (senior && !rank.senior) return [];
      const targets = listening.filter((unit) => couldObey(field, unit, order)).map(({ id }) => id);
      const begin: Offer['begin'] = (unit) =>
        giveOrder({ officer: officer.id, unit: must(unit, 'unit'), order });
      if (targets.length === 0) return [];
      return [{ id: order, label, about, rule: 'CORE-97', targets, barred, begin }];
    });
  },
};
