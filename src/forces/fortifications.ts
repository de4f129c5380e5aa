import type { Unit } from './army-list.ts';
import { chartSlot } from './units.ts';

/** Each is known by its name, as lists spell it. */
const KINDS = {
  'defence-line': /\bdefen[cs]e lines?\b/i,
  bastion: /\bbastion\b/i,
  'landing-pad': /\bskyshield\b|\blanding pad\b/i,
};

const ADDITIONS = {
  'quad-gun': /\bquad.?gun\b/i,
  'icarus-lascannon': /\bicarus\b/i,
  'comms-relay': /\bcomms?.relay\b/i,
};

export interface Fortification {
  kind: keyof typeof KINDS;
  upgrade?: keyof typeof ADDITIONS;
}

/** CORE-118. */
const POINTS = {
  ...{ 'defence-line': 50, bastion: 75, 'landing-pad': 75 },
  ...{ 'comms-relay': 20, 'icarus-lascannon': 35, 'quad-gun': 50 },
};

export function costOf({ kind, upgrade }: Fortification): number {
  return POINTS[kind] + (upgrade ? POINTS[upgrade] : 0);
}

function spelt<Id extends string>(spellings: Record<Id, RegExp>, text: string): Id | undefined {
  return (Object.keys(spellings) as Id[]).find((id) => spellings[id].test(text));
}

/** CORE-118: the fortification that a list's unit is, by its name. A "Bastion Guard" squad is none. */
export function fortificationOf(unit: Unit): Fortification | undefined {
  const { name, slot = '', models, rules, notes = '' } = unit;
  const isTroops = chartSlot(slot) || models.some(({ profile }) => profile);
  if (isTroops && !/fortif/i.test(slot)) return undefined;
  const kind = spelt(KINDS, name);
  if (!kind) return undefined;
  const kit = models.flatMap((group) => [
    group,
    ...group.weapons,
    ...group.wargear,
    ...group.rules,
  ]);
  const upgrade = spelt(
    ADDITIONS,
    [notes, ...[unit, ...rules, ...kit].map((each) => each.name)].join(),
  );
  return { kind, ...(upgrade && kind !== 'landing-pad' && { upgrade }) };
}
