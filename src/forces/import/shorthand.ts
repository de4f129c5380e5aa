import type { Ability, ArmyList, ModelGroup, Unit, Weapon } from '../army-list.ts';
import { profileLine } from '../profiles/profile-line.ts';
import { weaponLine } from '../profiles/weapon-line.ts';
import { expandAbility, expandProfile, expandWeapon, isFields } from './longhand.ts';

// Writes a list the way a person would. A short form is used only where it reads back the same.

/** The same for equal values, whatever the order of their fields. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, field) =>
    isFields(field)
      ? Object.fromEntries(Object.entries(field).sort(([a], [b]) => (a < b ? -1 : 1)))
      : field,
  );
}

export function withoutBlanks(fields: object): object {
  const isBlank = (value: unknown): boolean =>
    value === undefined || (Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isBlank(value)));
}

function shortest(full: object, short: unknown, expand: (short: unknown) => unknown): unknown {
  return canonical(expand(short)) === canonical(full) ? short : withoutBlanks(full);
}

function shortAbility(ability: Ability): unknown {
  const { name, text } = ability;
  return shortest(ability, text ? { [name]: text } : name, expandAbility);
}

export function shortWeapon(weapon: Weapon): unknown {
  const name = weapon.count ? `${weapon.count}x ${weapon.name}` : weapon.name;
  const line = weaponLine(weapon);
  return shortest(weapon, line ? { [name]: line } : name, expandWeapon);
}

export function shortGroup(group: ModelGroup): object {
  const { profile } = group;
  return withoutBlanks({
    ...group,
    profile: profile && shortest(profile, profileLine(profile), expandProfile),
    weapons: group.weapons.map(shortWeapon),
    wargear: group.wargear.map(shortAbility),
    rules: group.rules.map(shortAbility),
  });
}

function shortUnit(unit: Unit, needsId: boolean): object {
  const models = unit.models.map(shortGroup);
  const count = unit.models[0]?.count;
  const isJustACount = canonical(models) === canonical([{ name: unit.name, count }]);
  return withoutBlanks({
    ...unit,
    id: needsId ? unit.id : undefined,
    models: isJustACount ? count : models,
    rules: unit.rules.map(shortAbility),
  });
}

export function shortenList(list: ArmyList): object {
  const links = [list.leader, ...list.specialists, ...list.units.map(({ partOf }) => partOf)];
  const linked = new Set(links.map((link) => link?.unit));
  return {
    ...withoutBlanks({
      ...list,
      units: undefined,
      answers: Object.keys(list.answers).length > 0 ? list.answers : undefined,
    }),
    units: list.units.map((unit, index) =>
      shortUnit(unit, linked.has(unit.id) || unit.id !== `u${index + 1}`),
    ),
  };
}
