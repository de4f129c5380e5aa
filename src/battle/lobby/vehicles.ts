import type { Profile } from '../../forces/army-list.ts';
import type { UnitType } from '../../forces/vocabulary.ts';
import type { Hull } from '../geometry/footprint.ts';
import type { Kit } from '../state/kit.ts';

const USUAL_CAPACITY = 10;
const USUAL_FIRE_POINTS = 2;

/** Ruling: no list gives a hull's size, so it goes by how heavy the armour is. */
export function hullOf(type: UnitType, { armour }: Profile, carries: boolean): Hull | undefined {
  if (!armour || type === 'walker') return undefined;
  if (type === 'building') return { length: 5, width: 5 };
  const weight = armour.front + armour.side + armour.rear;
  if (weight >= 40) return { length: 6.5, width: 4 };
  if (weight >= 35) return { length: 5, width: 3.5 };
  return carries || weight > 31 ? { length: 4.5, width: 3 } : { length: 3.5, width: 2.5 };
}

const WORDS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const FIGURE = `(\\d{1,3}|none|${WORDS.join('|')})\\b`;
const CAPACITY = [`(?:capacity|carr(?:y|ies))(?: of| up to|:)* ${FIGURE}`, `^${FIGURE}(?! fire)`];
const FIRE_POINTS = [`\\b${FIGURE} fire ?points?`, `fire ?points?: ${FIGURE}`];

function figureIn(text: string, patterns: string[]): number | undefined {
  for (const pattern of patterns) {
    const figure = new RegExp(pattern, 'i').exec(text)?.[1]?.toLowerCase();
    if (figure) return /\d/.test(figure) ? Number(figure) : Math.max(0, WORDS.indexOf(figure));
  }
  return undefined;
}

/** CORE-69, CORE-70. Ruling: unless its rule says, it has room for ten or its own squad, and two fire. */
export function holdOf(text: string, ownSquad: number): NonNullable<Kit['transport']> {
  return {
    capacity: figureIn(text, CAPACITY) ?? Math.max(USUAL_CAPACITY, ownSquad),
    firePoints: figureIn(text, FIRE_POINTS) ?? USUAL_FIRE_POINTS,
  };
}
