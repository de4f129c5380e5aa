import './terrain.css';
import { memo, type ReactElement } from 'react';
import { GIFTS } from '../../../battle/campaign/works.ts';
import { middle } from '../../../battle/geometry/point.ts';
import { rectangle } from '../../../battle/geometry/polygon.ts';
import type { Table } from '../../../battle/state/battle.ts';
import type { Piece } from '../../../battle/terrain/piece.ts';
import { disc, ring } from './paths.ts';
import { SCENERY, SIGNS, strewn, tuft } from './scenery.ts';

const FOOT = 12;
/** The length of a piece's shadow, in inches. */
const SHADOWS: Record<Piece['height'], number> = { flat: 0, low: 0.12, tall: 0.2, solid: 0.4 };
const SIGHT: Record<Piece['height'], string> = {
  flat: 'hides nothing',
  low: 'seen over',
  tall: 'seen into, but not through',
  solid: 'blocks sight',
};

/** "4+ cover, difficult, seen over". */
export function describePiece({ cover, going, height, feature }: Piece): string {
  return [
    cover && `${cover}+ cover`,
    going !== 'open' && going,
    SIGHT[height],
    feature && GIFTS[feature],
  ]
    .filter(Boolean)
    .join(', ');
}

/** In inches. Its edge tells its going: dashed if difficult, red if dangerous, heavy if impassable. */
export function TerrainPiece({ piece }: { piece: Piece }): ReactElement {
  const outline = ring(piece.outline);
  const signs = piece.feature ? SIGNS[piece.feature](middle(piece.outline)) : [];
  const layers = [...SCENERY[piece.look](piece), ...signs];
  const shadow = SHADOWS[piece.height];
  return (
    <g className="piece" data-look={piece.look} data-going={piece.going}>
      {shadow > 0 && (
        <path className="shade" d={outline} transform={`translate(${shadow} ${shadow})`} />
      )}
      <path className="footing" d={outline} />
      {[...layers.entries()].map(([place, [paint, path]]) => (
        <path key={place} className={paint} d={path} />
      ))}
    </g>
  );
}

const Cloth = memo(({ width, depth }: Pick<Table, 'width' | 'depth'>): ReactElement => {
  const edge = rectangle(0, 0, width, depth);
  const feet = (inches: number): number[] =>
    Array.from({ length: Math.ceil(inches / FOOT) - 1 }, (_, place) => (place + 1) * FOOT);
  const grid = [
    ...feet(width).map((x) => `M${x} 0v${depth}`),
    ...feet(depth).map((y) => `M0 ${y}h${width}`),
  ];
  const patches = (seed: string): string =>
    strewn(edge, seed, 3.4, 2.6)
      .map((spot) => (spot.luck > 0.45 ? disc(spot, spot.luck * 2.6) : ''))
      .join('');
  return (
    <>
      <path className="table-rim" d={ring(edge)} />
      <path className="table-cloth" d={ring(edge)} />
      <path className="table-patch light" d={patches('light')} />
      <path className="table-patch" d={patches('dark')} />
      <path className="table-scrub" d={strewn(edge, 'scrub', 5, 1).map(tuft).join('')} />
      <path className="table-grid" d={grid.join('')} />
    </>
  );
});

/** The ground in its theme, ruled in feet, and every piece. In inches. */
export function Terrain({ table }: { table: Table }): ReactElement {
  return (
    <g className="terrain" data-ground={table.theme}>
      <Cloth width={table.width} depth={table.depth} />
      {table.terrain.map((piece) => (
        <TerrainPiece key={piece.id} piece={piece} />
      ))}
    </g>
  );
}
