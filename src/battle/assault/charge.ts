import type { Field, Referee, Rule } from '../field.ts';
import { isWithin } from '../geometry/point.ts';
import { mark } from '../marks.ts';
import { testNerve } from '../morale/nerve.ts';
import { hasGoneToGround } from '../morale/pinning.ts';
import { paceOf } from '../movement/pace.ts';
import { endangered, isSlowed, rollDifficult } from '../movement/terrain-tests.ts';
import { travel } from '../movement/travel.ts';
import { procedure, task } from '../procedure.ts';
import { whyNoTarget } from '../shooting/targets.ts';
import { unitOf } from '../state/battle.ts';
import { isLocked, isMarked, markOf, type Unit, type UnitId } from '../state/unit.ts';
import { anyHas, canLock, modelHas } from '../units.ts';
import { destroy } from '../wounds/casualties.ts';
import { consolidate } from './aftermath.ts';

/** CORE-41 and CORE-44: locked before this phase, or gone to ground. */
function isOffGuard(unit: Unit): boolean {
  return hasGoneToGround(unit) || (isLocked(unit) && !isMarked(unit, 'assaulted'));
}

/** CORE-54. */
const standOrDie = task<{ unit: UnitId; by: UnitId }>('stand-or-die', (referee, locals) => {
  const [unit, by] = [unitOf(referee.battle, locals.unit), unitOf(referee.battle, locals.by)];
  if (!unit.fallingBack) return;
  if (
    testNerve(referee, unit, 'regroup', { what: 'to regroup and fight', rule: 'CORE-54' }).passed
  ) {
    referee.announce({ type: 'nerve-changed', unit: unit.id, fallingBack: false });
    return;
  }
  destroy(referee, unit, { by: by.side ?? undefined });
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

/** CORE-40 and CORE-41. */
export const charge = procedure<{ unit: UnitId; target: UnitId; reach?: number }>('charge', {
  declare(referee, locals) {
    const { battle, ground } = referee;
    const [unit, target] = [unitOf(battle, locals.unit), unitOf(battle, locals.target)];
    const stride = paceOf(referee, unit, 'assault');
    const move = ground.charge(battle, unit, target, stride);
    if (locals.reach === undefined && move && isSlowed(stride, move)) {
      return { go: 'declare', locals: { ...locals, reach: rollDifficult(referee, unit, stride) } };
    }
    const { reach = stride.reach } = locals;
    const made =
      move && reach < stride.reach
        ? ground.charge(battle, unit, target, { ...stride, reach })
        : move;
    if (!made) {
      mark(referee, unit, '_fell-short', 'phase-end');
      referee.announce({
        type: 'remarked',
        unit: unit.id,
        text: `could not reach ${target.name}`,
        rule: 'CORE-40',
      });
      return 'done';
    }
    const foes = made.reached.map((id) => unitOf(battle, id));
    const tested = locals.reach !== undefined || endangered(referee, unit, made, stride).length > 0;
    if (tested && !foes.every(isOffGuard)) mark(referee, unit, 'through-cover', 'turn-end');
    const blunted = foes.some(
      (foe) => anyHas(battle, foe, 'defensive-grenades') && !isOffGuard(foe),
    );
    mark(referee, unit, 'charged', 'turn-end', { value: blunted ? 0 : 1 });
    travel(referee, unit, made, stride, 'assaults');
    for (const foe of foes) engage(referee, unit, foe);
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
  procedures: [charge, standOrDie],
  forbids: {
    assault(field, unit, target) {
      if (!canLock(field.battle, unit)) return 'it is a vehicle';
      if (['charged', 'jetted', '_fell-short'].some((id) => isMarked(unit, id)))
        return 'it has had its move';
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
