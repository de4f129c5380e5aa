import './markers.css';
import type { ReactElement } from 'react';
import { along } from '../../../battle/geometry/point.ts';
import type { Battle, Marker } from '../../../battle/state/battle.ts';
import { armsOf } from './figure.tsx';
import { disc, line, ring, star } from './paths.ts';

const UNCLAIMED = { colour: '#ffc93c', ink: '#22201a' };

function Objective({ marker }: { marker: Marker }): ReactElement {
  const { colour, ink } = marker.side === undefined ? UNCLAIMED : armsOf(marker.side);
  return (
    <g className="marker">
      <path className="marker-ring" d={disc(marker, marker.radius)} />
      <path className="marker-token" fill={colour} d={star(marker, 0.95, 4)} />
      <path fill={ink} d={disc(marker, 0.16)} />
    </g>
  );
}

/** A crate, in a glow that finds it from afar. One that is held flies its holder's pennant. */
function Counter({ marker }: { marker: Marker }): ReactElement {
  const { x, y, side, radius } = marker;
  const { colour, ink } = side === undefined ? UNCLAIMED : armsOf(side);
  const corner = (turn: number): { x: number; y: number } =>
    along(marker, 45 + 90 * turn, radius * 1.4);
  return (
    <g className="marker counter">
      <path className="counter-glow" fill={colour} d={disc(marker, radius + 0.9)} />
      <path className="marker-token" fill={colour} d={ring([0, 1, 2, 3].map(corner))} />
      <path stroke={ink} d={line([0, 2].map(corner)) + line([1, 3].map(corner))} />
      {side !== undefined && (
        <path className="marker-token" fill={colour} d={`M${x} ${y}v-2.4l1.6 .55l-1.6 .55`} />
      )}
    </g>
  );
}

function Hazard({ marker }: { marker: Marker }): ReactElement {
  const { x, y, radius } = marker;
  return (
    <g className="marker hazard">
      <path className="hazard-area" d={disc(marker, radius)} />
      <path className="hazard-tape" d={disc(marker, radius - 0.2)} />
      <path
        className="marker-token"
        d={ring([-90, 30, 150].map((heading) => along(marker, heading, 1.3)))}
      />
      <path className="hazard-sign" d={`M${x} ${y - 0.6}v.55m0 .4v0`} />
    </g>
  );
}

/** A creature that nobody commands. */
function Beast({ marker }: { marker: Marker }): ReactElement {
  const { x, y, radius } = marker;
  return (
    <g className="marker beast">
      <path className="counter-glow" d={disc(marker, radius + 0.9)} />
      <path className="marker-token" d={star(marker, radius * 1.9, 9)} />
      <path className="beast-eyes" d={`M${x - 0.18} ${y}v0m.36 0v0`} />
    </g>
  );
}

function Exit({ marker }: { marker: Marker }): ReactElement {
  const { colour } = marker.side === undefined ? UNCLAIMED : armsOf(marker.side);
  return <path className="exit" fill={colour} stroke={colour} d={disc(marker, marker.radius)} />;
}

/** A label is only its name, which is among the captions. */
const LOOKS = { counter: Counter, hazard: Hazard, beast: Beast, exit: Exit, label: () => null };

/** Each where it is seen: one that is held, at its holder's shoulder. */
export function markersOf({ markers, units }: Battle): Marker[] {
  return markers.map((marker) => {
    const holder = units[marker.heldBy ?? -1]?.models[0];
    return holder ? { ...marker, ...along(holder, -45, holder.radius + marker.radius) } : marker;
  });
}

export function MarkerToken({ marker }: { marker: Marker }): ReactElement {
  const Look = marker.look ? LOOKS[marker.look] : Objective;
  return <Look marker={marker} />;
}
