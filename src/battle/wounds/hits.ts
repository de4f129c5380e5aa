import { mapped } from '../../kernel/arrays.ts';
import type { Frame } from '../../kernel/frame.ts';
import type { RuleId } from '../../kernel/refusal.ts';
import { answeringFor, ask } from '../asking.ts';
import type { Attack } from '../attacks/attack.ts';
import type { Facing } from '../geometry/footprint.ts';
import { type Battle, bodyOf, kitOf, unitOf } from '../state/battle.ts';
import type { Modifier } from '../state/events.ts';
import type { Model, ModelId, Unit, UnitId } from '../state/unit.ts';
import { isVehicle } from '../units.ts';

/** Hits that are all alike. */
export interface Lot {
  name: string;
  attack: Attack;
  hits: number;
  /** They are wounds already. */
  wounding?: boolean;
  /** From terrain and other units. */
  cover?: number;
  facing?: Facing;
  why?: Modifier[];
}

/** All the hits that one unit takes at once. */
export interface Hits {
  by?: UnitId;
  /** A joined character's own unit, if they are picked out. */
  target: UnitId;
  /** They fall on these alone. */
  only?: ModelId[];
  /** From a unit's shooting, so that the target may go to ground. */
  shooting?: boolean;
  /** Wounds, or hits that get through armour, beyond so many are lost before any save. */
  most?: number;
  lots: Lot[];
}

/** By name, because hits can blow up a vehicle, which deals hits. */
export function suffer(battle: Battle, hits: Hits): Frame<Hits> {
  return isVehicle(battle, unitOf(battle, hits.target))
    ? { procedure: 'hull-hits', step: 'penetrate', locals: hits }
    : { procedure: 'wounding', step: 'wound', locals: hits };
}

/** Wounds that come from no weapon. */
export function woundsFrom(
  name: string,
  rule: RuleId,
  hits: number,
  ...edges: Attack['edges']
): Lot {
  const attack = { melee: false, strength: 0, edges: ['no-cover', ...edges] as const };
  return { name, attack, hits, wounding: true, why: [{ rule, text: name }] };
}

/** The unit that they stand with, and the models that the hits can fall on. */
export function victimsOf(battle: Battle, { target, only }: Omit<Hits, 'lots'>): [Unit, Model[]] {
  const unit = unitOf(battle, target);
  const body = bodyOf(battle, unit);
  if (only) return [body, body.models.filter(({ id }) => only.includes(id))];
  return [body, body === unit ? body.models : body.models.filter(({ home }) => home === target)];
}

/** Who is given wounds first: the rank and file, then specialists, the leader and characters. */
export function byExpendability(
  battle: Battle,
  body: Unit,
  models: readonly Model[],
): readonly Model[] {
  if (models.length < 2) return models;
  const alike = new Map<number, number>();
  for (const { kit } of models) alike.set(kit, (alike.get(kit) ?? 0) + 1);
  const worth = (model: Model): number =>
    (model.home === body.id ? 0 : 2000) +
    (kitOf(battle, model).commander ? 4000 : 0) +
    (kitOf(battle, model).leader ? 1000 : 0) -
    (alike.get(model.kit) ?? 0);
  return models.toSorted((one, other) => worth(one) - worth(other));
}

/** CORE-24: a model for each of `wounds`. Left to itself, it deals them round in turn. */
export function allocate(
  battle: Battle,
  body: Unit,
  models: readonly Model[],
  wounds: string[],
): ModelId[] {
  const among = mapped(byExpendability(battle, body, models), ({ id }) => id);
  const usual = mapped(wounds, (_, at) => among[at % among.length] ?? 0);
  if (among.length < 2) return usual;
  return ask(battle, {
    type: 'allocate',
    side: answeringFor(battle, body).side,
    unit: body.id,
    title: `Spread these over ${body.name}`,
    rule: 'CORE-24',
    routine: 'allocation',
    wounds,
    among,
    usual,
  });
}
