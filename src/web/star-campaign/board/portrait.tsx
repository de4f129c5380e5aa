import type { ReactElement } from 'react';
import type { LocationId } from '../../../games/star-campaign/map/star-map.ts';
import { flagColour } from '../../shared/banner.tsx';
import { GLOBE, type Point, round, text } from './geometry.ts';
import { chiefGround, Globe, Moon, spotsOf, surfaceOf } from './globe.tsx';
import { LOOKS } from './grounds.ts';
import { Fog } from './planet.tsx';
import type { Flags, Site, World } from './scene.ts';
import { Arms, At, Token } from './tokens.tsx';

interface PortraitProps {
  world: World;
  flags: Flags;
  selected: LocationId | undefined;
  onSelect: ((location: LocationId) => void) | undefined;
}

const ORBIT = 43;
const MOON = 7.5;

/** An opened planet, with its locations numbered as in the list beside it. */
export function Portrait({ world, flags, selected, onSelect }: PortraitProps): ReactElement {
  const { id, sites } = world;
  const surface = surfaceOf(sites);
  const moons = sites.filter(({ moon }) => moon);
  const spots = spotsOf(id, surface.length);
  const spotOf = (site: Site): Point =>
    spots[surface.indexOf(site)] ?? round(ORBIT, 0.08 + moons.indexOf(site) / moons.length);
  const reach = moons.length > 0 ? ORBIT + MOON + 2 : GLOBE + 8;

  function pin(site: Site, at: number): ReactElement {
    const flag = site.unknown ? undefined : flags.get(site.controller ?? '');
    const state = site.id === selected ? 'selected' : site.legal ? 'legal' : '';
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: repeats a button in the list
      <g
        key={site.id}
        transform={`translate(${text(spotOf(site))})`}
        onClick={() => onSelect?.(site.id)}
      >
        <g className={`star-pin ${state} ${sites.length > 6 ? 'crowded' : ''}`}>
          <circle className="star-pin-halo" r={20} />
          <circle r={12} style={{ stroke: flag && flagColour(flag.colour) }} />
          <text y={6.5}>{at + 1}</text>
          {site.controller && !site.unknown && (
            <At at={{ x: 16, y: -13 }}>
              <Arms flag={flag} size={19} />
            </At>
          )}
          {site.battle && (
            <At at={{ x: -17, y: -13 }}>
              <Token sign="battle" size={21} />
            </At>
          )}
        </g>
      </g>
    );
  }

  return (
    <svg
      className="star-portrait"
      viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
      aria-hidden="true"
    >
      {[2, 5].map((air) => (
        <circle key={air} r={GLOBE + air} fill={LOOKS[chiefGround(sites)].land} opacity={0.16} />
      ))}
      {moons.length > 0 && <circle className="star-orbit" r={ORBIT} />}
      <Globe id={id} sites={sites} />
      {!world.inSight && <Fog />}
      {moons.map((site) => (
        <Moon key={site.id} site={site} at={spotOf(site)} radius={MOON} />
      ))}
      {sites.map(pin)}
    </svg>
  );
}
