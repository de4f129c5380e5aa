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
  const boosted = label === 't' && /^(\d+)\((\d+)\)$/.exec(value);
  if (boosted) return { t: Number(boosted[1]), boostedT: Number(boosted[2]) };
  const name = NUMBERS.find((each) => each === label);
  if (name && value === '-') return {};
  return name && /^\d+$/.test(value) ? { [name]: Number(value) } : undefined;
}

/** A profile as a player types it: `WS4 BS4 S4 T4(5) W1 I4 A1 Ld8 Sv3+/5++` or `BS3 AV12/10/10`. */
export function readProfileLine(text: string): { profile: Profile; unread: string[] } {
  const terms = oneLine(text)
    .toLowerCase()
    .replace(/([a-z]):? (?=[\d-])/g, '$1')
    .replace(/ ?\/ ?/g, '/')
    .split(/[ ,]+/)
    .filter(Boolean);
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
