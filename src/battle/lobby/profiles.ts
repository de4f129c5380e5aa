import type { ModelGroup, Profile, Unit } from '../../forces/army-list.ts';
import { isFielded } from '../../forces/units.ts';
import type { UnitType } from '../../forces/vocabulary.ts';

/** A group of models with all that a battle needs to know of them. */
export interface Profiled extends ModelGroup {
  type: UnitType;
  profile: Profile;
  /** One of them leads the whole force. */
  commands?: boolean;
  /** Its place among its unit's groups in the list. */
  listed?: number;
}

const ARMOURED: UnitType[] = ['vehicle', 'walker', 'building'];

export function isArmoured({ type }: { type: UnitType }): boolean {
  return ARMOURED.includes(type);
}

/** A model has armour or Toughness, and its type must agree: a gun with only armour is a vehicle. */
function profiled(group: ModelGroup): Profiled | undefined {
  const { type, profile = {} } = group;
  const { armour, ...flesh } = profile;
  if (type && isArmoured({ type })) return armour && { ...group, type, profile };
  if (profile.t) return { ...group, type: type ?? 'infantry', profile: flesh };
  return armour && { ...group, type: !type && profile.ws ? 'walker' : 'vehicle', profile };
}

/** Ruling: models without a profile take that of the rank and file. None, if nobody in the unit has one. */
export function withProfiles(unit: Unit): Profiled[] {
  const groups = unit.models.map(profiled);
  const rank = (group: Profiled): number =>
    (isArmoured(group) ? -2000 : 0) + (group.leader ? -1000 : 0) + group.count;
  const [lender] = groups.filter((group) => group !== undefined).sort((a, b) => rank(b) - rank(a));
  if (!lender) return [];
  const note = {
    name: 'Borrowed profile',
    text: `The list has no profile for this model, so it uses that of ${lender.name}.`,
  };
  const { type, profile } = lender;
  return unit.models.map(
    (group, place) => groups[place] ?? { ...group, type, profile, rules: [...group.rules, note] },
  );
}

/** Whether a table has all that it needs to know of it. */
export function hasProfiles(unit: Unit): boolean {
  return !isFielded(unit) || unit.models.some(profiled);
}
