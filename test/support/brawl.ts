import { scriptedDice } from '../../src/kernel/dice.ts';
import { BASE, belt } from './footwork.ts';
import { skirmish, trooper } from './skirmish.ts';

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
    red: { ...red, 'red-onlooker': { models: trooper(), at: [70, 46] } },
    blue: { ...blue, 'blue-onlooker': { models: trooper(), at: [70, 2] } },
    ...rest,
  });
}

const spec = (given) => (given.models ? given : { models: given });

/** `reds` and `blues`, locked in contact. One `done` ends red's Shooting phase, and they fight. */
export function brawl(reds, blues, { red, blue, ...rest } = {}) {
  return watched({
    phase: 'shooting',
    red: { reds: { at: RED, foes: ['blues'], ...spec(reds) }, ...red },
    blue: { blues: { at: BLUE, ...spec(blues) }, ...blue },
    ...rest,
  });
}

/** `reds` are about to assault `blues`, who are 3" away unless placed. */
export function standOff(reds, blues, { red, blue, ...rest } = {}) {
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

/** It strikes no blows, and is not soon killed. */
export const dummy = (profile = {}, ...kit) => trooper({ a: 0, w: 5, ...profile }, ...kit);

/** Dice for so many wounds that are not saved, between troopers. */
export function wounding(count) {
  const all = (face) => Array(count).fill(face);
  return { hit: all(6), wound: all(6), save: all(1) };
}

/** `reds` assault `blues`, and every die that is not scripted is a 1. */
export function charged(game, dice = {}, onset = {}) {
  return game.assault('reds', 'blues', onset).done(padded(dice));
}

export function isFighting(game, name) {
  return game.unit(name).foes.length > 0;
}

export function movesOf(game, gait) {
  return game.events
    .filter((event) => event.type === 'moved' && event.gait === gait)
    .map(({ unit, distance }) => [game.battle.units[unit].name, Math.round(distance * 10) / 10]);
}

/** A rule that does at the first Movement phase what another does at a moment of setting up. */
export function belated(rule, moment) {
  const isFirst = ({ turn, active, phase }) => turn === 1 && active === 0 && phase === 'movement';
  return {
    id: rule.id,
    name: rule.name,
    phaseStarts: (field) => (isFirst(field.battle) ? rule[moment](field) : undefined),
  };
}

/** `reds` are about to shoot at `blues`, who are 10" away unless placed. */
export function firefight(reds, blues, rest = {}) {
  return standOff(reds, { at: off(10), ...spec(blues) }, { phase: 'shooting', ...rest });
}

/** The Leadership tests of every kind that a unit has taken, by their results. */
export function nerveTestsOf(game, name) {
  return rollsOf(game, /./)
    .filter(
      ({ unit, result }) => unit === game.unit(name).id && /against Ld|automatically$/.test(result),
    )
    .map(({ result }) => result);
}

/** Terrain that gives this cover to the `blues` of a firefight. */
export function thicket(cover) {
  return [{ ...belt('open', 5, 12), cover, area: true }];
}
