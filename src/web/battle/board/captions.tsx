import type { ReactElement, ReactNode } from 'react';
import { cornersOf } from '../../../battle/geometry/footprint.ts';
import { along, distance, heading, middle, type Point } from '../../../battle/geometry/point.ts';
import type { Battle } from '../../../battle/state/battle.ts';
import type { Model } from '../../../battle/state/unit.ts';
import { centreOf } from '../../../battle/table/edges.ts';
import type { Aura } from '../../../battle/terms.ts';
import { labelsOf, NAMES_FROM } from './labels.ts';
import type { OverlayProps } from './overlays.tsx';
import { sidesOf } from './paths.ts';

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

/** Where its edge is nearest to the middle of the table, so that the words are on it. */
function labelPlace({ table }: Battle, circles: Aura['circles']): Point {
  const centre = centreOf(table);
  const edges = circles.map((each) => along(each, heading(each, centre), each.radius));
  const outer = edges.filter((at) =>
    circles.every((each) => distance(each, at) > each.radius - 0.1),
  );
  return outer[0] ?? edges[0] ?? centre;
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
  const { selected, target, areas, auras } = lighting;
  const isCloser = scale >= 2 * NAMES_FROM;
  const picked = battle.units.filter(
    ({ id, where }) => where === 'table' && (id === selected || id === target),
  );
  return (
    <g>
      {battle.markers.map(
        ({ id, name, x, y, radius, look }) =>
          (isCloser || (!look && scale >= NAMES_FROM)) && (
            <Caption
              key={id}
              at={{ x, y: y + (look ? 2 : -Math.max(1.5, radius)) }}
              scale={scale}
              className="minor marker-name"
            >
              {name}
            </Caption>
          ),
      )}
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
      {labelsOf(battle, lighting, scale).map(({ unit, look, words, ...at }) => (
        <Caption key={`${unit} ${look} ${words}`} at={at} scale={scale} className={look}>
          {words}
        </Caption>
      ))}
      {isCloser &&
        picked
          .flatMap(({ models }) => models)
          .map((model) => <Armour key={model.id} {...{ battle, model, scale }} />)}
    </g>
  );
}
