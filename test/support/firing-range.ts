import { rectangle } from '../../src/battle/geometry/polygon.ts';
import { KINDS } from '../../src/battle/terrain/kinds.ts';
import { assault } from '../../src/forces/samples/armoury.ts';
import { vehicle } from '../../src/forces/samples/recruits.ts';
import { BASE } from './footwork.ts';
import { skirmish, trooper } from './skirmish.ts';

/** One shot at 24", at Strength 3 and AP- unless it is told otherwise. */
export const gun = ({ s = 3, ap, shots = 1, range = 24 } = {}, ...traits) =>
  assault(shots)('Gun', [range, s, ap], ...traits);

export const gunner = (...kit) => trooper({}, ...kit);

/** Armour 12, 11 and 10, on a hull 4.5" long and 3" wide. */
export const hull = (...kit) => vehicle('Tank', 50, [3, 12, 11, 10], ...kit);

/** The place of a trooper whose base is so far below that of one at (20, 20). */
export const away = (inches) => [20, 20 + BASE + inches];

export function piece(kind, ...sides) {
  const { form: _, ...rest } = KINDS[kind];
  return { ...rest, id: `${kind}-${sides}`, outline: rectangle(...sides) };
}

function placed(spec, at, facing) {
  return { at, facing, ...(spec.models ? spec : { models: spec }) };
}

/**
 * Red's Shooting phase, with `firers` 10" below `target`, which stands at (20, 20). Vehicles face
 * each other. Each may be models, or a whole unit of `skirmish`. Each side has a spare model far off,
 * so that the battle goes on.
 */
export function firingRange(firers, target = trooper(), { red, blue, ...rest } = {}) {
  return skirmish({
    phase: 'shooting',
    red: {
      firers: placed(firers, away(10), 270),
      ...red,
      reds: { models: trooper(), at: [70, 46] },
    },
    blue: {
      target: placed(target, [20, 20], 90),
      ...blue,
      blues: { models: trooper(), at: [70, 2] },
    },
    ...rest,
  });
}

export const fire = (game, dice, wish) => game.shoot('firers', 'target', dice, wish);

/** The Wounds of each of its models that still stand. */
export const woundsOf = (game, name = 'target') => game.models(name).map(({ wounds }) => wounds);

/** The rolls that were made under a rule. */
export const rollsOf = (game, rule) =>
  game.events.filter((event) => event.type === 'rolled' && event.rule === rule);

export const misses = (count) => ({ hit: Array(count).fill(1) });
