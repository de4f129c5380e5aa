import type { WeaponTrait } from '../../forces/vocabulary.ts';
import { allOf } from '../../kernel/arrays.ts';
import type { Attack, Edge, Twist } from '../attacks/attack.ts';
import { changesTo } from '../attacks/changes.ts';
import type { Field } from '../field.ts';
import type { Facing } from '../geometry/footprint.ts';
import type { Point } from '../geometry/point.ts';
import { kitOf } from '../state/battle.ts';
import type { Modifier } from '../state/events.ts';
import type { Arm } from '../state/kit.ts';
import type { ModelId } from '../state/unit.ts';
import type { Struck } from '../table/ground.ts';
import type { Clash } from '../terms.ts';

/** One weapon in one kind of hands, against one target. */
export interface Gun {
  name: string;
  arm: Arm;
  bs: number;
  attack: Attack;
  why: Modifier[];
}

/** Shots that are all alike. A blast or a template is a salvo of its own. */
export interface Salvo extends Gun {
  firers: ModelId[];
  /** In all. Where the weapon rolls for them, the roll is multiplied by this. */
  shots: number;
  /** CORE-27: firing it stops the unit from assaulting. */
  braced?: boolean;
  cover?: number;
  facing?: Facing;
  blast?: { centre: Point; width: number; seen: boolean };
  template?: { outline: Point[]; struck: Struck[] };
}

/** CORE-29 and CORE-31, in inches. */
export function blastWidth({ traits, kind, blastWidth }: Arm): number | undefined {
  if (traits.includes('template')) return undefined;
  if (traits.includes('blast')) return 3;
  if (traits.includes('large-blast') || kind === 'ordnance') return blastWidth ?? 5;
  return traits.includes('barrage') ? 3 : undefined;
}

/** What each trait does to a shot's dice (CORE-28 to CORE-38). */
const EDGES: Partial<Record<WeaponTrait, Attack['edges']>> = {
  template: ['area', 'no-cover'],
  barrage: ['pinning'],
  'twin-linked': ['twin-linked'],
  lance: ['lance'],
  rending: ['rending'],
  sniper: ['sniper', 'pinning'],
  pinning: ['pinning'],
  poisoned: ['poisoned'],
};

export function edgesOf(arm: Arm, withinHalfRange: boolean): (Edge | Twist)[] {
  const { kind, traits } = arm;
  const edges = allOf(traits, (trait) => EDGES[trait] ?? []);
  if (blastWidth(arm)) edges.push('area');
  if (withinHalfRange && traits.includes('melta')) edges.push('melta');
  if (kind === 'ordnance') edges.push('ordnance');
  if (kind === 'ordnance' && traits.includes('barrage')) edges.push('heavy-pinning');
  return edges;
}

export function attackWith(field: Field, clash: Clash, arm: Arm, withinHalfRange: boolean): Gun {
  const { profile } = kitOf(field.battle, clash.model);
  const { bs, strength, edges: given, by, why } = changesTo(field, clash);
  const edges = [...edgesOf(arm, withinHalfRange), ...given];
  // CORE-32.
  if (arm.traits.includes('template') && edges.includes('twin-linked'))
    edges.push('wound-again', 'penetrate-again');
  const attack = {
    melee: false,
    // Ruling: a sniper's or poisoned gun with no Strength does not borrow its firer's.
    strength: (arm.strength ?? 0) + strength,
    ap: arm.ap,
    edges,
    poison: arm.poison,
    by,
  };
  return { name: arm.name, arm, bs: Math.max(0, Math.min(10, profile.bs + bs)), attack, why };
}
