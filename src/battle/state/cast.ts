import type { SpecialRuleId } from '../../forces/vocabulary.ts';
import type { Battle } from './battle.ts';
import type { BattleEvent } from './events.ts';

/** A special rule, or armour in place of Toughness. */
export type Trait = SpecialRuleId | 'armour';

const casts = new WeakMap<Battle, ReadonlySet<Trait>>();

/** What any model in the battle has or has been granted. It is the same set until that may have changed. */
export function castOf(battle: Battle): ReadonlySet<Trait> {
  const known = casts.get(battle);
  if (known) return known;
  const cast = new Set<Trait>();
  for (const { rules, profile } of battle.kits) {
    for (const rule of rules) cast.add(rule);
    if (profile.armour) cast.add('armour');
  }
  for (const { marks } of battle.units)
    for (const { grants } of marks) if (grants) cast.add(grants);
  casts.set(battle, cast);
  return cast;
}

const RECASTING = new Set<BattleEvent['type']>([
  'mustered',
  'reinforced',
  'refitted',
  'mission-set',
  'undone',
]);

export function recast(battle: Battle, event: BattleEvent): void {
  if (event.type === 'marked' ? event.mark.grants : RECASTING.has(event.type)) casts.delete(battle);
}
