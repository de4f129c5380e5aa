import type { Attack } from '../attacks/attack.ts';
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
  /** In all. Where the weapon rolls for them, so many rolls. */
  shots: number;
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

function edgesOf(arm: Arm, withinHalfRange: boolean): Attack['edges'][number][] {
  const edges: Attack['edges'][number][] = arm.kind === 'ordnance' ? ['ordnance'] : [];
  const template = arm.traits.includes('template');
  if (template) edges.push('area', 'no-cover');
  else if (blastWidth(arm)) edges.push('area');
  for (const trait of arm.traits) {
    if (trait === 'lance' || trait === 'rending' || trait === 'poisoned' || trait === 'pinning')
      edges.push(trait);
    else if (trait === 'twin-linked') edges.push(trait);
    else if (trait === 'melta' && withinHalfRange) edges.push(trait);
    else if (trait === 'sniper') edges.push(trait, 'pinning');
    else if (trait === 'barrage')
      edges.push('pinning', ...(arm.kind === 'ordnance' ? ['heavy-pinning' as const] : []));
  }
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
    strength: (arm.strength ?? profile.s) + strength,
    ap: arm.ap,
    edges,
    poison: arm.poison,
    by,
  };
  return { name: arm.name, arm, bs: Math.min(10, profile.bs + bs), attack, why };
}
