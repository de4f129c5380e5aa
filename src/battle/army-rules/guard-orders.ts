import { must } from '../../kernel/refusal.ts';
import { answeringFor, askWhich } from '../asking.ts';
import { whyUnable } from '../deeds.ts';
import type { Field, Referee, Rule } from '../field.ts';
import { isWithin } from '../geometry/point.ts';
import { mark } from '../marks.ts';
import { nerveOf, testNerve } from '../morale/nerve.ts';
import { goToGround, hasGoneToGround } from '../morale/pinning.ts';
import { run } from '../movement/run.ts';
import { task } from '../procedure.ts';
import { sum } from '../rolls.ts';
import { shoot } from '../shooting/shoot.ts';
import { type Battle, unitOf } from '../state/battle.ts';
import type { Arm } from '../state/kit.ts';
import { isLocked, isMarked, markOf, type Unit, type UnitId } from '../state/unit.ts';
import { anyHas, enemiesOf, isVehicle, typeOf, unitsOf } from '../units.ts';

/** CORE-98. */
const ORDERS = {
  'extra-shot': {
    label: 'Order: rapid volley',
    about: 'It shoots at once, with one more shot from each lasgun.',
    senior: false,
  },
  'take-cover': {
    label: 'Order: take cover',
    about: 'It goes to ground, at +2 cover.',
    senior: false,
  },
  'at-the-double': {
    label: 'Order: at the double',
    about: 'It runs at once, the best of three dice.',
    senior: false,
  },
  'big-game': {
    label: 'Order: bring it down',
    about: 'It shoots at once at a vehicle or monster, twin-linked.',
    senior: true,
  },
  'flush-out': {
    label: 'Order: flush them out',
    about: 'It shoots at once, and passed cover saves are rolled again.',
    senior: true,
  },
  rally: { label: 'Order: rally', about: 'It regroups, or gets up from the ground.', senior: true },
} as const;
type OrderId = keyof typeof ORDERS;

const RANKS = [
  { rule: 'company-orders', orders: 2, range: 12, senior: true },
  { rule: 'platoon-orders', orders: 1, range: 6, senior: false },
] as const;

function rankOf(battle: Battle, unit: Unit): (typeof RANKS)[number] | undefined {
  return RANKS.find(({ rule }) => anyHas(battle, unit, rule));
}

/** Ruling: a lasgun is any rapid fire weapon of Strength 3. */
export function isLasgun({ kind, strength }: Arm): boolean {
  return kind === 'rapid-fire' && strength === 3;
}

function isFree(unit: Unit): boolean {
  return (
    unit.where === 'table' && !isLocked(unit) && !isMarked(unit, 'shot') && !isMarked(unit, 'ran')
  );
}

function isDown(unit: Unit): boolean {
  return unit.fallingBack || hasGoneToGround(unit);
}

function whyNoOrders(battle: Battle, officer: Unit, senior: boolean): string | undefined {
  const own = unitsOf(battle, officer.side);
  if (own.some((unit) => isMarked(unit, '_bungled')))
    return 'A double 6 has ended all orders this turn.';
  const begun = own.some(
    (unit) => (isMarked(unit, 'shot') || isMarked(unit, 'ran')) && !markOf(unit, '_ordered')?.value,
  );
  if (begun) return 'Orders open the Shooting phase, and it has moved on.';
  if (senior && own.some((unit) => isMarked(unit, '_junior-spoke')))
    return "Company commanders' orders come first.";
  return isFree(officer) && !isDown(officer)
    ? undefined
    : `${officer.name} is in no state to give orders.`;
}

function receivers(
  { battle, ground }: Field,
  officer: Unit,
  order: OrderId,
  range: number,
): UnitId[] {
  const rule = rankOf(battle, officer)?.rule;
  const voice = {
    ...officer,
    models: officer.models.filter(
      (model) => rule && anyHas(battle, { ...officer, models: [model] }, rule),
    ),
  };
  return unitsOf(battle, officer.side)
    .filter(
      (unit) =>
        isFree(unit) &&
        !isVehicle(battle, unit) &&
        !isMarked(unit, '_ordered') &&
        isDown(unit) === (order === 'rally'),
    )
    .filter((unit) => unit === officer || isWithin(ground.reckon(battle, voice, unit) ?? 0, range))
    .map(({ id }) => id);
}

function isBigGame(battle: Battle, unit: Unit): boolean {
  return isVehicle(battle, unit) || typeOf(battle, unit) === 'monstrous-creature';
}

