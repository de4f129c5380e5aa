import { type Dice, drawLots } from '../../../kernel/dice.ts';
import { must } from '../../../kernel/refusal.ts';
import { join, part, type Star, within } from './star-field.ts';

type Lane = [Star, Star];

/** The planets within two turns of a start, itself included. */
const HORIZON = 9;
const MOST_ROUTES = 4;
const USUAL_ROUTES = 3;

function networkOf(origin: Star): Set<Star> {
  const network = new Set([origin]);
  for (const star of network) for (const next of star.routes.keys()) network.add(next);
  return network;
}

/** Joins the planets between the starts, so that each start has as many in reach as the next. */
export function layRoutes(dice: Dice, stars: Star[], starts: Star[]): boolean {
  const homes = new Set(starts);
  const lanesFrom = (star: Star): Lane[] =>
    star.lanes
      .filter((other) => !homes.has(star) && !homes.has(other) && !star.routes.has(other))
      .map((other) => [star, other]);
  const isQuiet = (lane: Lane, most: number): boolean =>
    lane.every(({ routes }) => routes.size < most);

  function joinIfFair(lane: Lane): boolean {
    const horizons = (): number[] =>
      lane
        .flatMap(({ routes }) => [...routes.keys()])
        .filter((star) => homes.has(star))
        .map((start) => within(start, 2).size);
    const before = horizons();
    join(...lane);
    const isFair = horizons().every((size, at) => size <= HORIZON || size === before[at]);
    if (!isFair) part(...lane);
    return isFair;
  }

  // Whoever has least in reach is served first.
  for (let horizon = 1; horizon <= HORIZON; horizon++) {
    for (const start of starts.filter((star) => within(star, 2).size < horizon)) {
      const reach = within(start, 2);
      drawLots(dice, 'route', [...start.routes.keys()].flatMap(lanesFrom))
        .filter(([, to]) => !reach.has(to))
        .sort(([one], [other]) => one.routes.size - other.routes.size)
        .some(joinIfFair);
    }
  }

  for (const lane of drawLots(dice, 'route', stars.flatMap(lanesFrom))) {
    const isWanted = lane.some(({ routes }) => routes.size < USUAL_ROUTES);
    if (isWanted && isQuiet(lane, MOST_ROUTES) && !lane[0].routes.has(lane[1])) joinIfFair(lane);
  }

  // What is still cut off is joined by a route too long to change anybody's reach.
  for (;;) {
    const network = networkOf(must(starts[0], 'start'));
    const bridge = [...network].flatMap(lanesFrom).find(([, to]) => !network.has(to));
    if (!bridge) return network.size === stars.length;
    if (!joinIfFair(bridge)) join(...bridge, 2);
  }
}
