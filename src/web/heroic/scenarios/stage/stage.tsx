import { type MouseEvent, memo, type ReactElement, useMemo } from 'react';
import type { Point } from '../../../../battle/geometry/point.ts';
import type { Table } from '../../../../battle/state/battle.ts';
import type { Scenario } from '../../../../games/heroic/scenario/scenario.ts';
import { Terrain } from '../../../battle/board/terrain.tsx';
import { PanZoom } from '../../../shared/pan-zoom.tsx';
import { Blocking } from './blocking.tsx';

/** To an inch, before zooming. */
const PIXELS = 24;
const MARGIN = 1;

const Ground = memo(Terrain);

export function useTable({ table }: Scenario): Table {
  return useMemo(() => ({ ...table, real: false }), [table]);
}

/** Leaves out the forces, which are for the game master to reveal. */
export function Thumbnail({ scenario }: { scenario: Scenario }): ReactElement {
  const table = useTable(scenario);
  return (
    <svg
      className="scenario-thumbnail"
      viewBox={`0 0 ${table.width} ${table.depth}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Ground table={table} />
    </svg>
  );
}

interface StageProps {
  scenario: Scenario;
  chosen: string | undefined;
  /** To a tenth of an inch, with the id of any unit that is there. */
  onTap(point: Point, band: string | undefined): void;
}

export function Stage({ scenario, chosen, onTap }: StageProps): ReactElement {
  const table = useTable(scenario);
  function tap({ clientX, clientY, currentTarget, target }: MouseEvent<SVGGElement>): void {
    const toInches = currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toInches);
    const band = (target as Element).closest<SVGElement>('[data-band]')?.dataset.band;
    onTap({ x: Math.round(10 * x) / 10, y: Math.round(10 * y) / 10 }, band);
  }
  return (
    <PanZoom
      label="The table"
      width={PIXELS * (table.width + 2 * MARGIN)}
      height={PIXELS * (table.depth + 2 * MARGIN)}
    >
      {() => (
        // biome-ignore lint/a11y/noStaticElementInteractions: every place can also be typed
        <g
          className="stage"
          transform={`scale(${PIXELS}) translate(${MARGIN} ${MARGIN})`}
          onClick={tap}
        >
          <Ground table={table} />
          <Blocking scenario={scenario} chosen={chosen} />
        </g>
      )}
    </PanZoom>
  );
}
