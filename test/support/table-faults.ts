import { cornersOf, gap, gapToPolygon } from '../../src/battle/geometry/footprint.ts';
import type { Battle } from '../../src/battle/state/battle.ts';

const ERROR = 1e-6;

/** What is wrong with where the models stand, by plain measurement of everything against everything. */
export function faultsOf({ table, units }: Battle): string[] {
  if (table.real) return [];
  const standing = units
    .filter(({ where }) => where === 'table')
    .flatMap(({ name, models }) =>
      models.map((model) => ({ model, name: `${name} (model ${model.id})` })),
    );
  const faults: string[] = [];
  for (const [at, { model, name }] of standing.entries()) {
    const [points, margin] = model.hull
      ? [cornersOf(model, model.hull), 0]
      : [[model], model.radius];
    const on = points.every(
      ({ x, y }) => Math.min(x, y, table.width - x, table.depth - y) >= margin - ERROR,
    );
    if (!on) faults.push(`${name} is off the table`);
    for (const piece of table.terrain) {
      if (piece.going === 'impassable' && gapToPolygon(model, piece.outline) < -ERROR) {
        faults.push(`${name} is inside ${piece.name}`);
      }
    }
    for (const other of standing.slice(at + 1)) {
      if (gap(model, other.model) < -ERROR) faults.push(`${name} overlaps ${other.name}`);
    }
  }
  return faults;
}
