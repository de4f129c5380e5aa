import { uniqBy } from 'es-toolkit';
import type { Ability, Unit } from '../../forces/army-list.ts';
import { foesNamed } from '../../forces/profiles/abilities.ts';
import { isTransport, usualBase } from '../../forces/units.ts';
import type { SpecialRuleId, UnitType } from '../../forces/vocabulary.ts';
import { allOf } from '../../kernel/arrays.ts';
import { rounded } from '../geometry/point.ts';
import type { Kit } from '../state/kit.ts';
import { armsOf, dealWeapons } from './arms.ts';
import { isArmoured, type Profiled } from './profiles.ts';
import { holdOf, hullOf } from './vehicles.ts';

const MILLIMETRES_AN_INCH = 25.4;

/** CORE-14, CORE-56, CORE-88, CORE-89. */
export const BRINGS: Partial<Record<UnitType | SpecialRuleId, SpecialRuleId[]>> = {
  'jump-infantry': ['deep-strike'],
  'jet-pack': ['deep-strike', 'relentless'],
  beast: ['fleet'],
  cavalry: ['fleet'],
  bike: ['relentless', 'turbo-boosters'],
  jetbike: ['relentless', 'turbo-boosters'],
  'monstrous-creature': ['relentless', 'move-through-cover'],
  building: ['transport'],
  'independent-character': ['move-through-cover', 'skilled-rider'],
  'slow-and-purposeful': ['relentless'],
  swarms: ['stealth', 'vulnerable-to-blasts'],
};

/** What only says again what the profile or type does, or belongs to writing the list. */
const NOISE =
  /^((power|artificer|carapace|flak|scout|mesh|aspect|'?eavy|heavy) armou?r|jump (packs?|unit)|jet ?packs?|(space marine |war|jet)?bikes?|on foot|compulsory|additional wargear|none\b.*)$/i;

function profileOf(group: Profiled): Kit['profile'] {
  const profile = { ws: 0, bs: 0, s: 0, t: 0, w: 0, i: 0, a: 0, ld: 0, ...group.profile };
  if (isArmoured(group) || !profile.w) profile.w = 1;
  if (group.type === 'bike' || group.type === 'jetbike') profile.boostedT ??= profile.t + 1;
  return profile;
}

function rulesOf(group: Profiled, abilities: Ability[], dedicated: boolean): SpecialRuleId[] {
  const own = abilities.flatMap(({ rule }) => rule ?? []);
  if (dedicated) own.push('transport');
  const rules = new Set([...own, ...allOf([group.type, ...own], (id) => BRINGS[id] ?? [])]);
  // A unit's rules are those of its drones and crew as well.
  if (!isArmoured(group)) rules.delete('transport');
  return [...rules];
}

export interface Issue {
  kit: Kit;
  models: number;
}

/** The first of them is given a kit of its own. */
function withCommander([first, ...rest]: Issue[]): Issue[] {
  if (!first) return [];
  const commander = { kit: { ...first.kit, commander: true }, models: 1 };
  const others = [{ ...first, models: first.models - 1 }, ...rest];
  return [commander, ...others.filter(({ models }) => models > 0)];
}

/** The kits of one group, and how many models have each. `ownSquad` is the size of the unit that bought it. */
export function kitsOf(group: Profiled, unit: Unit, ownSquad: number): Issue[] {
  const abilities = [...unit.rules, ...group.rules, ...group.wargear];
  const rules = rulesOf(group, abilities, isTransport(unit));
  const profile = profileOf(group);
  const hold = abilities.flatMap(({ rule, text }) => (rule === 'transport' && text) || []);
  const transport = rules.includes('transport') && holdOf(hold.join('\n'), ownSquad);
  const hull = hullOf(group.type, profile, Boolean(transport));
  const across = hull
    ? Math.hypot(hull.length, hull.width)
    : (group.base ?? usualBase(group) ?? 0) / MILLIMETRES_AN_INCH;
  const preferredFoes = abilities.flatMap(foesNamed);
  const byHand = abilities.filter(({ name, rule }) => !rule && !NOISE.test(name));
  const issued = dealWeapons(group, isArmoured(group)).map(({ models, mounts, special }) => {
    const { arms, notes } = armsOf(mounts);
    const kit: Kit = {
      name: special.length > 0 ? `${group.name} with ${special.join(' and ')}` : group.name,
      type: group.type,
      profile,
      weapons: arms,
      rules,
      unautomated: uniqBy([...notes, ...byHand], ({ name }) => name.toLowerCase()),
      leader: group.leader ?? false,
      radius: rounded(across / 2),
      ...(preferredFoes.length > 0 && { preferredFoes }),
      ...(hull && { hull }),
      ...(transport && { transport }),
    };
    return { kit, models };
  });
  return group.commands ? withCommander(issued) : issued;
}

/** CORE-24: the same for models of the same profile, rules and gear, whatever they are called. */
export function identityOf({ type, profile, weapons, rules, unautomated, ...kit }: Kit): string {
  return JSON.stringify([
    [type, kit.leader, kit.commander, kit.radius, kit.transport, kit.preferredFoes],
    Object.entries(profile).sort(),
    weapons.map(({ mount: _, ...line }) => JSON.stringify(line)).sort(),
    rules.toSorted(),
    unautomated.map(({ name }) => name).sort(),
  ]);
}
