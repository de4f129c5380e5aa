import { memo, type ReactElement } from 'react';
import { Emblem, flagColour } from '../../shared/banner.tsx';
import { Forces } from './forces.tsx';
import { arc, GLOBE, RING, round, text } from './geometry.ts';
import { chiefGround, Globe, Moon } from './globe.tsx';
import { LOOKS } from './grounds.ts';
import { type Flags, rulerOf, type Site, type World } from './scene.ts';
import { At, Holder, type SignName, Token } from './tokens.tsx';

interface PlanetProps {
  world: World;
  flags: Flags;
}

/** Between the parts of the ring, in turns. */
const BREAK = 0.014;
const OUTER_ORBIT = 64;

const FOG = [-24, -16, -8, 0, 8, 16, 24]
  .map((y) => {
    const half = Math.sqrt(GLOBE ** 2 - y ** 2);
    return `M${text({ x: -half, y })}H${half.toFixed(1)}`;
  })
  .join('');

export function Fog(): ReactElement {
  return (
    <g className="star-fog">
      <circle r={GLOBE + 0.5} />
      <path d={FOG} />
    </g>
  );
}

/** Clockwise, and clear of the counters above and the name below where it can be. */
const turnOf = (at: number, count: number): number => at / count + (count % 2 ? 0 : 0.5 / count);

function Holdings({ sites, flags }: { sites: Site[]; flags: Flags }): ReactElement {
  const half = 0.5 / sites.length - (sites.length > 1 ? BREAK : 0);
  return (
    <>
      {sites.map(({ id, controller, unknown, lastSeen }, at) => {
        const turn = turnOf(at, sites.length);
        const d = arc(RING, turn - half, turn + half);
        const flag = unknown ? undefined : flags.get(controller ?? '');
        if (!flag) return <path key={id} className="star-orbit" d={d} />;
        return (
          <g key={id} className={`star-holding ${lastSeen ? 'last-seen' : ''}`}>
            <path d={d} />
            <path d={d} stroke={flagColour(flag.colour)} />
          </g>
        );
      })}
    </>
  );
}

function signsOf(world: World, ...signs: (SignName & keyof (World & Site))[]): SignName[] {
  const bearers: Partial<World & Site>[] = [world, ...world.sites];
  return signs.filter((sign) => bearers.some((bearer) => bearer[sign]));
}

/** About 0,0: its globe and moons, a ring with a part for each location, and who is there. */
export const Planet = memo(function Planet({ world, flags }: PlanetProps): ReactElement {
  const { id, sites } = world;
  const moons = sites.filter(({ moon }) => moon);
  const news = signsOf(world, 'battle', 'ordered', 'storm', 'start');
  const features = signsOf(world, 'gate', 'wormhole', 'hulk');
  const size = news.length > 1 ? 26 : 34;
  return (
    <>
      <Globe id={id} sites={sites} />
      {!world.inSight && <Fog />}
      <Holdings sites={sites} flags={flags} />
      {moons.map((site, at) => (
        <Moon
          key={site.id}
          site={site}
          at={round(OUTER_ORBIT, 0.2 + at * Math.min(0.055, 0.2 / moons.length))}
          radius={8}
        />
      ))}
      {features.map((sign, at) => (
        <At key={sign} at={round(OUTER_ORBIT + 2, 0.8 - at * 0.055)}>
          <Token sign={sign} size={21} />
        </At>
      ))}
      {sites.map((site, at) => (
        <At key={site.id} at={round(RING, turnOf(at, sites.length))}>
          <Holder site={site} flags={flags} size={sites.length > 7 ? 16 : 21} />
        </At>
      ))}
      {news.map((sign, at) => (
        <At key={sign} at={{ x: (at - (news.length - 1) / 2) * (size - 5), y: 0 }}>
          <Token sign={sign} size={size} />
        </At>
      ))}
      <At at={{ x: 0, y: -RING - 26 }}>
        <Forces world={world} flags={flags} />
      </At>
    </>
  );
});

/** From too far to read: its colour, its ruler and any battle. */
export const DistantPlanet = memo(function Distant({ world, flags }: PlanetProps): ReactElement {
  const ruler = rulerOf(world, flags);
  const { land } = LOOKS[chiefGround(world.sites)];
  return (
    <>
      <circle
        className="star-limb"
        r={GLOBE}
        style={{ fill: land }}
        opacity={world.inSight ? 1 : 0.55}
      />
      {world.start && <Token sign="start" size={70} />}
      {ruler && <Emblem colour={ruler.colour} size={76} />}
      {world.sites.some(({ battle }) => battle) && (
        <At at={round(ruler ? RING : 0, 0.125)}>
          <Token sign="battle" size={62} />
        </At>
      )}
    </>
  );
});
