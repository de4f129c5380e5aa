import { type Dice, drawLots } from '../../../kernel/dice.ts';
import { join, type Star, turnsBetween } from './star-field.ts';

const ROUTES_FROM_A_START = 3;

function shortLanes(star: Star): Star[] {
  return star.lanes.filter((other) => turnsBetween(star, other) === 1);
}

/** A rival, and a planet that is or can be one turn from both. */
function meeting(star: Star, starts: Set<Star>): [between: Star, rival: Star] | undefined {
  for (const between of shortLanes(star)) {
    const rival = shortLanes(between).find(
      (other) =>
        starts.has(other) && (other.routes.has(between) || other.routes.size < ROUTES_FROM_A_START),
    );
    if (rival) return [between, rival];
  }
  return undefined;
}

/**
 * Takes the first candidates that will do, and gives each its routes. Each is two turns from a
 * rival and no nearer, so its army can land there in turn 3 (STAR-23, STAR-24).
 */
export function chooseStarts(dice: Dice, candidates: Star[], players: number): Star[] | undefined {
  const starts = new Set<Star>();
  const isFree = (star: Star): boolean =>
    !starts.has(star) && !shortLanes(star).some((other) => starts.has(other));
  let free = candidates.filter((star) => shortLanes(star).length > ROUTES_FROM_A_START);
  while (starts.size < players) {
    const start = free.find((star) => starts.size === 0 || meeting(star, starts));
    if (!start) return undefined;
    const [between, rival] = meeting(start, starts) ?? [];
    if (between && rival) for (const end of [start, rival]) join(end, between);
    starts.add(start);
    free = free.filter(isFree);
  }
  for (const start of starts) {
    // Planets that no rival borders come first.
    const ways = drawLots(dice, 'route', shortLanes(start));
    for (const next of ways.sort((one, other) => one.routes.size - other.routes.size)) {
      if (start.routes.size < ROUTES_FROM_A_START) join(start, next);
    }
  }
  return [...starts];
}
