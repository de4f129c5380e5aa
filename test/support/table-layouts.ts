import { gapBetween } from '../../src/battle/geometry/footprint.ts';
import { rectangle } from '../../src/battle/geometry/polygon.ts';
import { standingAt } from '../../src/battle/state/unit.ts';
import { wholeTable } from '../../src/battle/table/edges.ts';
import { manoeuvres } from '../../src/battle/table/moves/manoeuvres.ts';
import { generateTerrain } from '../../src/battle/terrain/generate.ts';
import { THEMES } from '../../src/battle/terrain/themes.ts';
import { seededDice } from '../../src/kernel/dice.ts';

export const WALK = { reach: 6, coherency: 2 };
export const TANK = { length: 4, width: 3 };

/** As much of a battle as moving and placing read: a table, and nothing on it but the terrain. */
export function layout(terrain = [], width = 72, depth = 48) {
  const table = { width, depth, real: false, theme: 'plains', terrain };
  return { table, kits: [], units: [], markers: [], turn: 0 };
}

export function block(going, left, top, right, bottom) {
  const outline = rectangle(left, top, right, bottom);
  return { id: `${left}-${top}`, name: 'Block', look: 'block', height: 'solid', going, outline };
}

/** A unit on 1" bases unless it is given a radius or hull, with a model at each [x, y, facing]. */
export function stand(
  battle,
  side,
  places,
  { radius = 0.5, hull, rules = [], type, ...rest } = {},
) {
  const id = battle.units.length;
  const first = battle.units.flatMap(({ models }) => models).length;
  const name = hull ? 'Tank' : 'Trooper';
  const kit = battle.kits.push({ name, type: type ?? (hull ? 'vehicle' : 'infantry'), rules }) - 1;
  const size = hull ? { hull, radius: Math.hypot(hull.length, hull.width) / 2 } : { radius };
  const models = places.map(([x, y, facing = 0], at) => ({
    id: first + at,
    home: id,
    kit,
    wounds: 1,
    x,
    y,
    facing,
    ...size,
  }));
  const unit = {
    id,
    name: `Unit ${id}`,
    side,
    models,
    where: 'table',
    foes: [],
    marks: [],
    ...rest,
  };
  battle.units.push(unit);
  return unit;
}

export function waiting(battle, side, count, options = {}) {
  return stand(battle, side, Array(count).fill([0, 0]), { where: 'waiting', ...options });
}

/** Places in rows, from the top left one. */
export function grid(x, y, columns, rows = 1, pitch = 2) {
  return Array.from({ length: columns * rows }, (_, at) => [
    x + (at % columns) * pitch,
    y + Math.floor(at / columns) * pitch,
  ]);
}

export function lock(one, other) {
  one.foes.push(other.id);
  other.foes.push(one.id);
}

export function apply(unit, steps) {
  unit.models = standingAt(unit, steps).models;
  unit.where = 'table';
  return unit;
}

export function gapToEnemies(battle, unit, models = unit.models, except = []) {
  const enemies = battle.units.filter(
    ({ id, side, where }) => where === 'table' && side !== unit.side && !except.includes(id),
  );
  return gapBetween(
    models,
    enemies.flatMap((enemy) => enemy.models),
  );
}

/** Two armies of mixed units, so many models in all, jumbled on a table of heavy terrain. */
export function crowded(seed, size = 200, width = 72, depth = 48) {
  const dice = seededDice(seed);
  const random = (least, most) =>
    least + ((most - least) * (dice.roll('layout', 10_000) - 1)) / 10_000;
  const pick = (items) => items[Math.floor(random(0, items.length))];
  const theme = pick(Object.keys(THEMES));
  const battle = layout(
    generateTerrain({ width, depth, coverage: 0.6, theme, seed }),
    width,
    depth,
  );
  const anywhere = () => ({ x: random(0, width), y: random(0, depth) });
  for (let count = 0; count < size; ) {
    const [models, options] = pick([
      [30],
      [20],
      [10],
      [10],
      [5],
      [1],
      [5, { radius: 0.787 }],
      [1, { radius: 1.181 }],
      [1, { hull: TANK }],
      [1, { hull: { length: 7, width: 4 } }],
      [3, { hull: TANK }],
    ]);
    const unit = waiting(battle, battle.units.length % 2, models, options);
    if (models === 10) unit.models[3].radius = 0.787;
    const aim = { to: anywhere(), facing: random(0, 360) };
    const steps = manoeuvres.place(battle, unit, aim, wholeTable(battle.table), coherencyOf(unit));
    if (steps) apply(unit, steps);
    count += models;
  }
  const units = battle.units.filter(({ where }) => where === 'table');
  return { battle, units, random, pick, anywhere };
}

export function coherencyOf({ models }) {
  return models[0].hull ? 4 : 2;
}
