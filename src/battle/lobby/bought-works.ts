import type { Unit } from '../../forces/army-list.ts';
import type { WorkKind } from '../campaign/works.ts';
import type { Purchase } from '../state/unit.ts';

type Spellings = [WorkKind, RegExp][];

const FORTIFICATIONS: Spellings = [
  ['defence-line', /\bdefen[cs]e lines?\b/i],
  ['bastion', /\bbastion\b/i],
  ['landing-pad', /\bskyshield\b|\blanding pad\b/i],
];

const UPGRADES: Spellings = [
  ['quad-gun', /\bquad.?gun\b/i],
  ['icarus-lascannon', /\bicarus\b/i],
  ['comms-relay', /\bcomms?.relay\b/i],
];

function spelt(spellings: Spellings, text: string): WorkKind | undefined {
  return spellings.find(([, words]) => words.test(text))?.[0];
}

/** CORE-118: the fortification that a list's unit is, by its name. A "Bastion Guard" squad is none. */
export function workOf(unit: Unit): NonNullable<Purchase['works']>[number] | undefined {
  const { name, slot = '', models, rules, notes = '' } = unit;
  if (!/fortif/i.test(slot) && models.some(({ profile }) => profile)) return undefined;
  const kind = spelt(FORTIFICATIONS, name);
  if (!kind) return undefined;
  const kit = models.flatMap((group) => [
    group,
    ...group.weapons,
    ...group.wargear,
    ...group.rules,
  ]);
  const upgrade = spelt(
    UPGRADES,
    [notes, ...[unit, ...rules, ...kit].map((each) => each.name)].join(),
  );
  return { kind, ...(upgrade && { upgrade }) };
}
