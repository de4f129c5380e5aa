import './ghost.css';
import type { ReactElement } from 'react';
import { gap, gapToPoint } from '../../../battle/geometry/footprint.ts';
import { along, distance, middle, type Point } from '../../../battle/geometry/point.ts';
import type { Model } from '../../../battle/state/unit.ts';
import { modelsAfter, type Plan } from '../play/errand.ts';
import { inches } from '../words.ts';
import { Caption } from './captions.tsx';
import { armsOf } from './figure.tsx';
import { disc, line, ring, star } from './paths.ts';
import { outlineOf } from './troops.tsx';

function noseOf(model: Model): string {
  if (!model.hull) return '';
  const tip = along(model, model.facing, model.hull.length / 2 - 0.12);
  return ring([tip, along(tip, model.facing + 135, 0.9), along(tip, model.facing - 135, 0.9)]);
}

/** Where a unit or a marker would end up, and its way there. A few paths, to be redrawn at every frame. */
export function Ghost({ plan }: { plan: Plan }): ReactElement {
  const { mover, steps, marker, outlines = [], refusal, roll } = plan;
  const models = modelsAfter(plan);
  const { colour, ink } = armsOf(mover?.side ?? null);
  const paths = steps.map((step) => {
    const from = mover?.where === 'table' && mover.models.find(({ id }) => id === step.model);
    return from ? line([from, ...(step.via ?? []), step]) : '';
  });
  return (
    <g className={`ghost ${refusal ? 'refused' : roll ? 'risky' : ''}`}>
      <path className="ghost-paths" d={paths.join('')} />
      <path className="ghost-halo" d={outlineOf(models, 0.2)} />
      <path className="ghost-bodies" fill={colour} d={outlineOf(models, 0)} />
      <path fill={ink} d={models.map(noseOf).join('')} />
      <path className="ghost-ground" d={outlines.map(ring).join('')} />
      {marker && <path className="marker-token" d={star(marker, 1.4, 4)} />}
    </g>
  );
}

/** An end that is on a model is measured from its edge (CORE-6). */
export interface Tape {
  from: Point | Model;
  to: Point | Model;
}

export function lengthOfTape({ from, to }: Tape): number {
  if ('radius' in from) return 'radius' in to ? gap(from, to) : gapToPoint(from, to);
  return 'radius' in to ? gapToPoint(to, from) : distance(from, to);
}

export function Ruler({ tape, scale }: { tape: Tape; scale: number }): ReactElement {
  const ends = [tape.from, tape.to];
  return (
    <g className="ruler">
      <path className="ruler-tape" d={line(ends)} />
      <path className="ruler-inches" d={line(ends)} />
      <path className="ruler-ends" d={ends.map((end) => disc(end, 4 / scale)).join('')} />
      <Caption at={middle(ends)} scale={scale / 1.5}>
        {inches(lengthOfTape(tape))}
      </Caption>
    </g>
  );
}
