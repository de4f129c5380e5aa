import './effects.css';
import { memo, type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Point } from '../../../battle/geometry/point.ts';
import type { Scene } from '../film/scene.ts';
import { disc, line, partWay, ring, star } from './paths.ts';

const WALK = { duration: 450, easing: 'ease-in-out' };
const STRIDES = 12;

type Walk = Scene['walks'][number];

function pathOf({ from, step }: Walk): [Point, ...Point[]] {
  return [from, ...(step.via ?? []), step];
}

function stridesOf(walk: Walk): Keyframe[] {
  const turn = ((walk.step.facing - walk.from.facing + 900) % 360) - 180;
  return Array.from({ length: STRIDES + 1 }, (_, stride) => {
    const { x, y } = partWay(pathOf(walk), stride / STRIDES);
    const facing = walk.from.facing + (turn * stride) / STRIDES;
    return { transform: `translate(${x}px, ${y}px) rotate(${facing}deg)` };
  });
}

/** Walks the models along their paths, and leaves their tracks. */
export const Tracks = memo(({ walks }: Pick<Scene, 'walks'>): ReactElement => {
  const tracks = useRef<SVGPathElement>(null);
  useLayoutEffect(() => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const table = tracks.current?.ownerSVGElement;
    const walking = walks.flatMap((walk) => {
      const figure = table?.querySelector(`.troop [data-model="${walk.from.id}"]`);
      // Its shadow and its links are drawn where it ends, so they wait for it.
      const ground = figure?.parentElement?.querySelector('.troop-ground');
      return [figure?.animate(stridesOf(walk), WALK), ground?.animate({ opacity: [0, 0] }, WALK)];
    });
    return () => {
      for (const animation of walking) animation?.cancel();
    };
  }, [walks]);
  return <path ref={tracks} className="footprints" d={walks.map(pathOf).map(line).join('')} />;
});

/** Tracers, blasts and hits, which flare and then stay faintly until the next thing happens. */
export const Gunfire = memo(
  ({ shots, bursts, hurt }: Pick<Scene, 'shots' | 'bursts' | 'hurt'>): ReactElement => {
    const tracers = shots.flatMap(({ from, to }) =>
      from.map((firer, place) => line([firer, to[place % to.length] ?? firer])),
    );
    const blasts = bursts.map(({ blast, template = [] }) =>
      blast ? disc(blast, blast.radius) : ring(template),
    );
    const hits = hurt.map((model) => star(model, Math.min(1.5, model.radius + 0.3), 7));
    return (
      <g key={[...tracers, ...hits].join()} className="gunfire">
        <path className="tracers" d={tracers.join('')} />
        <path className="blasts" d={blasts.join('')} />
        <path className="hits" d={hits.join('')} />
      </g>
    );
  },
);
