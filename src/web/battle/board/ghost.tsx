import type { ReactElement } from 'react';
import { gap, gapToPoint } from '../../../battle/geometry/footprint.ts';
import { distance, middle, type Point } from '../../../battle/geometry/point.ts';
import type { Model } from '../../../battle/state/unit.ts';
import { modelsAfter, type Plan } from '../play/errand.ts';
import { inches } from '../words.ts';
import { Figure } from './figure.tsx';
import { Caption } from './overlays.tsx';
import { disc, line, star } from './paths.ts';
import { outlineOf } from './troops.tsx';

/** Where a unit or a marker would end up, and the way that it would go. */
export function Ghost({ plan }: { plan: Plan }): ReactElement {
  const { mover, steps, marker, refusal, roll } = plan;
  const models = modelsAfter(plan);
  const paths = steps.map((step) => {
    const from = mover?.where === 'table' && mover.models.find(({ id }) => id === step.model);
    return from ? line([from, ...(step.via ?? []), step]) : '';
  });
  return (
    <g className={`ghost ${refusal ? 'refused' : roll ? 'risky' : ''}`}>
      <path className="ghost-paths" d={paths.join('')} />
      <path className="ghost-halo" d={outlineOf(models, 0.2)} />
      {models.map((model) => (
        <Figure key={model.id} model={model} side={mover?.side ?? null} />
      ))}
      {marker && <path className="ghost-halo" d={star(marker, 1.1, 4)} />}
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
