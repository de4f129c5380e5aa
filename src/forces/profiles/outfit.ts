import { refuse } from '../../kernel/refusal.ts';
import type { Ability, Weapon } from '../army-list.ts';
import { type Figure, headCount } from './figures.ts';
import { type Kit, kitOf } from './kit.ts';
import type { Selection } from './selection.ts';
import { afterSwaps, type Swap, swapOf } from './swaps.ts';

/** All that one figure carries. */
export interface Outfit extends Kit {
  /** The wargear and rules that each of its models has, and that can so change its profile. */
  worn: Ability[];
  swaps: Swap[];
}

/** More copies of one weapon than any model carries. */
const MAX_COPIES = 12;

/** Sharing gear out costs models times gear, so a file must not be free to ask for any amount. */
const MAX_GEAR = 300;

function requireRoom(amount: number): void {
  if (amount > MAX_GEAR) refuse('too-big', `A model has more than ${MAX_GEAR} options and rules.`);
}

/** Options bought once for a whole squad are free, plural, or named as the squad's. */
function isForEveryone(option: Selection, models: number): boolean {
  if (option.number !== 1) return option.number >= models;
  const forSquad = /\b(squad|unit|all)\b/i.test(option.group ?? '');
  return option.points === 0 || forSquad || /(s|armou?r)$/i.test(option.name.trim());
}

/** `number` of a weapon among `models`: some carry one, or each carries several. */
function issued(weapon: Weapon, number: number, models: number): Weapon[] {
  if (number < models) return [{ ...weapon, count: number }];
  return Array.from({ length: Math.min(Math.floor(number / models), MAX_COPIES) }, () => weapon);
}

function give(outfit: Outfit, kit: Kit, number: number, models: number, swap?: Swap): void {
  requireRoom(
    [outfit, kit].reduce(
      (sum, each) => sum + each.weapons.length + each.wargear.length + each.rules.length,
      0,
    ),
  );
  outfit.weapons.push(...kit.weapons.flatMap((weapon) => issued(weapon, number, models)));
  if (swap) outfit.swaps.push({ ...swap, number: Math.min(number, models) });
  outfit.wargear.push(...kit.wargear);
  outfit.rules.push(...kit.rules);
  if (number >= models) outfit.worn.push(...kit.wargear, ...kit.rules);
}

/** The options beneath a selection, down to but not into its figures. */
function optionsOf(owner: Selection, bodies: Set<Selection>): Selection[] {
  return owner.selections
    .filter((child) => child.number >= 1 && !bodies.has(child))
    .flatMap((child) => [child, ...optionsOf(child, bodies)]);
}

/** "Heavy bolter x 2" is one selection. */
function copiesIn({ name, number }: Selection): number {
  const [, after, before] = /\bx ?([2-9])$|^([2-9]) ?x /i.exec(name.trim()) ?? [];
  return number * Number(after ?? before ?? 1);
}

/** Shares out what a squad holds. What only some carry goes to the rank and file. */
function shareOut(squad: Selection, members: [Figure, Outfit][], bodies: Set<Selection>): void {
  const models = headCount(members.map(([figure]) => figure));
  const largest = members.reduce((most, each) => (each[0].count > most[0].count ? each : most));
  const options = optionsOf(squad, bodies);
  requireRoom(options.length);
  for (const option of [squad, ...options]) {
    const kit = kitOf(option, option !== squad);
    if (option !== squad && (models === 1 || !isForEveryone(option, models))) {
      give(largest[1], kit, copiesIn(option), largest[0].count, swapOf(option, kit));
      continue;
    }
    for (const [{ count }, outfit] of members) {
      const weapons = kit.weapons.filter(
        ({ name }) => !outfit.weapons.some((has) => has.name === name),
      );
      give(outfit, { ...kit, weapons }, count, count, swapOf(option, kit));
    }
  }
}

/** Hands everything in a unit's tree to the figures that carry it. */
export function outfitsOf(figures: Figure[]): [Figure, Outfit][] {
  const owners = new Set(figures.map(({ selection }) => selection));
  const bodies = new Set([...owners, ...figures.flatMap(({ above }) => above)]);
  const squads = new Map<Selection, [Figure, Outfit][]>();
  const outfits = figures.map((figure): [Figure, Outfit] => {
    const { selection, count, above, role, like } = figure;
    const outfit: Outfit = { weapons: [], wargear: [], rules: [], worn: [], swaps: [] };
    // "Two Gun Drones" counts its options once, but a team has one gun between two.
    const scale = like ? 1 : count / selection.number;
    if (like && count > selection.number) give(outfit, kitOf(like, false), count, count);
    give(outfit, kitOf(selection, false), count, count);
    for (const option of optionsOf(selection, bodies)) {
      const kit = kitOf(option, true);
      give(outfit, kit, copiesIn(option) * scale, count, swapOf(option, kit));
    }
    for (const squad of above.filter((each) => !owners.has(each))) {
      const members = squads.get(squad) ?? [];
      if (role !== 'crew') members.push([figure, outfit]);
      squads.set(squad, members);
    }
    return [figure, outfit];
  });
  for (const [squad, members] of squads) shareOut(squad, members, bodies);
  for (const [{ count }, outfit] of outfits)
    outfit.weapons = afterSwaps(outfit.weapons, outfit.swaps, count);
  for (const [{ role }, outfit] of outfits.filter(([figure]) => figure.role)) {
    const isSidearm = ({ kind }: Weapon): boolean => kind === 'pistol' || kind === 'melee';
    outfit.weapons = outfit.weapons.filter((weapon) => isSidearm(weapon) === (role === 'crew'));
  }
  return outfits;
}
