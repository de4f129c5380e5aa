type Point = readonly [x: number, y: number];

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PAGES: Record<string, number> = { PageDown: 1, PageUp: -1 };

export interface Places<Place> {
  all: readonly Place[];
  centreOf(place: Place): Point;
  isLegal(place: Place): boolean;
}

function toward<Place>(from: Place, [across, down]: Point, places: Places<Place>): Place {
  const [left, top] = places.centreOf(from);
  let [nearest, least] = [from, Number.POSITIVE_INFINITY];
  for (const place of places.all) {
    const [x, y] = places.centreOf(place);
    const ahead = (x - left) * across + (y - top) * down;
    const aside = Math.abs((x - left) * down - (y - top) * across);
    const effort = ahead + aside * 1.5;
    if (ahead > aside / 2 && effort < least) [nearest, least] = [place, effort];
  }
  return nearest;
}

/** Where a key leads on a map. Arrows move; Page Up and Down go round the legal choices. */
export function placeByKey<Place>(
  key: string,
  from: Place,
  places: Places<Place>,
): Place | undefined {
  const [direction, page] = [DIRECTIONS[key], PAGES[key]];
  if (direction) return toward(from, direction, places);
  if (!page) return undefined;
  const choices = places.all.filter((place) => place === from || places.isLegal(place));
  const round = choices.length > 1 ? choices : places.all;
  return round.at((round.indexOf(from) + page) % round.length);
}
