import { refuse } from '../../kernel/refusal.ts';
import { abilityNamed, ruleNamed } from '../profiles/abilities.ts';
import { readProfileLine } from '../profiles/profile-line.ts';
import { readWeaponLine } from '../profiles/weapon-line.ts';
import { defined } from '../profiles/words.ts';
import { requireFewUnits } from './source.ts';

// Spells out the short forms of a YAML list. Anything else passes through, for the schema to judge.

type Fields = Record<string, unknown>;

/** What a unit with `models: 5` may say of those models. */
const GROUP_KEYS = ['type', 'base', 'profile', 'weapons', 'wargear'];

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A key with nothing after it counts as left out, and a name may look like a number. */
function given(fields: Fields): Fields {
  const entries = Object.entries(fields).filter(([, value]) => value !== null);
  return Object.fromEntries(
    entries.map(([key, value]) => {
      const isWords = typeof value === 'number' && /^(id|name|ownName|army|unit)$/.test(key);
      return [key, isWords ? String(value) : value];
    }),
  );
}

function each(items: unknown, expand: (item: unknown, index: number) => unknown): unknown {
  return Array.isArray(items) ? items.filter((item) => item !== null).map(expand) : items;
}

/** `Name` or `Name: text`. */
function namedText(item: unknown): [string, string] | undefined {
  if (typeof item === 'string') return [item, ''];
  const [only, other] = isFields(item) ? Object.entries(item) : [];
  if (!only || other || only[0] === 'name') return undefined;
  const text = only[1] ?? '';
  return typeof text === 'string' ? [only[0], text] : undefined;
}

/** Weapons and rules may also be one line with commas, or a map of names to their text. */
export function asList(items: unknown): unknown {
  if (typeof items === 'string') return items.split(',');
  return isFields(items) ? Object.entries(items).map(([name, text]) => ({ [name]: text })) : items;
}

export function expandAbility(item: unknown): unknown {
  const short = namedText(item);
  return short ? abilityNamed(...short) : item;
}

export function expandWeapon(item: unknown): unknown {
  const short = namedText(item);
  if (!short) return item;
  const [, count, name = short[0]] = /^(\d+) ?x (.+)$/.exec(short[0]) ?? [];
  return defined({ ...readWeaponLine(name, short[1]), count: count && Number(count) });
}

export function expandProfile(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const { profile, unread } = readProfileLine(value);
  if (unread.length > 0) {
    refuse(
      'bad-input',
      `Cannot read "${unread[0]}" in a profile. Write it like "WS4 BS4 S4 T4 W1 I4 A1 Ld8 Sv3+".`,
    );
  }
  return profile;
}

function idOf(words: unknown): unknown {
  return typeof words === 'string' ? words.toLowerCase().replaceAll(' ', '-') : words;
}

function expandGroup(item: unknown): unknown {
  if (!isFields(item)) return item;
  const group = given(item);
  return defined({
    count: 1,
    ...group,
    type: idOf(group.type),
    profile: expandProfile(group.profile),
    weapons: each(asList(group.weapons), expandWeapon),
    wargear: each(asList(group.wargear), expandAbility),
    rules: each(asList(group.rules), expandAbility),
  });
}

function expandUnit(item: unknown, index: number): unknown {
  if (!isFields(item)) return item;
  const unit: Fields = { id: `u${index + 1}`, ...given(item) };
  if (typeof unit.models === 'number' || (!unit.models && GROUP_KEYS.some((key) => key in unit))) {
    const shared = Object.fromEntries(GROUP_KEYS.map((key) => [key, unit[key]]));
    for (const key of GROUP_KEYS) delete unit[key];
    unit.models = [{ name: unit.name, count: unit.models ?? 1, ...shared }];
  }
  return defined({
    ...unit,
    models: each(unit.models, expandGroup),
    rules: each(asList(unit.rules), expandAbility),
  });
}

/** A unit is pointed to by its id, or by its name when no other unit has that name. */
function pointing(link: unknown, units: Fields[]): Fields | undefined {
  if (link === undefined) return undefined;
  const fields = given(isFields(link) ? link : { unit: link });
  if (typeof fields.unit !== 'string' || units.some(({ id }) => id === fields.unit)) return fields;
  const [unit, twin] = units.filter(({ name, ownName }) => [name, ownName].includes(fields.unit));
  if (!unit) refuse('bad-input', `No unit has the name or id "${fields.unit.slice(0, 200)}".`);
  if (twin)
    refuse('bad-input', `Two units are called "${fields.unit}". Give one an id, and use that.`);
  return { ...fields, unit: unit.id };
}

export function expandList(body: Fields): Fields {
  const list = given(body);
  const expanded = each(list.units, expandUnit);
  const units = Array.isArray(expanded) ? expanded.filter(isFields) : [];
  requireFewUnits(units);
  for (const unit of units.filter(({ partOf }) => partOf !== undefined)) {
    unit.partOf = { as: 'transport', ...pointing(unit.partOf, units) };
  }
  const model = (link: unknown): Fields => ({ group: 0, ...pointing(link, units) });
  const specialist = (link: unknown): Fields => {
    const { rule, ...rest } = model(link);
    return { ...rest, rule: (typeof rule === 'string' && ruleNamed(rule)) || rule };
  };
  return defined({
    ...list,
    units: expanded,
    leader: list.leader === undefined ? undefined : model(list.leader),
    specialists: each(list.specialists, specialist),
  });
}
