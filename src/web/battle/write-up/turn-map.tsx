import type { ReactElement } from 'react';
import { cornersOf } from '../../../battle/geometry/footprint.ts';
import { along, distance, heading, middle } from '../../../battle/geometry/point.ts';
import type { Table } from '../../../battle/state/battle.ts';
import type { Arrow, Chapter } from '../../../battle/write-up/chapters.ts';
import { armsOf } from '../board/figure.tsx';
import { disc, line, ring, star } from '../board/paths.ts';
import { Terrain } from '../board/terrain.tsx';

const HEADS = { move: 1.1, charge: 1.5, shot: 0.7 };
/** In inches, so that the models do not hide the head. */
const SHORT_BY = 2;
/** With more units than this, names would hide the table. */
const MOST_NAMED = 16;

function Pointer({ arrow: { kind, side, from, to } }: { arrow: Arrow }): ReactElement {
  const back = heading(to, from);
  const tip = along(to, back, Math.min(SHORT_BY, distance(from, to) / 3));
  const barbs = [-25, 25].map((turn) => along(tip, back + turn, HEADS[kind]));
  const { colour } = armsOf(side);
  return (
    <g className={`report-${kind}`}>
      <path stroke={colour} d={line([from, along(tip, back, HEADS[kind] / 2)])} />
      <path fill={colour} d={ring([tip, ...barbs])} />
    </g>
  );
}

/** The table as the turn ended, with arrows for what was done in it. */
export function TurnMap({ table, chapter }: { table: Table; chapter: Chapter }): ReactElement {
  const { turn, arrows, troops, markers } = chapter;
  const { width, depth } = table;
  return (
    <svg
      className="report-map"
      viewBox={`0 0 ${width} ${depth}`}
      role="img"
      aria-label={`The table at the end of turn ${turn}`}
    >
      <Terrain table={table} />
      {markers.map((marker) => (
        <path key={marker.id} className="report-marker" d={star(marker, 1, 4)} />
      ))}
      {[...arrows.entries()].map(([at, arrow]) => (
        <Pointer key={at} arrow={arrow} />
      ))}
      {[...troops.entries()].map(([at, { side, models }]) => (
        <path
          key={at}
          className="report-troop"
          fill={armsOf(side).colour}
          d={models
            .map((model) =>
              model.hull ? ring(cornersOf(model, model.hull)) : disc(model, model.radius),
            )
            .join('')}
        />
      ))}
      {(troops.length > MOST_NAMED ? [] : [...troops.entries()]).map(([at, { name, models }]) => {
        const size = width / 38;
        const margin = (name.length * size) / 3.6;
        const top = Math.min(...models.map(({ y, radius }) => y - radius));
        const x = Math.min(width - margin, Math.max(margin, middle(models).x));
        return (
          <text key={at} x={x} y={Math.max(size, top - 0.4)} fontSize={size}>
            {name}
          </text>
        );
      })}
    </svg>
  );
}
