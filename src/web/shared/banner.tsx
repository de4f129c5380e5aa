import type { ReactElement } from 'react';
import { armsFor } from './heraldry.ts';
import './banner.css';

/** What marks a player on a map, in a chart or beside their name. */
export interface Flag {
  id: string;
  name: string;
  /** Counts up from 0 as players join. */
  colour: number;
}

/** Colours repeat after eight players, so always show the `Emblem` too. */
export function flagColour(colour: number): string {
  return armsFor(colour).colour;
}

interface EmblemProps {
  colour: number;
  x?: number;
  y?: number;
  size?: number;
}

/** A player's mark for use inside an SVG, centred on x,y. */
export function Emblem({ colour, x = 0, y = 0, size = 24 }: EmblemProps): ReactElement {
  const arms = armsFor(colour);
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 24})`} strokeLinejoin="round">
      {/* A light rim and a dark one, so that it shows on any ground. */}
      <path d={arms.field} fill="none" stroke="#fffdf5" strokeWidth={3.4} />
      <path d={arms.field} fill={arms.colour} stroke="#16181c" strokeWidth={1.1} />
      <path d={arms.charge} fill={arms.ink} fillRule="evenodd" stroke="none" />
    </g>
  );
}

export function Banner({ flag }: { flag: Flag }): ReactElement {
  return (
    <span className="banner">
      <svg viewBox="-15 -15 30 30" aria-hidden="true">
        <Emblem colour={flag.colour} />
      </svg>
      <span>{flag.name}</span>
    </span>
  );
}
