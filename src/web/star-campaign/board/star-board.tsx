import { type ReactElement, useMemo } from 'react';
import type { Chart, PlanetId } from '../../../games/star-campaign/map/star-map.ts';
import type { Flag } from '../../shared/banner.tsx';
import { PanZoom } from '../../shared/pan-zoom.tsx';
import { Drawing } from './drawing.tsx';
import type { Marks } from './marks.ts';
import { sceneOf } from './scene.ts';
import { Targets } from './targets.tsx';

interface StarBoardProps {
  chart: Chart;
  flags: Flag[];
  marks: Marks;
  selected?: PlanetId;
  onSelect?(planet: PlanetId): void;
  /** Where to open, if the whole chart is too large to read. */
  focus?: PlanetId;
  /** A picture to look at or print: every name, and nothing to move or press. */
  still?: boolean;
}

/** A phone then shows a planet with all its neighbours. */
const CLOSE_SCALE = 0.62;
const LEGIBLE_SCALE = 0.4;

/** The star map, filling its parent. It draws what it is told, and knows no rules. */
export function StarBoard(props: StarBoardProps): ReactElement {
  const { chart, flags, marks, selected, onSelect, focus, still } = props;
  const { width, height } = chart;
  const scene = useMemo(() => sceneOf(chart, flags, marks), [chart, flags, marks]);
  const label = `Star map of ${chart.name}`;

  if (still) {
    const whole = { scale: CLOSE_SCALE, left: 0, top: 0, right: width, bottom: height };
    return (
      <svg className="star-sky" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
        <Drawing scene={scene} view={whole} selected={selected} />
      </svg>
    );
  }
  const chosen = chart.planets[selected ?? ''];
  const start = chosen ?? chart.planets[focus ?? ''];
  return (
    <div className="star-sky">
      <PanZoom
        {...{ label, width, height }}
        opening={start && { centre: [start.x, start.y], scale: CLOSE_SCALE, below: LEGIBLE_SCALE }}
        reveal={chosen && [chosen.x, chosen.y]}
      >
        {(view) => (
          <>
            <Drawing {...{ scene, view, selected }} />
            <Targets {...{ scene, view, selected, onSelect }} first={start?.id} />
          </>
        )}
      </PanZoom>
    </div>
  );
}
