import { memo, type ReactElement } from 'react';
import type { Point, Sector } from '../../../games/map-campaign/map/campaign-map.ts';
import { areaOf } from './geometry.ts';
import type { Mark, Marks } from './marks.ts';

/** A little smaller, so that a ring round it covers no border. */
function inset(sector: Sector): Sector {
  const [x, y] = sector.centre;
  const shrink = (point: Point): Point => [x + (point[0] - x) * 0.9, y + (point[1] - y) * 0.9];
  return { ...sector, outline: sector.outline.map(shrink) };
}

export function Ring({ sectors, kind }: { sectors: Sector[]; kind: string }): ReactElement {
  const path = areaOf(sectors.map(inset));
  return (
    <g className={`board-ring ${kind}`}>
      <path d={path} />
      <path d={path} />
    </g>
  );
}

interface HighlightsProps {
  sectors: Sector[];
  marks: Marks;
}

/** Lights the legal choices, and puts the rest of the land in shade until one is made. */
export const Highlights = memo(function Highlights(props: HighlightsProps): ReactElement {
  const { sectors, marks } = props;
  const where = (test: (mark: Mark) => unknown): Sector[] =>
    sectors.filter(({ id }) => test(marks[id] ?? {}));
  // Of the whole map, not just the sectors in view.
  const all = Object.values(marks);
  const isChoosing = all.some(({ legal }) => legal === 'pin') && !all.some(({ order }) => order);
  return (
    <g>
      {isChoosing && <path className="board-shade" d={areaOf(where(({ legal }) => !legal))} />}
      <Ring kind="fortify" sectors={where(({ legal }) => legal === 'fortify')} />
      <Ring kind="battle" sectors={where(({ battle }) => battle)} />
      <Ring kind={isChoosing ? 'legal' : 'spare'} sectors={where(({ legal }) => legal === 'pin')} />
      <Ring kind="order" sectors={where(({ order }) => order)} />
    </g>
  );
});
