import { type MouseEvent, type PointerEvent, type ReactElement, useMemo, useState } from 'react';
import { chartOf } from '../../../games/star-campaign/map/chart.ts';
import type { PlanetId, StarMap } from '../../../games/star-campaign/map/star-map.ts';
import { PanZoom } from '../../shared/pan-zoom.tsx';
import { Drawing } from '../board/drawing.tsx';
import { gap, type Point } from '../board/geometry.ts';
import type { Marks } from '../board/marks.ts';
import { type Scene, sceneOf } from '../board/scene.ts';
import { Targets } from '../board/targets.tsx';
import { amendPlanet, shifted } from './edits.ts';

interface DrawingBoardProps {
  map: StarMap;
  selected: PlanetId | undefined;
  onPlanet(planet: PlanetId): void;
  onSpace(at: Point): void;
  /** Given this, one finger drags a planet and not the map. */
  onDrag: ((planet: PlanetId, to: Point) => void) | undefined;
}

interface Drag {
  planet: PlanetId;
  /** On the screen. */
  press: Point;
  to?: Point;
}

/** Room round the map for it to grow into. */
const SPARE = 40;
const TAP_SLOP = 6;

function organisersScene(map: StarMap): Scene {
  const marks: Marks = { planets: {}, locations: {}, passages: [] };
  for (const { id, locations } of map.planets) {
    marks.planets[id] = { inSight: true, start: map.starts.includes(id) };
    for (const { id: location, neutral } of locations) {
      if (neutral) marks.locations[location] = { controller: 'neutral' };
    }
  }
  const [width, height] = [map.width + 2 * SPARE, map.height + 2 * SPARE];
  const planets = shifted(map, { x: SPARE, y: SPARE });
  return sceneOf(chartOf({ ...map, width, height, planets }), [], marks);
}

function onTheMap({ clientX, clientY, currentTarget }: MouseEvent<SVGGraphicsElement>): Point {
  const toMap = currentTarget.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toMap);
  return { x: x - SPARE, y: y - SPARE };
}

/** The board as the organiser sees it, on which empty space can be tapped and planets dragged. */
export function DrawingBoard(props: DrawingBoardProps): ReactElement {
  const { map, selected, onPlanet, onSpace, onDrag } = props;
  const [drag, setDrag] = useState<Drag>();
  const scene = useMemo(
    () => organisersScene(drag?.to ? amendPlanet(map, drag.planet, drag.to) : map),
    [map, drag],
  );
  const { width, height } = scene;
  const chosen = scene.worlds.get(selected ?? '');

  function onPointerDown({ target, isPrimary, clientX: x, clientY: y }: PointerEvent): void {
    const planet = target instanceof SVGElement ? target.dataset.planet : undefined;
    setDrag(onDrag && planet && isPrimary ? { planet, press: { x, y } } : undefined);
  }

  function onPointerMove(event: PointerEvent<SVGGElement>): void {
    if (!drag || event.buttons !== 1) return;
    if (!drag.to && gap(drag.press, { x: event.clientX, y: event.clientY }) < TAP_SLOP) return;
    // Which also keeps the click that ends a drag from the planet.
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ ...drag, to: onTheMap(event) });
  }

  function onPointerUp(): void {
    if (drag?.to) onDrag?.(drag.planet, drag.to);
    setDrag(undefined);
  }

  return (
    <div className="star-sky">
      <PanZoom
        label="Star map"
        {...{ width, height }}
        opening={chosen && { centre: [chosen.x, chosen.y], scale: 0.5, below: 0.2 }}
        drawing={Boolean(onDrag)}
      >
        {(view) => (
          <g
            {...{ onPointerDown, onPointerMove, onPointerUp }}
            onPointerCancel={() => setDrag(undefined)}
          >
            {/* biome-ignore lint/a11y/noStaticElementInteractions: each tool has a way for keyboards too */}
            <rect
              x={view.left}
              y={view.top}
              width={view.right - view.left}
              height={view.bottom - view.top}
              fill="transparent"
              onClick={(event) => onSpace(onTheMap(event))}
            />
            <Drawing {...{ scene, view, selected }} />
            <Targets {...{ scene, view, selected }} onSelect={onPlanet} />
          </g>
        )}
      </PanZoom>
    </div>
  );
}
