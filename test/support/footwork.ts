import { rectangle } from '../../src/battle/geometry/polygon.ts';
import { rapidFire } from '../../src/forces/samples/armoury.ts';
import { seats, times, vehicle } from '../../src/forces/samples/recruits.ts';
import { skirmish, trooper } from './skirmish.ts';

/** The width of a 25 mm base. */
export const BASE = 0.984;
export const rifle = rapidFire('Rifle', [24, 3]);

export const squad = (count, ...kit) => times(count, trooper({}, ...kit));
export const hero = (...kit) => trooper({ w: 2, ld: 9 }, 'independent-character', ...kit);
export const tank = (...kit) => vehicle('Tank', 50, [3, 11, 11, 10], ...kit);
export const carrier = (...kit) => tank(seats(10), ...kit);

/** A trooper of another type, on the same base. */
export const mounted = (type, ...kit) => ({ ...trooper({}, ...kit), type });

/** Flat terrain right across the table, between two depths. */
export function belt(going, top, bottom) {
  const outline = rectangle(0, top, 72, bottom);
  return { id: `${going}-${top}`, name: 'Belt', look: 'water', height: 'flat', going, outline };
}

/** A skirmish whose blue side is, unless it is given, one trooper out of the way. */
export function drill(red, rest = {}) {
  return skirmish({ red, blue: { blues: { models: trooper(), at: [70, 2] } }, ...rest });
}

/** Where a unit's first model stands, to the tenth of an inch. */
export function placeOf(game, name) {
  const [{ x, y }] = game.models(name);
  return [x, y].map((inches) => Math.round(inches * 10) / 10);
}

/** Exact places for a unit's models, in order. */
export function posed(game, name, places) {
  const models = game.models(name);
  return { poses: places.map(([x, y], at) => ({ model: models[at].id, x, y, facing: 0 })) };
}

/** Finishes phases until that prompt is open. */
export function playTo(game, id) {
  while (game.prompt.id !== id) game.done();
  return game;
}

export const said = (game) => game.log.map(({ text }) => text);
