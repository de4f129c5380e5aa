import { type ReactElement, type ReactNode, useId } from 'react';
import { cornersOf } from '../../../battle/geometry/footprint.ts';
import { along, distance, heading, middle, type Point } from '../../../battle/geometry/point.ts';
import { type Battle, presenceOf } from '../../../battle/state/battle.ts';
import type { Area } from '../../../battle/state/places.ts';
import type { Model, SideId, UnitId } from '../../../battle/state/unit.ts';
import { centreOf } from '../../../battle/table/edges.ts';
import type { Aura } from '../../../battle/terms.ts';
import { tokensOf } from '../words.ts';
import { armsOf } from './figure.tsx';
import type { Lighting } from './lighting.ts';
import { MarkerToken } from './markers.tsx';
import { disc, line, ring, sidesOf } from './paths.ts';
import { outlineOf } from './troops.tsx';

/** With fewer pixels than this to an inch, names would hide the models. */
const NAMES_FROM = 9;
/** Among more units than this, lone models stand too near each other to be named. */
const CROWD = 24;
/** The ring round a unit that can still act tells these well enough. */
const ROUTINE_MARKS = ['moved', 'shot', 'ran'];

/** All within that many inches of the models' edges. */
function surroundOf(models: readonly Model[], inches: number): string {
  return models
    .map((model) => {
      const { hull, radius } = model;
      if (!hull) return disc(model, radius + inches);
      const cross = [
        { ...hull, length: hull.length + 2 * inches },
        { ...hull, width: hull.width + 2 * inches },
      ].map((arm) => ring(cornersOf(model, arm).reverse()));
      return [...cross, ...cornersOf(model, hull).map((corner) => disc(corner, inches))].join('');
    })
    .join('');
}

/** Overlapping shapes as one, with a single edge. */
function Glow({ className, path }: { className: string; path: string }): ReactElement {
  return (
    <g className={`glow ${className}`}>
      <path className="glow-edge" d={path} />
      <path d={path} />
    </g>
  );
}

interface CaptionProps {
  at: Point;
  /** Pixels to an inch. */
  scale: number;
  className?: string;
  children: ReactNode;
}

/** Words that stay one size however close the view. */
export function Caption({ at, scale, className = '', children }: CaptionProps): ReactElement {
  return (
    <text
      className={`caption ${className}`}
      transform={`translate(${at.x} ${at.y}) scale(${1 / scale})`}
    >
      {children}
    </text>
  );
}

function Zone({ area, enemies }: { area: Area; enemies: Model[] }): ReactElement {
  const mask = useId();
  const discs = (circles: Area['near'] = []): string =>
    circles.map((circle) => disc(circle, circle.radius)).join('');
  const { beyond = 0, unseen = beyond } = area.enemies ?? {};
  return (
    <>
      <mask id={mask}>
        <path fill="#fff" d={area.near ? discs(area.near) : ring(area.inside)} />
        {/* Between the two distances it depends on being seen, so that is half shaded. */}
        {area.enemies && <path fill="#777" d={surroundOf(enemies, beyond)} />}
        {area.enemies && <path fill="#000" d={surroundOf(enemies, unseen)} />}
        <path fill="#000" d={discs(area.clearOf)} />
      </mask>
      <g className="zone" mask={`url(#${mask})`}>
        <path d={ring(area.inside)} />
        <path className="zone-edge" d={discs(area.clearOf)} />
      </g>
    </>
  );
}

/** The edge of all its circles together. */
function AuraEdge({ circles }: Aura): ReactElement {
  const mask = useId();
  const discs = (by: number): string =>
    circles.map((each) => disc(each, each.radius + by)).join('');
  return (
    <g className="aura">
      <mask id={mask}>
        <path fill="#fff" d={discs(0)} />
        <path fill="#222" d={discs(-0.25)} />
      </mask>
      <path mask={`url(#${mask})`} d={discs(0)} />
    </g>
  );
}

/** Where its edge is nearest to the middle of the table, so that the words are on it. */
function labelPlace({ table }: Battle, circles: Aura['circles']): Point {
  const centre = centreOf(table);
  const edges = circles.map((each) => along(each, heading(each, centre), each.radius));
  const outer = edges.filter((at) =>
    circles.every((each) => distance(each, at) > each.radius - 0.1),
  );
  return outer[0] ?? edges[0] ?? centre;
}

/** The edges that the sides fall back to. */
function HomeEdges({ battle: { table, sides } }: { battle: Battle }): ReactNode {
  const [left, top, right, bottom] = [-0.3, -0.3, table.width + 0.3, table.depth + 0.3];
  const edges = {
    top: `M0 ${top}H${table.width}`,
    bottom: `M0 ${bottom}H${table.width}`,
    left: `M${left} 0V${table.depth}`,
    right: `M${right} 0V${table.depth}`,
  };
  return sides.map(({ id, edge }) => (
    <path key={id} className="home-edge" stroke={armsOf(id).colour} d={edges[edge]} />
  ));
}

interface OverlayProps {
  battle: Battle;
  lighting: Lighting;
}

function modelsOf(battle: Battle, ids: Iterable<UnitId | undefined>): Model[] {
  return [...ids].flatMap((id) => {
    const unit = battle.units[id ?? -1];
    return unit ? presenceOf(battle, unit) : [];
  });
}

