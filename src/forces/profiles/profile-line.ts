import type { Profile } from '../army-list.ts';
import { readSaves } from './stat-line.ts';
import { oneLine } from './words.ts';

const LABELS = { ws: 'WS', bs: 'BS', s: 'S', t: 'T', w: 'W', i: 'I', a: 'A', ld: 'Ld' } as const;
const NUMBERS = Object.keys(LABELS) as (keyof typeof LABELS)[];

function readTerm(term: string): Profile | undefined {
  const [, label = '', value = ''] = /^([a-z]+)(.*)$/.exec(term) ?? [];
  if (label === 'sv' || label === 'save') return readSaves(value);
  const armour = label === 'av' && /^(\d+)\/(\d+)\/(\d+)$/.exec(value);
  if (armour) {
    return {
      armour: { front: Number(armour[1]), side: Number(armour[2]), rear: Number(armour[3]) },
    };
  }
  const boosted = label === 't' && /^(\d+)[(/](\d+)\)?$/.exec(value);
  if (boosted) return { t: Number(boosted[1]), boostedT: Number(boosted[2]) };
  const name = NUMBERS.find((each) => each === label);
  if (name && value === '-') return {};
  // The 10 of `S6(10)` comes from a weapon, which has a line of its own.
  const own = /^(\d+)(\(\d+\))?$/.exec(value)?.[1];
  return name && own ? { [name]: Number(own) } : undefined;
}

/** A row copied from a book has no labels, so its length and its armour say what it is. */
const ROWS: [RegExp, string][] = [
  [/^(9|1\d)[ /](9|1\d)[ /](9|1\d) ([0-5])$/, 'av$1/$2/$3 bs$4'],
  [/^(\S+) (\d+)[ /](\d+)[ /](\d+)$/, 'bs$1 av$2/$3/$4'],
  [/^(\S+) (\S+) (\S+) (9|1\d) (9|1\d) (9|1\d) (\S+) (\S+)$/, 'ws$1 bs$2 s$3 av$4/$5/$6 i$7 a$8'],
  [
    /^(\S+) (\S+) (\S+) (\S+) (\S+) (\S+) (\S+) (\S+) (\S+)$/,
    'ws$1 bs$2 s$3 t$4 w$5 i$6 a$7 ld$8 sv$9',
  ],
];

function labelled(text: string): string {
  const row = /[a-z]/.test(text) ? undefined : ROWS.find(([pattern]) => pattern.test(text));
  return row
    ? text.replace(...row)
    : text.replace(/\b(?:f|fa|front)(\d+) (?:s|sa|side)(\d+) (?:r|ra|rear)(\d+)/, 'av$1/$2/$3');
}

/** A profile as a player types it: `WS4 BS4 S4 T4(5) W1 I4 A1 Ld8 Sv3+/5++`, `BS3 AV12/10/10` or a book's row. */
export function readProfileLine(text: string): { profile: Profile; unread: string[] } {
  const tidied = oneLine(text.replace(/[,|]/g, ' '))
    .toLowerCase()
    .replace(/ inv[a-z.]*:? ?([2-6])\+*/, '/$1++')
    .replace(/ ?[(/]? ?([2-6])\+ ?inv[a-z.]*( save)?\)?/, '/$1++')
    .replace(/(?<=[+-]) (?=[2-6]\+\+)/, '/')
    .replace(/([a-z]):? (?=[\d-])/g, '$1')
    .replace(/ ?(\/) ?| (\()/g, '$1$2');
  const terms = labelled(tidied).split(' ').filter(Boolean);
  return {
    profile: Object.assign({}, ...terms.map(readTerm)),
    unread: terms.filter((term) => !readTerm(term)),
  };
}

export function profileLine(profile: Profile): string {
  const { boostedT, save, invulnerable, armour } = profile;
  const terms = NUMBERS.filter((name) => profile[name] !== undefined).map(
    (name) => `${LABELS[name]}${profile[name]}${name === 't' && boostedT ? `(${boostedT})` : ''}`,
  );
  if (save || invulnerable) {
    terms.push(`Sv${save ? `${save}+` : '-'}${invulnerable ? `/${invulnerable}++` : ''}`);
  }
  if (armour) terms.push(`AV${armour.front}/${armour.side}/${armour.rear}`);
  return terms.join(' ');
}
