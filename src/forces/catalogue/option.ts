import type { Constraint, Info, Modifier } from './data-file.ts';

export interface Tag {
  id: string;
  name: string;
  primary?: boolean;
}

/** An entry or group of an army book, with its links followed. */
export interface Option {
  /** What a build stores. Unique among the options of one parent. */
  key: string;
  /** The entry's own id, the same wherever it is linked. */
  id: string;
  /** Its own id and those of the links that led to it. */
  ids: string[];
  kind: 'unit' | 'model' | 'upgrade' | 'group';
  name: string;
  hidden: boolean;
  collective?: boolean;
  defaultId?: string;
  defaultAmount?: number;
  costs: ReadonlyMap<string, number>;
  constraints: Constraint[];
  modifiers: Modifier[];
  categories: Tag[];
  infos: Info[];
  options: Option[];
}

/** An entry on offer, with the groups that it is in, outermost first. */
export interface Placed {
  option: Option;
  groups: Option[];
}

export function plainOption(id: string, name: string, parts: Partial<Option> = {}): Option {
  const lists = { constraints: [], modifiers: [], categories: [], infos: [], options: [] };
  const costs = new Map<string, number>();
  return { key: id, id, ids: [id], kind: 'group', name, hidden: false, costs, ...lists, ...parts };
}

function place(options: Option[], groups: Option[]): Placed[] {
  return options.flatMap((option) =>
    option.kind === 'group' ? place(option.options, [...groups, option]) : [{ option, groups }],
  );
}

const placed = new WeakMap<Option, Map<string, Placed>>();

/** The entries that can be picked directly under an option, by key. */
export function entriesOf(parent: Option): ReadonlyMap<string, Placed> {
  const entries =
    placed.get(parent) ??
    new Map(place(parent.options, []).map((entry) => [entry.option.key, entry]));
  placed.set(parent, entries);
  return entries;
}

/** Models, and groups that hold any, are what the size of a unit is made of. */
export function holdsModels(option: Option): boolean {
  return option.kind === 'model' || (option.kind === 'group' && option.options.some(holdsModels));
}

/** The later list has the last word on which category is primary. */
export function mergeTags(earlier: Tag[], later: Tag[]): Tag[] {
  const overruled = later.some((tag) => tag.primary);
  const merged = new Map(
    earlier.map((tag) => [tag.id, overruled ? { ...tag, primary: false } : tag]),
  );
  for (const tag of later) if (tag.primary || !merged.has(tag.id)) merged.set(tag.id, tag);
  return [...merged.values()];
}
