import type { SpecialRuleId } from '../../forces/vocabulary.ts';
import type { Battle } from './battle.ts';

/** A special rule, armour in place of Toughness, or something of CORE-116 to CORE-119. */
export type Trait = SpecialRuleId | 'armour' | 'interceptor' | 'allies' | 'works';

const casts = new WeakMap<Battle, ReadonlySet<Trait>>();

/** What any model in the battle has or has been granted. It is the same set until that may have changed. */
export function castOf(battle: Battle): ReadonlySet<Trait> {
  const known = casts.get(battle);
  if (known) return known;
  const cast = new Set<Trait>();
  for (const { rules, profile, weapons } of battle.kits) {
    for (const rule of rules) cast.add(rule);
    if (profile.armour) cast.add('armour');
    for (const { traits } of weapons) if (traits.includes('interceptor')) cast.add('interceptor');
  }
  for (const { marks, bought } of battle.units) {
    for (const { grants } of marks) if (grants) cast.add(grants);
    if (bought?.ally) cast.add('allies');
    if (bought?.works) cast.add('works');
  }
  if (battle.extraRules.some(({ rule }) => rule === 'CORE-116')) cast.add('allies');
  if (battle.table.terrain.some(({ feature }) => feature)) cast.add('works');
  casts.set(battle, cast);
  return cast;
}

export function recast(battle: Battle): void {
  casts.delete(battle);
}
