import { refuse } from '../../../kernel/refusal.ts';
import { type CampaignMap, MAX_SECTORS, type Point, type Sector } from './campaign-map.ts';

const SIDE = 100;

/** A to Z, then AA, as in a spreadsheet. */
function letters(column: number): string {
  const before = column < 26 ? '' : letters(Math.floor(column / 26) - 1);
  return before + String.fromCharCode(65 + (column % 26));
}

/** MAP-1. A grid of plains from A1 at the top left, in which squares border along their sides. */
export function squareMap(columns: number, rows: number): CampaignMap {
  const count = columns * rows;
  const isWhole = [columns, rows].every((side) => Number.isInteger(side) && side > 0);
  if (!isWhole || count < 2 || count > MAX_SECTORS) {
    refuse('map-size', `A grid needs from 2 to ${MAX_SECTORS} squares, not ${columns} by ${rows}.`);
  }
  const idAt = ([column, row]: Point): string => `${letters(column)}${row + 1}`;
  const isOnMap = ([x, y]: Point): boolean => x >= 0 && x < columns && y >= 0 && y < rows;
  const sectors = Array.from({ length: count }, (_, index): Sector => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    const at = (across: number, down: number): Point => [x + across, y + down];
    const drawn = (across: number, down: number): Point => [(x + across) * SIDE, (y + down) * SIDE];
    const neighbours = [at(0, -1), at(-1, 0), at(1, 0), at(0, 1)].filter(isOnMap).map(idAt);
    return {
      id: idAt([x, y]),
      name: idAt([x, y]),
      terrain: 'plains',
      neighbours,
      ...(neighbours.length < 4 && { edge: true }),
      centre: drawn(0.5, 0.5),
      outline: [drawn(0, 0), drawn(1, 0), drawn(1, 1), drawn(0, 1)],
    };
  });
  return { width: columns * SIDE, height: rows * SIDE, sectors };
}
