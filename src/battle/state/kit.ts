import type { Ability, Profile, Weapon } from '../../forces/army-list.ts';
import type { SpecialRuleId, UnitType, WeaponKind } from '../../forces/vocabulary.ts';
import type { Hull } from '../geometry/footprint.ts';

export type Characteristic = 'ws' | 'bs' | 's' | 't' | 'w' | 'i' | 'a' | 'ld';

/** A weapon that one model carries. */
export interface Arm extends Omit<Weapon, 'count' | 'kind' | 'unread'> {
  kind: WeaponKind;
  /** A weapon's ways of firing share a mount: only one is used, and all are lost together. */
  mount: number;
}

/** What identical models share (CORE-24). */
export interface Kit {
  name: string;
  type: UnitType;
  /** What a model has none of is 0, but a vehicle has 1 Wound. A bike's `boostedT` is always set. */
  profile: Profile & Record<Characteristic, number>;
  weapons: Arm[];
  /** Its own, its unit's, and those that come with its type (CORE-14, CORE-56, CORE-88, CORE-89). */
  rules: SpecialRuleId[];
  /** Whom its list names as its Preferred Enemy (CORE-80). */
  preferredFoes?: string[];
  /** Rules, wargear and weapons that the players must apply themselves. */
  unautomated: Ability[];
  leader: boolean;
  /** It leads the whole force, so shares this kit with nobody. */
  commander?: boolean;
  /** It stands for a whole unit with no list, at a real table. Its profile is not to be used. */
  blank?: boolean;
  /** A building with a crew of its own, which is a target even while nobody rides in it. */
  crewed?: boolean;
  radius: number;
  /** Vehicles and buildings have one. Walkers stand on bases. */
  hull?: Hull;
  transport?: { capacity: number; firePoints: number };
}