const fireAtOnce = task<{ unit: UnitId; order: OrderId }>(
  'fire-on-order',
  (referee, { unit: id, order }) => {
    const { battle } = referee;
    const unit = unitOf(battle, id);
    const targets = enemiesOf(battle, unit.side).filter(
      (target) =>
        (order !== 'big-game' || isBigGame(battle, target)) &&
        !whyUnable(referee, unit, 'shoot', target),
    );
    const question = {
      ...answeringFor(battle, unit),
      title: `What does ${unit.name} shoot at?`,
      rule: 'CORE-98',
    } as const;
    const target = askWhich(battle, question, targets, ({ id, name }) => ({
      label: name,
      unit: id,
    }));
    if (target) referee.queue(shoot({ unit: id, target: target.id }));
    else referee.announce({ type: 'unmarked', unit: id, id: order });
  },
);

export function carryOut(referee: Referee, unit: Unit, order: OrderId): void {
  if (order === 'take-cover') {
    goToGround(referee, unit, 2);
  } else if (order === 'rally') {
    if (unit.fallingBack)
      referee.announce({ type: 'nerve-changed', unit: unit.id, fallingBack: false });
    referee.announce({ type: 'unmarked', unit: unit.id, id: 'gone-to-ground' });
  } else if (order !== 'at-the-double' || !whyUnable(referee, unit, 'run')) {
    mark(referee, unit, order, 'phase-end');
    referee.queue(
      order === 'at-the-double' ? run({ unit: unit.id }) : fireAtOnce({ unit: unit.id, order }),
    );
  }
}

const giveOrder = task<{ officer: UnitId; unit: UnitId; order: OrderId }>(
  'guard-order',
  (referee, { order, ...parties }) => {
    const { battle } = referee;
    const [officer, unit] = [unitOf(battle, parties.officer), unitOf(battle, parties.unit)];
    const inspired = isMarked(officer, 'inspired');
    const vox = anyHas(battle, officer, 'vox-caster') && anyHas(battle, unit, 'vox-caster');
    const own = nerveOf(referee, unit, 'order');
    const nerve = { ...own, passes: inspired, again: vox };
    const { passed, dice } = testNerve(referee, unit, 'order', {
      what: `for "${ORDERS[order].label}"`,
      rule: 'CORE-97',
      nerve,
    });
    if (inspired) referee.announce({ type: 'unmarked', unit: officer.id, id: 'inspired' });
    else
      mark(referee, officer, '_orders', 'phase-end', {
        value: (markOf(officer, '_orders')?.value ?? 0) + 1,
      });
    if (!rankOf(battle, officer)?.senior) mark(referee, officer, '_junior-spoke', 'phase-end');
    if (sum(dice) === 2) mark(referee, officer, 'inspired', 'phase-end');
    if (sum(dice) === 12) mark(referee, officer, '_bungled', 'phase-end');
    // A unit that acts on its order has not closed the time for orders.
    mark(referee, unit, '_ordered', 'phase-end', { value: Number(passed && order !== 'rally') });
    if (passed) carryOut(referee, unit, order);
  },
);

export const guardOrders: Rule = {
  id: 'CORE-97',
  name: 'Orders',
  procedures: [giveOrder, fireAtOnce],
  offers(field, officer) {
    const rank = field.battle.phase === 'shooting' ? rankOf(field.battle, officer) : undefined;
    if (
      !rank ||
      ((markOf(officer, '_orders')?.value ?? 0) >= rank.orders && !isMarked(officer, 'inspired'))
    )
      return undefined;
    const barred = whyNoOrders(field.battle, officer, rank.senior);
    return (Object.keys(ORDERS) as OrderId[]).flatMap((order) => {
      const { label, about, senior } = ORDERS[order];
      const targets = senior && !rank.senior ? [] : receivers(field, officer, order, rank.range);
      const begin = (unit: UnitId | undefined): ReturnType<typeof giveOrder> =>
        giveOrder({ officer: officer.id, unit: must(unit, 'unit'), order });
      return targets.length > 0
        ? [{ id: order, label, about, rule: 'CORE-97' as const, targets, barred, begin }]
        : [];
    });
  },
};

export const ordersObeyed: Rule = {
  id: 'CORE-98',
  name: 'Under orders',
  arms: (_field, unit, arm) =>
    isMarked(unit, 'extra-shot') && isLasgun(arm) ? { extraShots: 1 } : undefined,
  pace: (_field, unit, way) =>
    way === 'run' && isMarked(unit, 'at-the-double') ? { dice: 3 } : undefined,
  attack(_field, { unit }) {
    if (isMarked(unit, 'big-game')) return { edges: ['twin-linked'] };
    return isMarked(unit, 'flush-out') ? { edges: ['cover-again'] } : undefined;
  },
};
