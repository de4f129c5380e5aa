import { oneLine } from '../profiles/words.ts';
import { chartSlot } from '../units.ts';

/** One line of a text export, whichever program wrote it. */
export interface TextLine {
  kind:
    | 'title'
    | 'total'
    | 'limit'
    | 'army'
    | 'force'
    | 'slot'
    | 'unit'
    | 'bullet'
    | 'detail'
    | 'plain';
  name: string;
  points?: number;
  /** The 4 of `4x Rifleman`. */
  count?: number;
  /** Larger for a line that is further beneath its unit. */
  depth: number;
  /** Whether its price is in square brackets, as BattleScribe and New Recruit write it. */
  square?: boolean;
  /** Whether its bullet is BattleScribe's row of dots. */
  dotted?: boolean;
  /** What a unit's own line lists after its price. */
  items?: Pick<TextLine, 'name' | 'count'>[];
}

const NUMBER = String.raw`-?\d{1,3}(?:[,. ]\d{3})+(?!\d)|-?\d+(?:\.\d+)?`;
const POINTS = new RegExp(`(${NUMBER}) ?(?:pts?|points?|punkte|puntos|punti)\\b`, 'i');
const BRACKETS = /[[(][^[\]()]*[\])]/g;
const BULLET = /^(?:(?:[.·] ?)+|[•◦▪*-] ?)/;
const BATTLE_SIZE =
  /^(battle size\b|(combat patrol|incursion|strike force|force de frappe|onslaught) ?\()/i;

/** What BattleScribe's exports for forums and chats wrap round their lines. */
const MARKUP = /\[\/?(b|i|u|size|colou?r|quote|code|spoiler)(=[^\]]*)?\]|\*\*/gi;
/** What its fuller exports say of a unit. They may hold prices, which are part of the unit's. */
const DETAIL = /^(selections|categories|rules|abilities|profiles):/i;

function pointsIn(text: string): number | undefined {
  const digits = POINTS.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/[,. ](?=\d{3})/g, ''));
}

/** A price stands in brackets, perhaps beside other costs. `(+10 pts)` is part of another price. */
function priced(text: string): Pick<TextLine, 'name' | 'points' | 'square'> {
  for (const { 0: brackets, index } of text.matchAll(BRACKETS)) {
    const points = /^.\+|limit/i.test(brackets) ? undefined : pointsIn(brackets);
    const name = text.slice(0, index).replace(/[ :-]+$/, '');
    if (points !== undefined) return { name, points, square: brackets.startsWith('[') };
  }
  return { name: text };
}

function counted(text: string): Pick<TextLine, 'name' | 'count'> {
  const [, count, name] = /^(\d{1,4}) ?x (.+)$/i.exec(text) ?? [];
  return name ? { name, count: Number(count) } : { name: text };
}

/** `+++ Title +++`, `++ Force ++`, `+ Slot +`, `## Slot`, or a tournament header's `+ KEY: value`. */
function heading(text: string): Omit<TextLine, 'depth'> {
  const words = text.replace(/^[#+ ]+| ?\++(?= [[(]|$)/g, '');
  if (/^total\b/i.test(words)) return { kind: 'total', name: '', points: pointsIn(words) };
  const [, key, value = ''] = /^([A-Z ]+): (.*)$/i.exec(words) ?? [];
  if (key && /^\+ .*[^+]$/.test(text) && !priced(words).square) {
    return { kind: /^faction/i.test(key) ? 'army' : 'plain', name: value };
  }
  const { name, points } = priced(words);
  if (name === '') return { kind: 'plain', name };
  if (text.startsWith('+++')) return { kind: 'title', name, points };
  if (/^(\+\+|# )/.test(text)) return { kind: 'force', name, points };
  return { kind: 'slot', name: name.replace(/ ?\[[^\]]*\]$/, '') };
}

function unmarked(text: string): Omit<TextLine, 'depth'> {
  if (BATTLE_SIZE.test(text)) return { kind: 'limit', name: text, points: pointsIn(text) };
  if (/^total\b[ a-z]{0,12}[:[(]/i.test(text))
    return { kind: 'total', name: '', points: pointsIn(text) };
  const { name, points, square } = priced(text.replace(/^char\d+ ?: ?/i, ''));
  const isShouted = points === undefined && /^\p{Lu}[\p{Lu} '’-]+$/u.test(name);
  if (isShouted || chartSlot(name.replace(/^\d+x .*/, ''))) return { kind: 'slot', name };
  if (points === undefined || name === '' || /^(&|enhancements?:)/i.test(name)) {
    return { kind: 'plain', ...counted(text) };
  }
  const listed = /[\])](?:: | \[)(.*)/.exec(text)?.[1] ?? '';
  const items = listed.split(', ').map((item) => counted(priced(item).name));
  return { kind: 'unit', ...counted(name), points, square, items };
}

export function readLine(raw: string): TextLine {
  const text = oneLine(raw.slice(0, 1000).replace(MARKUP, ''), 400);
  const indent = raw.search(/\S/);
  if (/^[+#]/.test(text)) return { ...heading(text), depth: indent };
  if (DETAIL.test(text)) return { kind: 'detail', name: text, depth: indent };
  const bullet = BULLET.exec(text)?.[0];
  if (!bullet) return { ...unmarked(text), depth: indent };
  const { name, points } = priced(text.slice(bullet.length));
  // A hollow bullet is beneath a solid one, even when pasting has lost the indents.
  const depth = indent + bullet.length + (bullet.startsWith('◦') ? 1 : 0);
  return {
    kind: 'bullet',
    ...counted(name.split(/[:[]/)[0]?.trim() ?? ''),
    points,
    depth,
    dotted: /^[.·]/.test(bullet),
  };
}
