import { mapped } from '../../kernel/arrays.ts';
import { answeringFor, askWhether } from '../asking.ts';
import type { Field, Referee, Rule } from '../field.ts';
import { isWithin, middle, TOLERANCE } from '../geometry/point.ts';
import { mark } from '../marks.ts';
import { testNerve } from '../morale/nerve.ts';
import { hasGoneToGround } from '../morale/pinning.ts';
import { stopOf, upTo } from '../movement/leg.ts';
import { paceOf } from '../movement/pace.ts';
import { endangered, isSlowed, rollDifficult } from '../movement/terrain-tests.ts';
import { travel } from '../movement/travel.ts';
import { endRound, procedure, task } from '../procedure.ts';
import { whyNoTarget } from '../shooting/targets.ts';
import { unitOf } from '../state/battle.ts';
import type { Move } from '../state/places.ts';
import { homesOf, isLocked, isMarked, markOf, type Unit, type UnitId } from '../state/unit.ts';
import type { Stride } from '../terms.ts';
import { anyHas, canLock, modelHas } from '../units.ts';
import { destroy, survivingUnits } from '../wounds/casualties.ts';
import { consolidate } from './aftermath.ts';

/** CORE-41 and CORE-44: locked before this phase, or gone to ground. */
function isOffGuard(unit: Unit): boolean {
  return hasGoneToGround(unit) || (isLocked(unit) && !isMarked(unit, 'assaulted'));
}

/** CORE-54. */
const standOrDie = task<{ unit: UnitId; by: UnitId }>('stand-or-die', (referee, locals) => {
  const [unit, by] = [unitOf(referee.battle, locals.unit), unitOf(referee.battle, locals.by)];
  if (!unit.fallingBack) return;
  const testing = { what: 'to regroup and fight', rule: 'CORE-54' } as const;
  if (testNerve(referee, unit, 'regroup', testing).passed) {
    referee.announce({ type: 'nerve-changed', unit: unit.id, fallingBack: false });
    return;
  }
  destroy(referee, unit, { by: by.side ?? undefined });
  endRound(referee, [{ unit: unit.id }, { unit: by.id }]);
  referee.queue(consolidate(by.id));
});

function engage(referee: Referee, unit: Unit, foe: Unit): void {
  const fresh = !isLocked(foe) && canLock(referee.battle, foe);
  referee.announce({ type: 'engaged', unit: unit.id, foe: foe.id });
  if (foe.fallingBack) referee.queue(standOrDie({ unit: foe.id, by: unit.id }));
  if (!fresh) return;
  mark(referee, foe, 'assaulted', 'turn-end');
  for (const rule of referee.rules.on.assaulted)
    referee.queue(...(rule.assaulted(referee, foe) ?? []));
}

type Onset = Move & { reached: UnitId[] };

interface Charge {
  unit: UnitId;
  target: UnitId;
  /** The move that it would have made, and how far the dice for difficult terrain let it go. */
  slowed?: { planned: Onset; reach: number };
}

/** CORE-41: what is left of a planned charge once the dice have cut it to the stride's reach. */
function cutShort(
  { battle, ground }: Field,
  [unit, target]: [Unit, Unit],
  planned: Onset,
  stride: Stride,
): Onset | undefined {
  if (isWithin(planned.distance, stride.reach)) return planned;
  if (!battle.table.real) return ground.charge(battle, unit, target, stride);
  // The players have already said what lies in the way.
  const title = `Can ${unit.name} still reach ${target.name} in ${stride.reach}"?`;
  const question = { ...answeringFor(battle, unit), title, rule: 'CORE-41' } as const;
  return askWhether(battle, question, true) ? planned : undefined;
}

/** After any dangerous terrain tests, so that a charge which dies on the way locks nobody. */
const makeContact = task<{ chargers: UnitId[]; foes: UnitId[] }>(
  'make-contact',
  (referee, { chargers, foes }) => {
    const survivors = survivingUnits(referee.battle, chargers);
    for (const foe of survivingUnits(referee.battle, foes)) {
      for (const unit of survivors) engage(referee, unit, foe);
    }
  },
);

