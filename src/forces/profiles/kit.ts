import type { Ability, Weapon } from '../army-list.ts';
import { abilityNamed } from './abilities.ts';
import { statLines } from './figures.ts';
import { meleeClass, readDescription } from './melee.ts';
import type { Selection, SourceProfile } from './selection.ts';
import { isWeaponWord } from './weapon-type.ts';
import { isWeapon, readWeapon, traitsInName } from './weapons.ts';
import { defined, oneLine } from './words.ts';

/** What one selection gives its bearer, leaving aside the selections beneath it. */
export interface Kit {
  weapons: Weapon[];
  wargear: Ability[];
  rules: Ability[];
}

/** Later data gives grenades a weapon line, but in the base game they are wargear. */
const GRENADES: [RegExp, string][] = [
  [/^(?=.*\bgrenades?\b)(?!.*(launch|harness|pack)).*\b(frag|plasma)\b/i, 'Frag grenades'],
  [/^(?=.*\bgrenades?\b)(?!.*(launch|harness|pack)).*\bkrak\b/i, 'Krak grenades'],
  [/^melta.?bombs?$/i, 'Melta bombs'],
];

function grenadesIn(name: string): Ability[] {
  return GRENADES.filter(([pattern]) => pattern.test(name)).map(([, known]) => abilityNamed(known));
}

/** The rulebook already explains the base game's own rules. */
function ability(name: string, text: string): Ability {
  const read = abilityNamed(oneLine(name) || 'Special rule', text);
  return read.rule ? defined({ ...read, text: undefined }) : read;
}

function textOf({ characteristics }: SourceProfile): string {
  const given = characteristics.filter(({ value }) => value.trim() !== '');
  if (characteristics.length === 1) return given[0]?.value ?? '';
  return given.map(({ name, value }) => `${name}: ${value.trim()}`).join('\n');
}

function weaponsOf(profile: SourceProfile, option: Selection | undefined): Weapon[] {
  const { weapon, copies = 1 } = readWeapon(profile);
  // A twin-linked gun often borrows the plain gun's line, and says the rest in its name or rules.
  const labels = option?.profiles.length === 1 ? [option, ...option.rules] : [];
  const traits = new Set([
    ...weapon.traits,
    ...traitsInName(labels.map(({ name }) => name).join()),
  ]);
  return Array.from({ length: copies }, () => ({ ...weapon, traits: [...traits] }));
}

/** An option with no profile or rule is known only by its name. */
function bareKit(name: string): Kit {
  const grenades = grenadesIn(name);
  if (meleeClass(name))
    return { weapons: [readDescription(name, '').weapon], wargear: [], rules: [] };
  return { weapons: [], wargear: grenades.length > 0 ? grenades : [abilityNamed(name)], rules: [] };
}

/** `isOption` tells an upgrade from a model or squad, whose name is not a piece of wargear. */
export function kitOf(selection: Selection, isOption: boolean): Kit {
  const name = oneLine(selection.name);
  const { profiles, rules, selections } = selection;
  const isBare = profiles.length + rules.length + selections.length === 0;
  if (isOption && isBare && name) return bareKit(name);
  const kit: Kit = { weapons: [], wargear: [], rules: [] };
  const lines = new Set(statLines(selection));
  for (const profile of profiles.filter((each) => !lines.has(each))) {
    const grenades = grenadesIn(oneLine(profile.name));
    if (grenades.length > 0) kit.wargear.push(...grenades);
    else if (isWeapon(profile))
      kit.weapons.push(...weaponsOf(profile, isOption ? selection : undefined));
    else if (/^transport/i.test(profile.kind))
      kit.rules.push(abilityNamed('Transport', textOf(profile)));
    else if (/gear|equipment|armou?r/i.test(profile.kind))
      kit.wargear.push(ability(profile.name, textOf(profile)));
    else kit.rules.push(ability(profile.name, textOf(profile)));
  }
  for (const rule of rules.filter((each) => !isWeaponWord(each.name))) {
    kit.rules.push(ability(rule.name, rule.text));
  }
  // "Jump packs" may hold nothing but the rules that it grants.
  if (isOption && name && profiles.length === 0 && selections.length === 0) {
    const isRule = kit.rules.some((rule) => rule.name.toLowerCase() === name.toLowerCase());
    if (!isRule) return { ...bareKit(name), rules: kit.rules };
  }
  return kit;
}
