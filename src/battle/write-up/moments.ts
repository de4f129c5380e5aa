import { narrate, unitName } from '../narrate.ts';
import { type Battle, unitOf } from '../state/battle.ts';
import type { BattleEvent } from '../state/events.ts';
import type { UnitId } from '../state/unit.ts';

export interface Moment {
  text: string;
  /** Roughly the points that were at stake. */
  weight: number;
}

/** Of what a mission or a game master says: about the whole table, and about one unit. */
const NEWS = Infinity;
const ASIDE = 30;
/** Even a unit that costs nothing is missed. */
const LOSS = 50;
const MOST_NEWS = 12;
const MOST_OTHERS = 6;
const OF_THE_BASE_GAME = /^(CORE|CLUB|TABLE)-/;

/** Of an event that is about to be applied. `shooters` has the last to fire at each unit. */
export function momentOf(
  battle: Battle,
  event: BattleEvent,
  shooters: ReadonlyMap<UnitId, UnitId>,
): Moment | undefined {
  const named = (id: UnitId): string => unitName(battle, id);
  const worth = (id: UnitId): number =>
    unitOf(battle, id).points || 10 * unitOf(battle, id).mustered;
  switch (event.type) {
    case 'destroyed': {
      const [foe] = unitOf(battle, event.unit).foes;
      const shooter = shooters.get(event.unit);
      const end = event.fled
        ? 'fled the field'
        : foe !== undefined
          ? `was cut down by ${named(foe)}`
          : `was destroyed${shooter === undefined ? '' : ` by the fire of ${named(shooter)}`}`;
      return { text: `${named(event.unit)} ${end}.`, weight: LOSS + worth(event.unit) };
    }
    case 'nerve-changed': {
      const text = `${named(event.unit)} ${event.fallingBack ? 'broke and ran' : 'rallied'}.`;
      return { text, weight: worth(event.unit) / 2 };
    }
    case 'engaged':
      return {
        text: `${named(event.unit)} charged ${named(event.foe)}.`,
        weight: (worth(event.unit) + worth(event.foe)) / 5,
      };
    case 'remarked':
    case 'filed': {
      if (event.type === 'remarked' && event.routine) return undefined;
      const line = narrate(battle, event);
      const weight = event.type === 'remarked' && event.unit !== undefined ? ASIDE : NEWS;
      return line && !OF_THE_BASE_GAME.test(line.rule) ? { text: line.text, weight } : undefined;
    }
    default:
      return undefined;
  }
}

/** The news, and the weightiest of the rest, in the order in which they happened. */
export function keyMoments(moments: readonly Moment[]): string[] {
  const news = moments.filter(({ weight }) => weight === NEWS).slice(0, MOST_NEWS);
  const rest = moments
    .filter(({ weight }) => weight !== NEWS)
    .sort((one, other) => other.weight - one.weight);
  const kept = new Set([...news, ...rest.slice(0, MOST_OTHERS)]);
  return [...new Set(moments.filter((each) => kept.has(each)).map(({ text }) => text))];
}
