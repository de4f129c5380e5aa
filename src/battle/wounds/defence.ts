import type { Dice } from '../../kernel/dice.ts';
import { type Attack, has, modified, passes, strengthOf } from '../attacks/attack.ts';
import { naturals } from '../attacks/changes.ts';
import { bestSave, piercesArmour, rollSave, type Save, type Wound } from '../attacks/to-wound.ts';
import type { Field } from '../field.ts';
import { kitOf } from '../state/battle.ts';
import type { Modifier } from '../state/events.ts';
import type { Model, Unit } from '../state/unit.ts';
import type { DefenceChange } from '../terms.ts';
import type { Lot } from './hits.ts';

function better(one: number | undefined, other: number | undefined): number | undefined {
  return one === undefined || (other !== undefined && other < one) ? other : one;
}

/** The cover that the ground gives, as the unit's own rules and doings leave it. */
export function coverOf(
  field: Field,
  unit: Unit,
  ground: number | undefined,
): { save?: number; why: Modifier[] } {
  const why: Modifier[] = [];
  let save = ground;
  for (const rule of field.rules.on.shelter) {
    const shelter = rule.shelter(field, unit);
    if (better(save, shelter) === save) continue;
    save = shelter;
    if (shelter !== 7) why.push({ rule: rule.id, text: rule.name });
  }
  if (save === undefined) return { why };
  for (const rule of field.rules.on.coverBonus) {
    const bonus = rule.coverBonus(field, unit);
    if (!bonus) continue;
    save = Math.max(2, save - bonus);
    why.push({ rule: rule.id, text: rule.name });
  }
  return { save: save > 6 ? undefined : save, why };
}

export function defenceOf(
  field: Field,
  unit: Unit,
  model: Model,
  attack: Attack,
): DefenceChange & { why: Modifier[] } {
  let defence: DefenceChange = {};
  const why: Modifier[] = [];
  for (const rule of field.rules.on.defence) {
    const change = rule.defence(field, unit, model, attack);
    if (!change) continue;
    why.push({ rule: rule.id, text: rule.name });
    defence = {
      ...defence,
      ...change,
      invulnerable: better(defence.invulnerable, change.invulnerable),
      by: (defence.by ?? 0) + (change.by ?? 0),
    };
  }
  const { invulnerable, by, again, shrugsOn, noInstantDeath, doubled } = defence;
  return { why, invulnerable, by, again, shrugsOn, noInstantDeath, doubled };
}

/** CORE-5. AP goes by the armour's own figure, so the modifier goes on the die instead. */
export function againstModifiedSaves({ battle }: Field, attack: Attack, by: number): Attack {
  const edges = [...attack.edges, ...naturals(battle.settings)];
  return { ...attack, edges, by: { save: (attack.by?.save ?? 0) + by } };
}

/** What stands between one wound and one model. */
export interface Guard {
  save?: Save;
  shrugsOn?: number;
  /** CORE-26. */
  instantDeath: boolean;
  /** How many wounds it is, if it is not saved. */
  counts: number;
  why: Modifier[];
}

export function guardOf(
  field: Field,
  unit: Unit,
  model: Model,
  { attack, cover }: Lot,
  wound: Wound,
): Guard {
  const { profile } = kitOf(field.battle, model);
  const defence = defenceOf(field, unit, model, attack);
  const shelter = coverOf(field, unit, cover);
  const { by = 0 } = defence;
  const met = by === 0 ? attack : againstModifiedSaves(field, attack, by);
  const eased = (save: number | undefined): number | undefined => save && modified(met, save, by);
  const save = bestSave(met, wound, {
    save: profile.save,
    invulnerable: eased(better(profile.invulnerable, defence.invulnerable)),
    cover: eased(shelter.save),
  });
  const overwhelming = strengthOf(attack) >= 2 * profile.t;
  const searing = piercesArmour(attack, wound, 2) && !has(attack, 'shruggable');
  return {
    save: save && defence.again ? { ...save, again: true } : save,
    // CORE-81: what would go through the best armour is not shrugged off either.
    shrugsOn: overwhelming || searing ? undefined : defence.shrugsOn,
    instantDeath: overwhelming && !defence.noInstantDeath,
    counts: defence.doubled ? 2 : 1,
    why: save?.kind === 'cover' ? [...shelter.why, ...defence.why] : defence.why,
  };
}

export function shrugsOff(dice: Dice, { shrugsOn }: Guard): boolean {
  return passes(dice, 'feel no pain', shrugsOn);
}

/** Whether a wound gets past both. */
export function getsThrough(dice: Dice, guard: Guard): boolean {
  return !rollSave(dice, guard.save) && !shrugsOff(dice, guard);
}