function strikeHome(referee: Referee, unit: Unit, made: Onset, slowed: boolean): void {
  const { battle } = referee;
  const stride = paceOf(referee, unit, 'assault');
  const onGuard = mapped(made.reached, (id) => unitOf(battle, id)).filter(
    (foe) => !isOffGuard(foe),
  );
  const tested = slowed || endangered(referee, unit, made, stride).length > 0;
  if (tested && onGuard.length > 0) mark(referee, unit, 'through-cover', 'turn-end');
  const blunted = onGuard.some((foe) => anyHas(battle, foe, 'defensive-grenades'));
  mark(referee, unit, 'charged', 'turn-end', { value: blunted ? 0 : 1 });
  travel(referee, unit, made, stride, 'assaults');
  referee.queue(makeContact({ chargers: homesOf(unit.models), foes: made.reached }));
}

/** CORE-40. Ruling: nobody moves or tests for danger, and the unit may not try another target. */
function fallShort(referee: Referee, unit: Unit, target: Unit): void {
  mark(referee, unit, '_fell-short', 'phase-end');
  const text = `could not reach ${target.name}`;
  referee.announce({ type: 'remarked', unit: unit.id, text, rule: 'CORE-40' });
}

/** If a rule stops it on the way, it goes that far, and its assault is over. */
function isStopped(referee: Referee, unit: Unit, plan: Onset): boolean {
  const stop = stopOf(referee, unit, plan);
  if (!stop) return false;
  referee.queue(...stop.frames);
  const stride = paceOf(referee, unit, 'assault', { keepOff: TOLERANCE });
  const leg = upTo(referee, { unit, aim: { to: middle(plan.steps) }, stride, plan }, stop);
  if (!leg) return false;
  mark(referee, unit, '_fell-short', 'phase-end');
  travel(referee, unit, leg.plan, stride, 'moves');
  return true;
}

/** CORE-40 and CORE-41. */
export const charge = procedure<Charge>('charge', {
  declare(referee, locals) {
    const { battle, ground } = referee;
    const [unit, target] = [unitOf(battle, locals.unit), unitOf(battle, locals.target)];
    const stride = paceOf(referee, unit, 'assault');
    const { slowed } = locals;
    const made = slowed
      ? cutShort(referee, [unit, target], slowed.planned, { ...stride, reach: slowed.reach })
      : ground.charge(battle, unit, target, stride);
    if (made && !slowed && isSlowed(stride, made)) {
      const reach = rollDifficult(referee, unit, stride);
      return { go: 'declare', locals: { ...locals, slowed: { planned: made, reach } } };
    }
    if (!made) fallShort(referee, unit, target);
    else if (!isStopped(referee, unit, made)) strikeHome(referee, unit, made, slowed !== undefined);
    return 'done';
  },
});

function whyNotAt(field: Field, unit: Unit, target: Unit): string | undefined {
  const { battle, ground } = field;
  if (target.where === 'joined') return `${target.name} is with a unit`;
  // CORE-6: without measuring, it may try and fall short.
  const gap = battle.settings.measuring ? (ground.reckon(battle, unit, target) ?? 0) : 0;
  const { reach } = paceOf(field, unit, 'assault');
  if (!isWithin(gap, reach)) return `${target.name} is ${(gap - reach).toFixed(1)}" too far away`;
  return whyNoTarget(field, unit, target);
}

export const assaulting: Rule = {
  id: 'CORE-39',
  name: 'Assaulting',
  procedures: [charge, makeContact, standOrDie],
  forbids: {
    assault(field, unit, target) {
      if (!canLock(field.battle, unit)) return 'it is a vehicle';
      if (isMarked(unit, '_fell-short')) return 'its assault fell short';
      if (isMarked(unit, 'charged') || isMarked(unit, 'jetted')) return 'it has had its move';
      return target && whyNotAt(field, unit, target);
    },
  },
};

export const assaultBonus: Rule = {
  id: 'CORE-44',
  name: 'Assaulted this turn',
  attack: (_field, { unit, melee }) =>
    melee && markOf(unit, 'charged')?.value ? { attacks: 1 } : undefined,
};

export const assaultThroughCover: Rule = {
  id: 'CORE-41',
  name: 'Assaulted through cover',
  attack({ battle }, { unit, model, melee }) {
    if (!melee || !isMarked(unit, 'through-cover')) return undefined;
    return modelHas(battle, unit, model, 'assault-grenades') ? undefined : { strikesAt: 1 };
  },
};
