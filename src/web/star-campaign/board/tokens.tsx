import {
  Anchor,
  Aperture,
  Binoculars,
  CloudLightning,
  Factory,
  Flag as FlagIcon,
  Flame,
  House,
  type LucideIcon,
  MapPin,
  Rocket,
  Shell,
  Skull,
  Sparkles,
  Swords,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Emblem, type Flag } from '../../shared/banner.tsx';
import { type Point, text } from './geometry.ts';
import type { Flags, Site } from './scene.ts';

export const SIGNS = {
  ship: [Rocket, 'Ship'],
  army: [FlagIcon, 'Army'],
  scout: [Binoculars, 'Scouts'],
  battle: [Swords, 'Battle'],
  ordered: [MapPin, 'Your order'],
  storm: [CloudLightning, 'Storm'],
  discovery: [Sparkles, 'Discovery'],
  facilities: [Factory, 'Facilities'],
  razed: [Flame, 'Razed'],
  gate: [Aperture, 'Warp gate'],
  wormhole: [Shell, 'Wormhole'],
  hulk: [Anchor, 'Space hulk'],
  start: [House, 'Start'],
} as const satisfies Record<string, [LucideIcon, string]>;

export type SignName = keyof typeof SIGNS;

export function At({ at, children }: { at: Point; children: ReactNode }): ReactElement {
  return <g transform={`translate(${text(at)})`}>{children}</g>;
}

export function Icon(props: { icon: LucideIcon; size: number; x?: number }): ReactElement {
  const { icon: Face, size, x = 0 } = props;
  const style = { width: size, height: size };
  return <Face x={x - size / 2} y={-size / 2} size={size} strokeWidth={2.4} style={style} />;
}

export function Token({ sign, size = 24 }: { sign: SignName; size?: number }): ReactElement {
  return (
    <g className={`star-token ${sign}`}>
      <circle r={size / 2} />
      <Icon icon={SIGNS[sign][0]} size={size * 0.66} />
    </g>
  );
}

/** A player's emblem, or that of the neutrals. */
export function Arms({ flag, size }: { flag: Flag | undefined; size: number }): ReactElement {
  if (flag) return <Emblem colour={flag.colour} size={size} />;
  return (
    <g className="star-token neutral">
      <circle r={size * 0.4} />
      <Icon icon={Skull} size={size * 0.58} />
    </g>
  );
}

interface HolderProps {
  site: Pick<Site, 'controller' | 'lastSeen' | 'unknown'>;
  flags: Flags;
  size: number;
}

export function Holder({ site, flags, size }: HolderProps): ReactElement {
  const { controller, lastSeen, unknown } = site;
  if (unknown) {
    return (
      <g className="star-token unknown">
        <circle r={size * 0.36} />
        <text y={size * 0.21} fontSize={size * 0.6}>
          ?
        </text>
      </g>
    );
  }
  return (
    <g className={lastSeen ? 'star-last-seen' : undefined}>
      {lastSeen && <circle r={size * 0.64} />}
      {controller ? (
        <Arms flag={flags.get(controller)} size={lastSeen ? size * 0.8 : size} />
      ) : (
        <circle className="star-unclaimed" r={size * 0.22} />
      )}
    </g>
  );
}

/** A token in a line of text. */
export function Inline({ children }: { children: ReactNode }): ReactElement {
  return (
    <svg className="star-sign" viewBox="-15 -15 30 30" aria-hidden="true">
      {children}
    </svg>
  );
}
