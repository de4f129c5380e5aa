/** A game system or catalogue as plain JSON. Whatever is empty or false is left out. */

export const DATA_VERSION = 1;

/** Something to count, and where. */
export interface Query {
  /** `selections`, or the id of a cost type. */
  field: string;
  /** `self`, `parent`, `force` and the like, or the id of an entry, group or category. */
  scope: string;
  value: number;
  /** Counts all the way down, not only the scope's own picks. */
  deep?: true;
  percent?: true;
}

export interface Constraint extends Query {
  id: string;
  type: 'min' | 'max';
  /** Counts the entry only where it is offered here, not wherever it is linked. */
  unshared?: true;
}

export const COMPARISONS = [
  'lessThan',
  'greaterThan',
  'equalTo',
  'notEqualTo',
  'atLeast',
  'atMost',
  'instanceOf',
  'notInstanceOf',
] as const;

export interface Comparison extends Query {
  type: (typeof COMPARISONS)[number];
  /** `any`, `unit`, `model`, `upgrade`, or the id of an entry, link, group or category. */
  of: string;
}

export type Condition = Comparison | { type: 'and' | 'or'; conditions: Condition[] };

/** Applies its modifier `times` times for every `value` counted. */
export interface Repeat extends Query {
  of: string;
  times: number;
  roundUp?: true;
}

export const CHANGES = [
  'set',
  'increment',
  'decrement',
  'append',
  'prepend',
  'add',
  'remove',
  'set-primary',
  'unset-primary',
] as const;

export interface Change {
  type: (typeof CHANGES)[number];
  /** `name`, `hidden`, `category`, `description`, or a cost, constraint or characteristic's id. */
  field: string;
  value: string;
  join?: string;
}

export type Modifier = { conditions?: Condition[]; repeats?: Repeat[] } & (
  | Change
  | { type: 'group'; modifiers: Modifier[] }
);

interface Named {
  id: string;
  name: string;
  hidden?: true;
  modifiers?: Modifier[];
}

export interface Info extends Named {
  kind: 'profile' | 'rule' | 'group' | 'link';
  target?: string;
  profileType?: string;
  characteristics?: { id: string; name: string; value: string }[];
  text?: string;
  infos?: Info[];
}

export interface Entry extends Named {
  kind: 'unit' | 'model' | 'upgrade' | 'group' | 'link';
  target?: string;
  /** Not offered to the catalogues that import this file's units. */
  private?: true;
  /** All models of a kind take it, or none does. */
  collective?: true;
  defaultId?: string;
  defaultAmount?: number;
  costs?: { type: string; value: number }[];
  constraints?: Constraint[];
  categories?: { id: string; name: string; primary?: true }[];
  infos?: Info[];
  entries?: Entry[];
}

export interface Category extends Named {
  constraints?: Constraint[];
}

/** What a file is, and which others it needs. */
export interface DataHead {
  kind: 'system' | 'catalogue';
  id: string;
  name: string;
  revision: number;
  /** A game system's is its own id. */
  systemId: string;
  /** A library holds entries for other catalogues, and is no army of its own. */
  library: boolean;
  links: { id: string; name: string; importsUnits: boolean }[];
}

export interface DataFile extends DataHead {
  version: typeof DATA_VERSION;
  costTypes: { id: string; name: string }[];
  categories: Category[];
  /** Each kind of force, with the categories that make up its chart. */
  forces: { id: string; slots: string[] }[];
  entries: Entry[];
  sharedEntries: Entry[];
  sharedInfos: Info[];
  /** The features in the file that were left out, in words. */
  unapplied: string[];
}
