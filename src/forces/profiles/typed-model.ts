import { accept } from '../../kernel/input.ts';
import { type Ability, type ModelGroup, modelGroupSchema, type Weapon } from '../army-list.ts';
import { expandProfile, expandWeapon } from '../import/longhand.ts';
import { abilityNamed } from './abilities.ts';
import { profileLine } from './profile-line.ts';
import { weaponLine } from './weapon-line.ts';
import { defined, oneLine } from './words.ts';

/** A model's profile as a player types it, with a line for each weapon, rule and piece of wargear. */
export interface TypedModel extends Pick<ModelGroup, 'name' | 'type' | 'base' | 'leader'> {
  profile: string;
  weapons: string;
  wargear: string;
  rules: string;
}

/** A colon ends a weapon's name. Without one, its range or Strength does. */
const WEAPON = /^(.+?)(?:\s*:\s*| (?=\d+(?: ?- ?\d+)? ?(?:"|in\b|S\d)|template\b|S\d))(.*)$/i;

function weaponText(weapon: Weapon): string {
  const name = weapon.count ? `${weapon.count}x ${weapon.name}` : weapon.name;
  return [name, oneLine(weaponLine(weapon), Number.POSITIVE_INFINITY)].filter(Boolean).join(': ');
}

function abilityText({ name, text = '' }: Ability): string {
  return [name, oneLine(text, Number.POSITIVE_INFINITY)].filter(Boolean).join(': ');
}

function readWeapons(line: string): unknown[] {
  const [, name, rest] = WEAPON.exec(line) ?? [];
  return name ? [expandWeapon({ [name]: rest })] : commaParted(line).map(expandWeapon);
}

function readAbilities(line: string): Ability[] {
  const [, name, text] = /^([^:]+):(.*)$/.exec(line) ?? [];
  const whole = abilityNamed(line);
  if (whole.rule) return [whole];
  return name ? [abilityNamed(name, text)] : commaParted(line).map((each) => abilityNamed(each));
}

function commaParted(line: string): string[] {
  return line
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);
}

/** A line that was not touched keeps its item, which may hold more than a line can say. */
function readLines<Item>(
  text: string,
  had: Item[],
  show: (item: Item) => string,
  read: (line: string) => unknown[],
): unknown[] {
  const known = new Map(had.map((item) => [show(item), item]));
  return text
    .split('\n')
    .map((line) => oneLine(line, 9000))
    .filter(Boolean)
    .flatMap((line) => (known.has(line) ? [known.get(line)] : read(line)));
}

export function typedModel(group: ModelGroup): TypedModel {
  const { name, type, base, leader, profile } = group;
  return {
    ...{ name, type, base, leader },
    profile: profile ? profileLine(profile) : '',
    weapons: group.weapons.map(weaponText).join('\n'),
    wargear: group.wargear.map(abilityText).join('\n'),
    rules: group.rules.map(abilityText).join('\n'),
  };
}

/** The group with what was typed in place of what it had. Refuses by naming what it cannot read. */
export function readTypedModel(typed: TypedModel, group: ModelGroup): ModelGroup {
  return accept(
    modelGroupSchema,
    defined({
      ...typed,
      count: group.count,
      profile: typed.profile.trim() ? expandProfile(typed.profile) : undefined,
      weapons: readLines(typed.weapons, group.weapons, weaponText, readWeapons),
      wargear: readLines(typed.wargear, group.wargear, abilityText, readAbilities),
      rules: readLines(typed.rules, group.rules, abilityText, readAbilities),
    }),
  );
}
