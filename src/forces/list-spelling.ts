import { refuse } from '../kernel/refusal.ts';
import {
  armyListSchema,
  MAX_SPECIALISTS,
  modelGroupSchema,
  profileSchema,
  unitSchema,
} from './army-list.ts';
import { isFields } from './import/longhand.ts';
import { requireFewUnits } from './import/source.ts';
import { letters } from './profiles/words.ts';
import { UNIT_TYPES } from './vocabulary.ts';

// Puts a hand-written YAML list into the format's own spelling. What it cannot read, it leaves.

type Fields = Record<string, unknown>;
type Spellings = ReadonlyMap<string, string>;

/** Words by their letters alone, so that case, spaces and dashes do not matter. */
function spellings(words: readonly string[], others: Record<string, string> = {}): Spellings {
  return new Map([
    ...words.map((word) => [letters(word), word] as const),
    ...Object.entries(others),
  ]);
}

const MODEL_KEYS = Object.keys(modelGroupSchema.shape);
const MODEL_WORDS = { stats: 'profile', statline: 'profile', specialrules: 'rules' };
const KEYS = {
  list: spellings(Object.keys(armyListSchema.shape), {
    faction: 'army',
    limit: 'pointsLimit',
    points: 'pointsLimit',
  }),
  unit: spellings([...Object.keys(unitSchema.shape), ...MODEL_KEYS], {
    ...MODEL_WORDS,
    pts: 'points',
    cost: 'points',
    count: 'models',
    size: 'models',
  }),
  group: spellings(MODEL_KEYS, MODEL_WORDS),
  link: spellings(['unit', 'group', 'model', 'rule', 'as']),
};
const TYPES = spellings(UNIT_TYPES, { tank: 'vehicle', monster: 'monstrous-creature' });

function quoted(value: unknown): string {
  return JSON.stringify(value ?? '').slice(0, 60);
}

function amount(text: string): unknown {
  const digits = /^(\d+(?:,\d{3})?(?:\.\d+)?) ?(?:pts?|points?|mm|models?)?$/i.exec(text)?.[1];
  return digits ? Number(digits.replace(',', '')) : text;
}

function yesOrNo(text: string): unknown {
  return /^(yes|no)$/i.test(text) ? letters(text) === 'yes' : text;
}

function unitType(text: string): string {
  return TYPES.get(letters(text)) ?? TYPES.get(letters(text).replace(/s$/, '')) ?? text;
}

const READERS = new Map<string, (text: string) => unknown>([
  ['points', amount],
  ['pointsLimit', amount],
  ['models', amount],
  ['count', amount],
  ['base', amount],
  ['specialCharacter', yesOrNo],
  ['type', unitType],
]);

function tidied(fields: Fields, keys: Spellings): Fields {
  const tidy = new Map<string, unknown>();
  for (const [typed, value] of Object.entries(fields)) {
    const key = keys.get(letters(typed)) ?? typed;
    if (tidy.has(key)) refuse('bad-input', `${quoted(typed)} gives ${key} a second time.`);
    const read = READERS.get(key);
    tidy.set(key, read && typeof value === 'string' ? read(value) : value);
  }
  return Object.fromEntries(tidy);
}

/** `{ WS: 4, Sv: 3+ }` is a stat line with its labels for keys. */
function withProfileLine(fields: Fields): Fields {
  const stats = isFields(fields.profile) ? Object.entries(fields.profile) : [];
  const isOurs = ([key, value]: [string, unknown]): boolean =>
    key in profileSchema.shape && typeof value !== 'string';
  const isLine = !stats.every(isOurs) && stats.every(([, value]) => typeof value !== 'object');
  return isLine ? { ...fields, profile: stats.flat().join(' ') } : fields;
}

/** `Sergeant` and `4x Warden` are groups too. */
function group(item: unknown): unknown {
  if (typeof item === 'string') {
    const [, count = 1, name = item] = /^(\d+) ?[x×]? (.+)$/.exec(item) ?? [];
    return { name, count: Number(count) };
  }
  if (!isFields(item)) return item;
  const fields = withProfileLine(tidied(item, KEYS.group));
  return typeof fields.leader === 'string' ? { ...fields, leader: yesOrNo(fields.leader) } : fields;
}

function unit(item: unknown): unknown {
  if (!isFields(item)) return item;
  const fields = withProfileLine(tidied(item, KEYS.unit));
  return Array.isArray(fields.models) ? { ...fields, models: fields.models.map(group) } : fields;
}

function isCalled(typed: unknown): (named: Fields) => boolean {
  // NaN equals nothing, so whatever is not text matches no name.
  const plain = (name: unknown): unknown =>
    typeof name === 'string' ? name.slice(0, 200).trim().toLowerCase() : Number.NaN;
  return ({ name, ownName }) => plain(name) === plain(typed) || plain(ownName) === plain(typed);
}

function groupsOf(owner: Fields | undefined): Fields[] {
  return Array.isArray(owner?.models) ? owner.models.filter(isFields) : [];
}

/** A pointer with its unit's name as the list spells it, and that unit if there is just one. */
function pointer(link: unknown, units: Fields[]): [Fields, Fields?] {
  const fields = isFields(link) ? tidied(link, KEYS.link) : { unit: link };
  const byId = units.find(({ id }) => id !== undefined && id === fields.unit);
  if (byId) return [fields, byId];
  const [only, twin] = units.filter(isCalled(fields.unit));
  if (!only || twin) return [fields];
  const name = isCalled(fields.unit)({ name: only.name }) ? only.name : only.ownName;
  return [{ ...fields, unit: name }, only];
}

/** A model is given by its name or its group, or else is the one that `usual` picks from its unit. */
function modelPointer(link: unknown, units: Fields[], usual: (group: Fields) => boolean): Fields {
  const [{ model, ...fields }, owner] = pointer(link, units);
  const place = groupsOf(owner).findIndex(model === undefined ? usual : isCalled(model));
  if (place < 0 && model !== undefined && owner && !isCalled(model)(owner)) {
    refuse('bad-input', `${quoted(owner.name)} has no model called ${quoted(model)}.`);
  }
  return { group: Math.max(0, place), ...fields };
}

export function respelt(body: Fields): Fields {
  const list = tidied(body, KEYS.list);
  if (!Array.isArray(list.units)) return list;
  const written = list.units.map(unit);
  const units = written.filter(isFields);
  requireFewUnits(units);
  for (const part of units.filter(({ partOf }) => partOf)) {
    [part.partOf] = pointer(part.partOf, units);
  }
  const { leader, specialists } = list;
  return {
    ...list,
    units: written,
    leader: leader && modelPointer(leader, units, (each) => each.leader === true),
    specialists:
      Array.isArray(specialists) && specialists.length <= MAX_SPECIALISTS
        ? specialists.map((each) => each && modelPointer(each, units, () => true))
        : specialists,
  };
}
