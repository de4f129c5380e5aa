import type { Profile } from '../army-list.ts';
import { characteristic, type SourceProfile } from './selection.ts';
import { defined, letters, oneLine } from './words.ts';

export type LineKind = 'creature' | 'vehicle' | 'walker' | 'building';

export interface ProfileReading {
  profile: Profile;
  /** The characteristics that could not be read, as written. */
  unread: string[];
  understood: boolean;
}

const HEADINGS = Object.entries({
  ws: /^(ws|weaponskill)$/,
  bs: /^(bs|ballisticskill)$/,
  s: /^(s|str|strength)$/,
  t: /^(t|toughness)$/,
  w: /^(w|wounds)$/,
  i: /^(i|initiative)$/,
  a: /^(a|attacks)$/,
  ld: /^(ld|leadership)$/,
  save: /^(sv|sav|save|saves|armou?rsave)$/,
  invulnerable: /^inv(ul(n(erable)?)?)?(sv|save)?$/,
  front: /^(f|fa|front(armou?r)?|armou?rfront)$/,
  side: /^(sa|side(armou?r)?|armou?rside)$/,
  rear: /^(r|ra|rear(armou?r)?|armou?rrear)$/,
  armour: /^(av|armou?rvalue)$/,
  move: /^(m|move|movement)$/,
  health: /^health$/,
});

const NUMBERS = {
  creature: ['ws', 'bs', 's', 't', 'w', 'i', 'a', 'ld'],
  walker: ['ws', 'bs', 's', 'i', 'a'],
  vehicle: ['bs'],
  building: [],
} as const;

/** Values by heading. An `S` that follows the front armour is the side armour. */
function columnsOf({ characteristics }: SourceProfile): Map<string, string> {
  const columns = new Map<string, string>();
  let previous: string | undefined;
  for (const { name, value } of characteristics) {
    const typed = letters(name);
    const heading = HEADINGS.find(([, pattern]) => pattern.test(typed))?.[0];
    previous = heading === 's' && previous === 'front' ? 'side' : heading;
    if (previous) columns.set(previous, oneLine(value));
  }
  return columns;
}

function kindOf(columns: Map<string, string>): LineKind | undefined {
  if (columns.has('front') && columns.has('rear')) {
    return /\d/.test(columns.get('ws') ?? '') ? 'walker' : 'vehicle';
  }
  if (columns.has('t') && columns.has('w')) return 'creature';
  if (columns.has('health') && columns.has('save')) return 'creature';
  return columns.has('armour') ? 'building' : undefined;
}

/** What kind of model a profile describes, in any edition. Undefined for weapons and rules. */
export function lineKind(profile: SourceProfile): LineKind | undefined {
  if (profile.characteristics.length < 2) return undefined;
  return (
    kindOf(columnsOf(profile)) ?? (/^(unit|model)$/i.test(profile.kind) ? 'creature' : undefined)
  );
}

/** The old stat line has Initiative, and no Move. */
export function isOldLine(profile: SourceProfile): boolean {
  const columns = columnsOf(profile);
  const kind = kindOf(columns);
  return kind !== undefined && !columns.has('move') && (kind !== 'creature' || columns.has('i'));
}

/** What the line says of the model's type: "Jump Infantry (Character)", "Fast, Skimmer". */
export function typeText(profile: SourceProfile): string {
  return characteristic(profile, /^(unit|vehicle|building)?type$/) ?? '';
}

/** `3+`, `-`, `3+/4++`, `3+/4+`, `3+(4+)`, `2+ (5+ Invulnerable)`. */
export function readSaves(text: string): Pick<Profile, 'save' | 'invulnerable'> | undefined {
  const bare = text.replace(/inv[a-z.]*( save)?/gi, '++').replace(/[\s*)]/g, '');
  const [whole, save, invulnerable] =
    /^(?:([2-6])(?:\+|$)(?!\+)|[-–—]|n\/a|none)?[/(,]?(?:([2-6])\+{1,3}|[-–])?$/i.exec(bare) ?? [];
  if (whole === undefined) return undefined;
  return defined({
    save: save ? Number(save) : undefined,
    invulnerable: invulnerable ? Number(invulnerable) : undefined,
  });
}

function readArmour(columns: Map<string, string>): Profile['armour'] {
  const facing = (name: string): number =>
    Number.parseInt(columns.get(name) ?? columns.get('armour') ?? '', 10);
  const armour = { front: facing('front'), side: facing('side'), rear: facing('rear') };
  return Object.values(armour).every((value) => value >= 1 && value <= 20) ? armour : undefined;
}

/** Reads an old stat line. A dash is a characteristic that the model does not have. */
export function readProfile(source: SourceProfile): ProfileReading {
  const columns = columnsOf(source);
  const kind = kindOf(columns) ?? 'creature';
  const profile: Profile = {};
  const unread: string[] = [];
  const flag = (name: string, text = ''): number => unread.push(`${name} ${text || 'not given'}`);
  for (const name of NUMBERS[kind]) {
    const text = columns.get(name) ?? '';
    // An artillery piece has no BS, because its crew fire it.
    if (/^([-–—]|n\/a)$/i.test(text) || (kind === 'vehicle' && text === '')) continue;
    const [, value, rest] = /^(10|\d)(?![\dD+]) ?\*?(.*)$/.exec(text) ?? [];
    const boosted = /^\((10|\d)\)$/.exec(rest ?? '')?.[1];
    if (value) profile[name] = Number(value);
    // Other brackets, as in `2(3)`, repeat a bonus that the rules give for the model's weapons.
    if (boosted && name === 't') profile.boostedT = Number(boosted);
    if (!value || (rest && !boosted)) flag(name === 'ld' ? 'Ld' : name.toUpperCase(), text);
  }
  if (kind === 'creature') {
    const saves = readSaves(columns.get('save') ?? '');
    const invulnerable = /^[2-6]/.exec(columns.get('invulnerable') ?? '')?.[0];
    Object.assign(profile, saves, invulnerable && { invulnerable: Number(invulnerable) });
    // A star points to a footnote, which the line does not carry.
    if (!saves || columns.get('save')?.includes('*')) flag('Save', columns.get('save'));
  } else {
    profile.armour = readArmour(columns);
    if (!profile.armour) flag('Armour', columns.get('front') ?? columns.get('armour'));
  }
  return { profile: defined(profile), unread, understood: unread.length === 0 };
}
