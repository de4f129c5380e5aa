import type { ReactElement } from 'react';
import type { Table } from '../../battle/state/battle.ts';
import { gridOf } from '../../bots/lab/heat.ts';
import { figure } from '../../forces/checks/wording.ts';
import { ring } from '../battle/board/paths.ts';

const THIRDS = [
  ['top', 'middle', 'bottom'],
  ['left', 'centre', 'right'],
];

/** Where models fell, over the outlines of any terrain that was there in every game. */
export function HeatMap({ table, heat }: { table: Table; heat: number[] }): ReactElement {
  const { width, depth, terrain } = table;
  const { inches, columns, rows } = gridOf(table);
  const most = Math.max(1, ...heat);
  const worst = heat.indexOf(most);
  const [row, column] = [Math.floor(worst / columns) / rows, (worst % columns) / columns].map(
    (part, axis) => THIRDS[axis]?.[Math.floor(part * 3)],
  );
  const words = worst < 0 ? 'No model fell' : `Most models fell at the table's ${row} ${column}`;
  return (
    <div className="lab-heat">
      <svg viewBox={`0 0 ${width} ${depth}`} role="img" aria-label={words}>
        {[...heat.entries()]
          .filter(([, fallen]) => fallen > 0)
          .map(([cell, fallen]) => (
            <rect
              key={cell}
              x={(cell % columns) * inches}
              y={Math.floor(cell / columns) * inches}
              width={inches}
              height={inches}
              opacity={(fallen / most).toFixed(2)}
            />
          ))}
        {terrain.map(({ id, outline }) => (
          <path key={id} d={ring(outline)} />
        ))}
      </svg>
      <p className="faint small">
        0 <i /> {figure(most)} models fell in a square, on a table {width}" by {depth}"
      </p>
    </div>
  );
}
