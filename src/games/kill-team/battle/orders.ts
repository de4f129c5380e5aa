import { bearersOf } from '../../../battle/army-rules/bearers.ts';
import { guardOrders, rankOf, spendOrder } from '../../../battle/army-rules/guard-orders.ts';
import { carryOut, ORDERS, type OrderId } from '../../../battle/army-rules/orders-obeyed.ts';
import { answeringFor, askWhich } from '../../../battle/asking.ts';
import type { Field, Rule } from '../../../battle/field.ts';
import { isWithin } from '../../../battle/geometry/point.ts';
import { mark } from '../../../battle/marks.ts';
import { nerveOf, testNerve } from '../../../battle/morale/nerve.ts';
import { task } from '../../../battle/procedure.ts';
import { sum } from '../../../battle/rolls.ts';
import { type Battle, unitOf } from '../../../battle/state/battle.ts';
import { isMarked, type Unit, type UnitId } from '../../../battle/state/unit.ts';
import { anyHas, firstKit } from '../../../battle/units.ts';
import { must } from '../../../kernel/refusal.ts';

const MOST_ORDERED = 10;

/** Ruling: an officer who was bought in no platoon commands the whole team. */
function isOfPlatoon({ bought }: Unit, unit: Unit): boolean {
  return !bought?.platoon || bought.platoon === unit.bought?.platoon;
}

interface Pick {
  label: string;
  unit?: UnitId;
  adds: Unit[];
  last?: boolean;
}

function picksAmong(free: Unit[], chosen: number): Pick[] {
  const room = MOST_ORDERED - chosen;
  const all = free.length > room ? `The first ${room}` : `All ${free.length}`;
  const squads = [...new Set(free.map(({ bought }) => bought?.squad))].flatMap((squad) => {
    const adds = free.filter(({ bought }) => bought?.squad === squad);
    const handy = adds.length > 1 && adds.length < free.length && adds.length <= room;
    return handy ? { label: `The ${adds.length} of ${squad}`, adds } : [];
  });
  return [
    ...(chosen > 0 ? [{ label: 'Nobody else', adds: [], last: true }] : []),
    ...(free.length > 1 ? [{ label: all, adds: free.slice(0, room) }] : []),
    ...squads,
    ...free.map((unit) => ({ label: unit.name, unit: unit.id, adds: [unit] })),
  ];
}

/** One tap usually does: everyone, or one squad. */
function askWhoObeys(battle: Battle, officer: Unit, listening: Unit[], range: number): Unit[] {
  const chosen: Unit[] = [];
  while (chosen.length < Math.min(MOST_ORDERED, listening.length)) {
    const title =
      chosen.length === 0
        ? `Who takes the order? Up to ${MOST_ORDERED} models within ${range}" of ${officer.name}`
        : `${chosen.length} so far. Who else takes the order?`;
    const free = listening.filter((unit) => !chosen.includes(unit));
    const question = { ...answeringFor(battle, officer), title, rule: 'KT-13' } as const;
    const picks = picksAmong(free, chosen.length);
    const pick = askWhich(battle, question, picks, ({ label, unit }) => ({ label, unit }));
    if (!pick || pick.last) break;
    chosen.push(...pick.adds);
  }
  return chosen;
}

function hasVox({ battle, ground }: Field, officer: Unit, range: number): boolean {
  if (anyHas(battle, officer, 'vox-caster')) return true;
  const sets = bearersOf(battle, officer.side, 'vox-caster');
  return ground.isNear(battle, officer, sets, range, 'a vox-caster');
}

/** Ruling: the roll is against the best Leadership among those who take the order. */
const orderPlatoon = task<{ officer: UnitId; order: OrderId; listening: UnitId[] }>(
  'platoon-order',
  (referee, { order, ...parties }) => {
    const { battle, ground } = referee;
    const officer = unitOf(battle, parties.officer);
    const rank = must(rankOf(battle, officer), 'rank');
    const gapTo = (unit: Unit): number => ground.reckon(battle, officer, unit) ?? 0;
    const listening = parties.listening
      .map((id) => unitOf(battle, id))
      .sort((one, other) => gapTo(one) - gapTo(other));
    const obeying = askWhoObeys(battle, officer, listening, rank.range).filter((unit) =>
      isWithin(gapTo(unit), rank.range),
    );
    const ld = (unit: Unit): number => firstKit(battle, unit).profile.ld;
    const [best] = obeying.toSorted((one, other) => ld(other) - ld(one));
    if (!best) {
      const text = 'gave an order that nobody was near enough to hear';
      referee.announce({ type: 'remarked', unit: officer.id, text, rule: 'KT-13' });
      spendOrder(referee, officer, rank);
      return;
    }
    const nerve = nerveOf(referee, best, 'order');
    nerve.passes ||= isMarked(officer, 'inspired');
    nerve.again ||= hasVox(referee, officer, rank.range);
    const what = `for "${ORDERS[order].label}"${obeying.length > 1 ? `, for all ${obeying.length}` : ''}`;
    const { passed, dice } = testNerve(referee, best, 'order', { what, rule: 'KT-13', nerve });
    spendOrder(referee, officer, rank);
    // CORE-97.
    if (sum(dice) === 2) mark(referee, officer, 'inspired', 'phase-end');
    if (sum(dice) === 12) mark(referee, officer, '_bungled', 'phase-end');
    for (const unit of obeying) {
      mark(referee, unit, '_ordered', 'phase-end');
      if (passed) carryOut(referee, unit, order);
    }
  },
);

/** The orders that the base game would offer, each to all who could take it at once. */
export const platoonOrders: Rule = {
  id: 'KT-13',
  name: 'Orders to the platoon',
  procedures: [orderPlatoon],
  offers: (field, officer) =>
    guardOrders.offers?.(field, officer)?.flatMap(({ targets = [], ...offer }) => {
      const listening = targets.filter((id) => isOfPlatoon(officer, unitOf(field.battle, id)));
      const locals = { officer: officer.id, order: offer.id as OrderId, listening };
      if (listening.length === 0) return [];
      return { ...offer, rule: 'KT-13', begin: () => orderPlatoon(locals) };
    }),
};
