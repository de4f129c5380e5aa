import './board.css';
import './inks.css';
import { partition } from 'es-toolkit';
import { type KeyboardEvent, memo, type ReactElement, type ReactNode, useId, useRef } from 'react';
import { along, heading, middle, type Point } from '../../../battle/geometry/point.ts';
import type { Battle } from '../../../battle/state/battle.ts';
import type { Model, SideId } from '../../../battle/state/unit.ts';
import { centreOf } from '../../../battle/table/edges.ts';
import { PanZoom } from '../../shared/pan-zoom.tsx';
import type { Scene } from '../film/scene.ts';
import { describePlan, type Plan } from '../play/errand.ts';
import { useWings } from '../wings.ts';
import { inches } from '../words.ts';
import { Captions } from './captions.tsx';
import { oddOnesOf } from './crowd.ts';
import { Gunfire, Tracks } from './effects.tsx';
import { Ghost, lengthOfTape, Ruler, type Tape } from './ghost.tsx';
import type { Lighting } from './lighting.ts';
import { Underlay } from './overlays.tsx';
import { disc, line, ring } from './paths.ts';
import { Terrain } from './terrain.tsx';
import { type Handling, useTouch } from './touch.ts';
import { Fallen, Riders, Troop } from './troops.tsx';

/** The drawing's units to an inch, which sets how close one can zoom. */
const INCH = 20;
const MARGIN = 1.5;
/** With fewer pixels to an inch than `below`, it opens close up on the player's own army. */
const OPENING = { below: 8.5 / INCH, scale: 10 / INCH };
const LOOK_AHEAD = 7;

/** What is drawn over the table while something is dragged, or waits to be confirmed. */
export interface Sketch {
  plan?: Plan;
  tape?: Tape;
  /** Drawn round the units to be picked. */
  lasso?: Point[];
}

interface BoardProps {
  scene: Scene;
  lighting: Lighting;
  /** Whose eyes it is seen through. */
  side?: SideId;
  sketch?: Sketch;
  /** The hull that can be turned by its handle. */
  pivot?: Model;
  /** Kept in sight. */
  reveal?: Point;
  /** Kept in sight together. */
  span?: Point[];
  handling?: Handling<Sketch>;
  onKeyDown?(event: KeyboardEvent): void;
  /** The keys that it takes, shown while it has them. */
  keys?: string;
  /** For a player who cannot see it. */
  spoken?: string;
  /** Buttons for the corner. */
  children?: ReactNode;
}

/** Far enough ahead of a hull for a finger to tell the two apart. */
export function handleOf(model: Model): Point {
  return along(model, model.facing, model.radius + 2);
}

function drawn({ x, y }: Point): [number, number] {
  return [(x + MARGIN) * INCH, (y + MARGIN) * INCH];
}

/** A side's own army, with more of the ground toward the enemy than of that behind it. */
function homeOf({ units, sides, table }: Battle, side: SideId | undefined): Point {
  const onTable = units.filter(({ where }) => where === 'table');
  const [own = [], enemy = []] = partition(onTable, (unit) => unit.side === side).map((army) =>
    army.flatMap((unit) => unit.models),
  );
  const corners = own.length > 0 ? own : sides[side ?? -1]?.zone?.inside;
  if (!corners) return centreOf(table);
  const home = middle(corners);
  return enemy.length > 0 ? along(home, heading(home, middle(enemy)), LOOK_AHEAD) : home;
}

const Ground = memo(Terrain);

/** All that stays still during a drag. */
const Tableau = memo(
  (props: Pick<BoardProps, 'scene' | 'lighting' | 'side'> & { scale: number }): ReactElement => {
    const { scene, lighting, side, scale } = props;
    const { battle } = scene;
    const wings = useWings();
    const oddOnes = oddOnesOf(battle.units);
    const selected = battle.units.find(({ id }) => id === lighting.selected);
    return (
      <>
        <Ground table={battle.table} />
        {battle.units.map((unit) => (
          <Fallen key={unit.id} unit={unit} />
        ))}
        {wings.Ground && <wings.Ground battle={battle} selected={selected} />}
        <Underlay battle={battle} lighting={lighting} side={side} />
        <Tracks walks={scene.walks} />
        {battle.units.map(
          (unit) =>
            unit.where === 'table' && (
              <Troop key={unit.id} unit={unit} kits={battle.kits} isOdd={oddOnes.includes(unit)} />
            ),
        )}
        {battle.units.map(
          (unit) =>
            unit.where === 'table' &&
            unit.models[0]?.hull && <Riders key={unit.id} battle={battle} host={unit} />,
        )}
        <Gunfire shots={scene.shots} bursts={scene.bursts} hurt={scene.hurt} />
        <Captions battle={battle} lighting={lighting} scale={scale} />
      </>
    );
  },
);

function Handle({ model, scale }: { model: Model; scale: number }): ReactElement {
  const at = handleOf(model);
  return (
    <g className="handle">
      <path
        d={line([along(model, model.facing, (model.hull?.length ?? 2 * model.radius) / 2), at])}
      />
      <path className="handle-knob" d={disc(at, 8 / scale)} />
    </g>
  );
}

/** The table from above. It draws what it is told, and reports what is touched. */
export function Board(props: BoardProps): ReactElement {
  const { scene, lighting, side, pivot, reveal, span, handling, onKeyDown, children } = props;
  const { table } = scene.battle;
  const surface = useRef<SVGRectElement>(null);
  const keysId = useId();
  const { gripping, shown, listeners } = useTouch(surface, table, handling);
  const { plan, tape, lasso } = shown ?? props.sketch ?? {};
  const [width, height] = drawn({ x: table.width + MARGIN, y: table.depth + MARGIN });
  const note = plan ? describePlan(scene.battle, plan) : tape && inches(lengthOfTape(tape));
  return (
    <div className="battle-board">
      <PanZoom
        label="The table"
        width={width}
        height={height}
        opening={{ ...OPENING, centre: drawn(homeOf(scene.battle, side)) }}
        reveal={reveal && !gripping ? drawn(reveal) : undefined}
        span={span?.map(drawn)}
        drawing={gripping}
      >
        {(view) => {
          const scale = view.scale * INCH;
          return (
            // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it has keys of its own, which this role lets through a screen reader
            <g
              className="battle-surface"
              role="application"
              aria-label="Units and terrain"
              tabIndex={0}
              aria-describedby={keysId}
              onKeyDown={onKeyDown}
              // It is the whole drawing, so bringing it into sight would only lose the player's place.
              onFocus={(event) => event.stopPropagation()}
              {...listeners}
            >
              <rect width={width} height={height} fill="transparent" />
              <g transform={`scale(${INCH}) translate(${MARGIN} ${MARGIN})`} pointerEvents="none">
                <rect
                  ref={surface}
                  className="table-top"
                  width={table.width}
                  height={table.depth}
                />
                <Tableau scene={scene} lighting={lighting} side={side} scale={scale} />
                <g className="sketch">
                  {plan && <Ghost plan={plan} />}
                  {lasso && <path className="lasso" d={ring(lasso)} />}
                  {tape && <Ruler tape={tape} scale={scale} />}
                  {pivot && !shown && <Handle model={pivot} scale={scale} />}
                </g>
              </g>
            </g>
          );
        }}
      </PanZoom>
      <output className={`board-note ${plan?.refusal ? 'bad' : plan?.roll ? 'warn' : ''}`}>
        {note}
      </output>
      <output className="unseen">{props.spoken}</output>
      <p id={keysId} className="board-keys">
        {props.keys}
      </p>
      <div className="board-tools">{children}</div>
    </div>
  );
}
