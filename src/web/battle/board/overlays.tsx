import './overlays.css';
import { type ReactElement, type ReactNode, useId } from 'react';
import { cornersOf } from '../../../battle/geometry/footprint.ts';
import { middle } from '../../../battle/geometry/point.ts';
import { areaOf } from '../../../battle/geometry/polygon.ts';
import { type Battle, presenceOf } from '../../../battle/state/battle.ts';
import type { Area } from '../../../battle/state/places.ts';
import type { Model, SideId, UnitId } from '../../../battle/state/unit.ts';
import type { Aura } from '../../../battle/terms.ts';
import { armsOf } from './figure.tsx';
import type { Lighting } from './lighting.ts';
import { MarkerToken, markersOf } from './markers.tsx';
import { disc, line, ring } from './paths.ts';
import { outlineOf } from './troops.tsx';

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

/** Shading the whole table would only wash it out. */
function isAnywhere({ table }: Battle, { inside, near, clearOf, enemies }: Area): boolean {
  return !near && !enemies && !clearOf?.length && areaOf(inside) >= table.width * table.depth;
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

/** The edges that the sides fall back to, once they have been chosen. */
function HomeEdges({ battle: { table, sides, turn } }: { battle: Battle }): ReactNode {
  const [left, top, right, bottom] = [-0.3, -0.3, table.width + 0.3, table.depth + 0.3];
  const edges = {
    top: `M0 ${top}H${table.width}`,
    bottom: `M0 ${bottom}H${table.width}`,
    left: `M${left} 0V${table.depth}`,
    right: `M${right} 0V${table.depth}`,
  };
  return sides
    .filter(({ zone }) => zone || turn > 0)
    .map(({ id, edge }) => (
      <path key={id} className="home-edge" stroke={armsOf(id).colour} d={edges[edge]} />
    ));
}

export interface OverlayProps {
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
        {[...areas.entries()].map(
          ([place, { area }]) =>
            !isAnywhere(battle, area) && <Zone key={place} area={area} enemies={enemies} />,
        )}
        {reach && <Glow className="reach" path={surroundOf(reach.from, reach.inches)} />}
        {auras.map((aura) => (
          <AuraEdge key={aura.label} {...aura} />
        ))}
        {markersOf(battle).map((marker) => (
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
