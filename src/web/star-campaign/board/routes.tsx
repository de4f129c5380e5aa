import type { ReactElement } from 'react';
import type { View } from '../../shared/viewport.ts';
import { Counter } from './forces.tsx';
import { along, gap, isInView, type Point, text } from './geometry.ts';
import type { Passage } from './marks.ts';
import type { Scene, World } from './scene.ts';
import { At } from './tokens.tsx';

interface LinesProps {
  scene: Scene;
  view: View;
  /** How far from a planet's centre a line stops. */
  berth: number;
}

const halfway = (from: Point, to: Point): Point => along(from, to, gap(from, to) / 2);

export function Turns({ turns }: { turns: number }): ReactElement {
  return (
    <g className="star-token turns">
      <circle r={12} />
      <text y={6} fontSize={17}>
        {turns}
      </text>
    </g>
  );
}

export function Routes({ scene: { worlds }, view, berth }: LinesProps): ReactElement {
  const routes = [...worlds.values()].flatMap((from) =>
    Object.entries(from.routes).flatMap(([id, turns]) => {
      const to = worlds.get(id);
      return to && from.id < id && isInView(view, from, to) ? [{ from, to, turns }] : [];
    }),
  );
  const lines = (some: typeof routes): string =>
    some
      .map(({ from, to }) => `M${text(along(from, to, berth))} ${text(along(to, from, berth))}`)
      .join('');
  const long = routes.filter(({ turns }) => turns > 1);
  return (
    <g strokeWidth={Math.max(2.2, 1.1 / view.scale)}>
      <path className="star-route" d={lines(routes.filter(({ turns }) => turns === 1))} />
      <path className="star-route long" d={lines(long)} />
      {long.map(({ from, to, turns }) => (
        <At key={`${from.id} ${to.id}`} at={halfway(from, to)}>
          <Turns turns={turns} />
        </At>
      ))}
    </g>
  );
}

interface ArrowProps {
  from: Point;
  to: Point;
  kind: Passage['kind'];
}

/** It bows to its right, so that two ships that pass each other both show. */
function bowOf(from: Point, to: Point, depth: number): Point {
  const { x, y } = halfway(from, to);
  return { x: x - (to.y - from.y) * depth, y: y + (to.x - from.x) * depth };
}

export function Arrow({ from, to, kind }: ArrowProps): ReactElement {
  const bow = bowOf(from, to, 0.2);
  const neck = along(to, bow, 10);
  const barbs = [1, -1].map((side) => text(bowOf(along(to, bow, 20), to, side * 0.4)));
  const head = kind === 'wormhole' ? '' : `M${barbs[0]}L${text(to)} ${barbs[1]}`;
  const d = `M${text(from)}Q${text(bow)} ${text(kind === 'wormhole' ? neck : to)}${head}`;
  return (
    <g className={`star-passage ${kind}`}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

export function Passages(props: LinesProps & { passages: Passage[] }): ReactElement {
  const { scene, view, berth, passages } = props;
  const { worlds, flags } = scene;
  function draw({ kind, seat }: Passage, start: World, end: World, key: number): ReactElement {
    const bow = bowOf(start, end, 0.25);
    const [from, to] = [along(start, bow, berth), along(end, bow, berth)];
    return (
      <g key={key}>
        <Arrow {...{ from, to, kind }} />
        {seat && kind === 'journey' && (
          <At at={bowOf(from, to, 0.1)}>
            <Counter seat={seat} signs={['ship']} flags={flags} />
          </At>
        )}
      </g>
    );
  }
  return (
    <>
      {passages.map((passage, at) => {
        const [start, end] = [worlds.get(passage.from), worlds.get(passage.to)];
        return start && end && isInView(view, start, end) && draw(passage, start, end, at);
      })}
    </>
  );
}
