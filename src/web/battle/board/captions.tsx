import './captions.css';
import { clamp } from 'es-toolkit';
import type { ReactElement, ReactNode } from 'react';
import { cornersOf } from '../../../battle/geometry/footprint.ts';
import { middle, type Point } from '../../../battle/geometry/point.ts';
import type { Battle, Marker } from '../../../battle/state/battle.ts';
import type { Model } from '../../../battle/state/unit.ts';
import { LETTER, labelsOf, NAMES_FROM } from './labels.ts';
import type { OverlayProps } from './overlays.tsx';
import { sidesOf } from './paths.ts';

/** The pixels to an inch from which each kind of marker is named. */
const NAMED_FROM = {
  label: 0,
  objective: NAMES_FROM,
  exit: NAMES_FROM,
  beast: NAMES_FROM,
  counter: 2 * NAMES_FROM,
  hazard: 2 * NAMES_FROM,
};

interface CaptionProps {
  at: Point;
  /** Pixels to an inch. */
  scale: number;
  className?: string;
  /** It reads upwards. */
  upright?: boolean;
  children: ReactNode;
}

/** Words that stay one size however close the view. */
export function Caption({
  at,
  scale,
  className = '',
  upright,
  children,
}: CaptionProps): ReactElement {
  return (
    <text
      className={`caption ${className}`}
      transform={`translate(${at.x} ${at.y}) scale(${1 / scale})${upright ? ' rotate(-90)' : ''}`}
    >
      {children}
    </text>
  );
}

/** Beside it, and far enough in from the table's edges to be read. */
function namePlace({ table }: Battle, { x, y, radius, look, name }: Marker, scale: number): Point {
  const within = (value: number, most: number, pixels: number): number =>
    clamp(value, pixels / scale, most - pixels / scale);
  const below = look === 'label' ? 0 : look ? 2 : -Math.max(1.5, radius);
  return {
    x: within(x, table.width, (name.length * LETTER.width) / 2),
    y: within(y + below, table.depth, 12),
  };
}

/** Too narrow for its name, which would run off the table. */
function isStrip(corners: readonly Point[]): boolean {
  const span = (axis: keyof Point): number =>
    Math.max(...corners.map((at) => at[axis])) - Math.min(...corners.map((at) => at[axis]));
  return span('y') > 3 * span('x');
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
  const { selected, target, areas } = lighting;
  const isCloser = scale >= 2 * NAMES_FROM;
  // An area that can be chosen is named already, and so is a holder.
  const isChoosing = areas.some(({ label }) => label);
  const named = battle.markers.filter(
    ({ look, heldBy }) => heldBy === undefined && (look !== 'label' || !isChoosing),
  );
  const picked = battle.units.filter(
    ({ id, where }) => where === 'table' && (id === selected || id === target),
  );
  return (
    <g>
      {named.map(
        (marker) =>
          scale >= NAMED_FROM[marker.look ?? 'objective'] && (
            <Caption
              key={marker.id}
              at={namePlace(battle, marker, scale)}
              scale={scale}
              className="minor marker-name"
            >
              {marker.name}
            </Caption>
          ),
      )}
      {areas.map(
        ({ area, label }) =>
          label && (
            <Caption
              key={JSON.stringify(area.inside)}
              at={middle(area.inside)}
              scale={scale / 1.4}
              upright={isStrip(area.inside)}
            >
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
