import { scriptedDice } from '../../src/kernel/dice.ts';
import { skirmish, trooper } from './skirmish.ts';

/** The width of a 25 mm base. */
export const BASE = 0.984;

/** Red's place, and the places that touch it from above and from below. */
export const RED = [20, 20];
export const BLUE = [20, 20 - BASE];
export const BEHIND = [20, 20 + BASE];

/** The place of a 25 mm base that is `inches` clear of red's, toward blue's edge. */
export function off(inches, x = 20) {
  return [x, 20 - BASE - inches];
}

/** Scripted dice, and after them as many of `face` as are wanted. */
export function padded(script = {}, face = 1) {
  const given = scriptedDice(script);
  const left = Object.fromEntries(Object.entries(script).map(([key, all]) => [key, all.length]));
  return {
    roll: (purpose, sides) => (left[purpose]-- > 0 ? given.roll(purpose, sides) : face),
    finish: given.finish,
  };
}

/** A skirmish with an onlooker on each side, so that no Movement or Shooting phase passes unasked. */
export function watched({ red, blue, ...rest }) {
  return skirmish({
    red: { ...red, 'red onlooker': { models: trooper(), at: [70, 46] } },
    blue: { ...blue, 'blue onlooker': { models: trooper(), at: [70, 2] } },
    ...rest,
  });
}

/** `reds` and `blues`, locked in contact. One `done` ends red's Shooting phase, and they fight. */
export function brawl(reds, blues, { red, blue, ...rest } = {}) {
  const spec = (given) => (given.models ? given : { models: given });
  return watched({
    phase: 'shooting',
    red: { reds: { at: RED, foes: ['blues'], ...spec(reds) }, ...red },
    blue: { blues: { at: BLUE, ...spec(blues) }, ...blue },
    ...rest,
  });
}

/** `reds` are about to assault `blues`, who are 3" away unless placed. */
export function standOff(reds, blues, { red, blue, ...rest } = {}) {
  const spec = (given) => (given.models ? given : { models: given });
  return watched({
    phase: 'assault',
    red: { reds: { at: RED, ...spec(reds) }, ...red },
    blue: { blues: { at: off(3), ...spec(blues) }, ...blue },
    ...rest,
  });
}

export function rollsOf(game, what) {
  return game.events.filter((event) => event.type === 'rolled' && what.test(event.what));
}

/** A unit's rolls to hit in melee, in order. */
export function blowsOf(game, name) {
  return rollsOf(game, /at Initiative/)
    .filter(({ unit }) => unit === game.unit(name).id)
    .map(({ what, dice, needed }) => ({
      attacks: dice.length,
      needed,
      initiative: Number(/Initiative (\d+)/.exec(what)[1]),
    }));
}

export function remarksOf(game) {
  return game.events.flatMap(({ type, text }) => (type === 'remarked' ? [text] : []));
}

export function woundsOf(game, name) {
  return game.models(name).reduce((total, { wounds }) => total + wounds, 0);
}

/** A rectangle of terrain, from its top left corner to its bottom right. */
export function patch(going, [left, top], [right, bottom]) {
  const outline = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  return {
    id: `${going}-${left}`,
    kind: 'crater',
    outline,
    height: 'flat',
    cover: 4,
    area: true,
    going,
  };
}
