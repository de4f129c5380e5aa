import type { Ability, Profile } from '../army-list.ts';
import type { UnitType } from '../vocabulary.ts';
import type { Figure } from './figures.ts';
import { lineKind, typeText } from './stat-line.ts';

/** Most particular first, because a jetbike is also a bike. */
const STATED: [RegExp, UnitType][] = [
  [/monstrous|gargantuan/i, 'monstrous-creature'],
  [/jet ?bike/i, 'jetbike'],
  [/bike/i, 'bike'],
  [/jet ?pack/i, 'jet-pack'],
  [/jump/i, 'jump-infantry'],
  [/cavalry/i, 'cavalry'],
  [/beast/i, 'beast'],
  [/artillery/i, 'artillery'],
];

/** The names of models, wargear, rules and categories that give a type away. */
const NAMED: [RegExp, UnitType][] = [
  [/^(flying )?monstrous creatures?$/i, 'monstrous-creature'],
  [/jet ?bikes?\b/i, 'jetbike'],
  [/bike(r?s|rz?)?\b/i, 'bike'],
  [/\bjet ?packs?\b/i, 'jet-pack'],
  [/\bjump (packs?|infantry|unit|assault|generator)|rokkit pack|^wings$/i, 'jump-infantry'],
  [/^cavalry$|\bon (a )?horse/i, 'cavalry'],
  [/^beasts?$/i, 'beast'],
];

const GRANTS =
  /^[^.]*?\b(?:counts? as|as if equipped with|(?:follows? (?:all )?the|uses? the) rules for|type to) (?:an? )?([^.,]{1,20})/i;

function match(table: [RegExp, UnitType][], texts: string[]): UnitType | undefined {
  return table.find(([pattern]) => texts.some((text) => pattern.test(text)))?.[1];
}

function isMonster({ s = 0, t = 0, w = 0 }: Profile): boolean {
  return s >= 5 && t >= 6 && w >= 3;
}

/** The type that the line states, or else the one that a player would gather from the rest. */
export function typeOf(figure: Figure, profile: Profile, worn: Ability[]): UnitType | undefined {
  const { line, selection, above } = figure;
  if (!line) return undefined;
  const kind = lineKind(line);
  if (kind !== 'creature') return kind;
  const stated = typeText(line);
  const bodies = [...above, selection];
  const names = [line, ...bodies, ...bodies.flatMap(({ categories }) => categories), ...worn]
    .map(({ name }) => name.trim())
    .filter((name) => !/^(no|none|without)\b/i.test(name));
  const granted = worn.map(({ text = '' }) => GRANTS.exec(text.slice(0, 200))?.[1] ?? '');
  const guess = stated === '' && isMonster(profile) ? 'monstrous-creature' : 'infantry';
  return match(STATED, [stated]) ?? match(NAMED, [...names, ...granted]) ?? guess;
}