/** What lies on the ground, under the models. */
export function Underlay({
  battle,
  lighting,
  side,
}: OverlayProps & { side?: SideId }): ReactElement {
  const { areas, auras, band, reach, ready, targets, selected, target } = lighting;
  const enemies = battle.units
    .filter((unit) => unit.where === 'table' && unit.side !== null && unit.side !== side)
    .flatMap(({ models }) => models);
  const halo = (ids: Iterable<UnitId | undefined>, margin: number): string =>
    outlineOf(modelsOf(battle, ids), margin);
  const [from, to] = [modelsOf(battle, [selected]), modelsOf(battle, [target])];
  return (
    <>
      <HomeEdges battle={battle} />
      <svg width={battle.table.width} height={battle.table.depth} role="presentation">
        {[...areas.entries()].map(([place, { area }]) => (
          <Zone key={place} area={area} enemies={enemies} />
        ))}
        {reach && <Glow className="reach" path={surroundOf(reach.from, reach.inches)} />}
        {auras.map((aura) => (
          <AuraEdge key={aura.label} {...aura} />
        ))}
        {battle.markers.map((marker) => (
          <MarkerToken key={marker.id} marker={marker} />
        ))}
      </svg>
      <Glow className="ready" path={halo(ready, 0.22)} />
      <Glow className="target" path={halo(targets.keys(), 0.25)} />
      <Glow className="target chosen" path={halo([target], 0.45)} />
      <Glow className="selected" path={halo([selected, ...band], 0.35)} />
      <Glow
        className="one-model"
        path={outlineOf(
          from.filter(({ id }) => id === lighting.model),
          0.4,
        )}
      />
      {from.length > 0 && to.length > 0 && (
        <path className="line-of-fire" d={line([middle(from), middle(to)])} />
      )}
    </>
  );
}

/** CORE-61: the armour of each facing, beside it. */
function Armour({
  battle,
  model,
  scale,
}: {
  battle: Battle;
  model: Model;
  scale: number;
}): ReactNode {
  const { hull } = model;
  const armour = battle.kits[model.kit]?.profile.armour;
  if (!hull || !armour) return null;
  const values = [armour.front, armour.side, armour.rear, armour.side];
  const inner = { length: hull.length - 0.7, width: hull.width - 0.7 };
  return [...sidesOf(cornersOf(model, inner)).entries()].map(([place, side]) => (
    <Caption key={place} at={middle(side)} scale={scale} className="minor">
      {values[place]}
    </Caption>
  ));
}

/** Names, tokens and odds. */
export function Captions({
  battle,
  lighting,
  scale,
}: OverlayProps & { scale: number }): ReactElement {
  const { selected, target, targets, areas, auras } = lighting;
  const isCrowded = battle.units.filter(({ where }) => where === 'table').length > CROWD;
  const isClose = scale >= NAMES_FROM;
  const isCloser = scale >= 2 * NAMES_FROM;
  const lineHeight = 12 / scale;
  return (
    <g>
      {isCloser &&
        battle.markers.map((marker) => (
          <Caption
            key={marker.id}
            at={{ ...marker, y: marker.y + (marker.look ? 2 : -Math.max(1.5, marker.radius)) }}
            scale={scale}
            className="minor"
          >
            {marker.name}
          </Caption>
        ))}
      {auras.map(({ label, circles }) => (
        <Caption
          key={label}
          at={labelPlace(battle, circles)}
          scale={scale}
          className="minor aura-name"
        >
          {label}
        </Caption>
      ))}
      {areas.map(
        ({ area, label }) =>
          label && (
            <Caption key={label} at={middle(area.inside)} scale={scale / 1.4}>
              {label}
            </Caption>
          ),
      )}
      {battle.units.map((unit) => {
        if (unit.where !== 'table' || unit.models.length === 0) return null;
        const isPicked = unit.id === selected || unit.id === target;
        const isNamed =
          isPicked || (isCrowded && unit.models.length === 1 ? scale >= 5 * NAMES_FROM : isClose);
        const marks = unit.marks.filter(({ id }) => !ROUTINE_MARKS.includes(id));
        const rows = [
          ['', isNamed && unit.name],
          ...(isNamed || targets.size <= CROWD / 4 ? (targets.get(unit.id) ?? '') : '')
            .split(' · ')
            .map((words) => ['odds', words]),
          ['minor', (isClose || isPicked) && tokensOf({ ...unit, marks }).join(' · ')],
        ].filter(([, words]) => words);
        const { x } = middle(unit.models);
        const below =
          Math.max(...unit.models.map(({ y, radius }) => y + radius)) + lineHeight * 0.8;
        const above = Math.min(...unit.models.map(({ y, radius }) => y - radius));
        const fits = below + rows.length * lineHeight < battle.table.depth;
        const top = fits ? below : above - rows.length * lineHeight;
        return (
          <g key={unit.id}>
            {rows.map(([look, words], row) => (
              <Caption
                key={`${look} ${words}`}
                at={{ x, y: top + row * lineHeight }}
                scale={scale}
                className={`${look}`}
              >
                {words}
              </Caption>
            ))}
            {isPicked &&
              isCloser &&
              unit.models.map((model) => <Armour key={model.id} {...{ battle, model, scale }} />)}
          </g>
        );
      })}
    </g>
  );
}
