import type { Field } from '../../../battle/field.ts';
import { paceOf } from '../../../battle/movement/pace.ts';
import { chargeChance, volleyOdds } from '../../../battle/odds/table-odds.ts';
import { percent } from '../../../battle/odds/terms.ts';
import { zoneOf } from '../../../battle/set-up/restrictions.ts';
import { weaponsOf } from '../../../battle/shooting/volley.ts';
import { presenceOf } from '../../../battle/state/battle.ts';
import type { Unit } from '../../../battle/state/unit.ts';
import type { Lighting } from '../board/lighting.ts';
import type { Plan } from './errand.ts';
import { rollFor } from './errands.ts';
import { type Duty, type Hand, type Intent, isReady } from './hand.ts';
import type { Order } from './orders.ts';

/** A few words on how an order would go against a target. CORE-6 may forbid knowing. */
export function prospectOf(
  field: Field,
  unit: Unit,
  order: Order,
  target: Unit,
  weapons?: string[],
): string {
  if (!field.battle.settings.measuring) return '';
  if (order.deed === 'assault') return `${percent(chargeChance(field, unit, target))} to reach`;
  if (order.deed !== 'shoot') return '';
  const { cover, wounds, hull, exact } = volleyOdds(field, unit, target, { weapons });
  const about = exact ? '' : '≈';
  return [
    wounds && `${about}${wounds.mean.toFixed(1)} wounds`,
    hull && `${about}${percent(hull.destroy)} kill`,
    cover && `${cover}+ cover`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The assault move, as it would be with the best of dice. */
export function chargeOf({ field }: Duty, intent: Intent): Plan | undefined {
  const { unit, order, target } = intent;
  const { battle, ground } = field;
  if (!unit || !target || order?.deed !== 'assault') return undefined;
  if (!battle.settings.measuring || !isReady(intent)) return undefined;
  const pace = paceOf(field, unit, 'assault');
  const move = ground.charge(battle, unit, target, pace);
  return (
    move && {
      ...move,
      aim: { poses: move.steps },
      mover: unit,
      roll: rollFor(field, unit, move, pace),
      answer: undefined,
    }
  );
}

function reachOf(
  { field }: Duty,
  { weapons }: Hand,
  { unit, order, errand }: Intent,
): Lighting['reach'] {
  if (errand?.mover && errand.reach !== undefined)
    return { from: errand.mover.models, inches: errand.reach };
  if (!unit || !field.battle.settings.measuring) return undefined;
  const from = presenceOf(field.battle, unit);
  if (order?.deed === 'assault') return { from, inches: paceOf(field, unit, 'assault').reach };
  if (order?.deed !== 'shoot') return undefined;
  const arms = weaponsOf(field, unit).filter(({ name }) => weapons?.includes(name) ?? true);
  return { from, inches: Math.max(0, ...arms.map(({ range = 0 }) => range)) };
}

/** CORE-6: a range that is drawn is a range that is measured. */
export function aurasOf(field: Field, unit: Unit | undefined): Lighting['auras'] {
  if (!unit || !field.battle.settings.measuring) return [];
  return field.rules.on.auras
    .flatMap((rule) => rule.auras(field, unit) ?? [])
    .filter(({ circles }) => circles.length > 0);
}

export function lightingOf(
  duty: Duty,
  hand: Hand,
  intent: Intent,
  ready: readonly Unit[],
): Lighting {
  const { field, prompt } = duty;
  const { choice } = field.battle;
  const { unit, order, errand } = intent;
  const options = prompt?.kind === 'choice' && choice?.type === 'pick' ? choice.options : [];
  const targets = new Map(options.flatMap(({ unit }) => (unit === undefined ? [] : [[unit, '']])));
  if (unit && order) {
    for (const target of order.targets ?? []) {
      targets.set(target.id, prospectOf(field, unit, order, target, hand.weapons));
    }
  }
  const [soleTarget] = options.length > 0 && targets.size === 1 ? targets.keys() : [];
  const area =
    errand?.area ??
    (prompt?.kind === 'deploy' ? zoneOf(field.battle, field.battle.active) : undefined);
  return {
    selected: unit?.id,
    band: hand.band ?? [],
    auras: aurasOf(field, unit),
    model: hand.model,
    ready: ready.map(({ id }) => id),
    targets,
    target: isReady(intent)
      ? intent.target?.id
      : choice?.unit === undefined
        ? undefined
        : soleTarget,
    areas: area
      ? [{ area }]
      : options.flatMap(({ area, label }) => (area ? [{ area, label }] : [])),
    reach: reachOf(duty, hand, intent),
  };
}
