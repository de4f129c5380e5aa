import '../../../battle/board/inks.css';
import '../../../battle/board/markers.css';
import type { ReactElement } from 'react';
import { along, type Point } from '../../../../battle/geometry/point.ts';
import { strip } from '../../../../battle/table/edges.ts';
import { FIGURES } from '../../../../games/heroic/battle/figures.ts';
import { radiusOf } from '../../../../games/heroic/scenario/faults.ts';
import type { Objective } from '../../../../games/heroic/scenario/parts.ts';
import type { Band, Cast, Scenario } from '../../../../games/heroic/scenario/scenario.ts';
import { rollOf } from '../../../../games/heroic/scenario/troupe.ts';
import { armsOf, Figure } from '../../../battle/board/figure.tsx';
import { disc, ring, star } from '../../../battle/board/paths.ts';
import { SentryArc } from '../../sentry-arc.tsx';

type Post = Band['posts'][number];

/** Between neighbours in a unit's ranks, in inches. */
const GAP = 0.3;
const MOST_DRAWN = 100;

/** HERO-5 and HERO-6, against an infiltrator with no ability of its own. */
export function spottingRange({ profile, gifts }: Cast, visibility: number): number {
  const own = gifts
    .flatMap(({ effects }) => effects)
    .reduce((sum, effect) => sum + (effect.effect === 'spots' ? effect.by : 0), 0);
  return Math.max(0, FIGURES.sight.usual * (profile?.i ?? 0) + visibility + own);
}

/** Roughly as the referee will set them down. */
function ranked(roll: Cast[], at: Post): Post[] {
  const step = 2 * Math.max(...roll.map(radiusOf)) + GAP;
  const ranks = Math.max(1, Math.round(Math.sqrt(roll.length / 2.5)));
  const files = Math.ceil(roll.length / ranks);
  return roll.map((_, place) => {
    const rank = along(at, at.facing, step * ((ranks - 1) / 2 - Math.floor(place / files)));
    return { ...at, ...along(rank, at.facing + 90, step * ((place % files) - (files - 1) / 2)) };
  });
}

function Caption({ at, children }: { at: Point; children: string }): ReactElement {
  return (
    <text className="blocking-caption" x={at.x} y={at.y}>
      {children}
    </text>
  );
}

interface CompanyProps {
  band: Band;
  side: number;
  scenario: Scenario;
  isChosen: boolean;
}

function Company({ band, side, scenario, isChosen }: CompanyProps): ReactElement {
  const { table, visibility } = scenario;
  const roll = rollOf(band).slice(0, MOST_DRAWN);
  const posts = band.posts.slice(0, roll.length);
  const places = [...posts, ...(band.at ? ranked(roll.slice(posts.length), band.at) : [])];
  return (
    <g data-band={band.id} className={isChosen ? 'chosen-band' : undefined}>
      {[...places.entries()].map(([id, place]) => {
        const cast = roll[id] as Cast;
        const radius = radiusOf(cast);
        const isSentry = id < posts.length;
        const model = { ...place, id, home: 0, kit: 0, wounds: 1, radius };
        const reach = radius + spottingRange(cast, visibility);
        return (
          <g key={id}>
            {isSentry && (
              <SentryArc
                scenery={{ table, units: [] }}
                eye={model}
                arc={{ ...place, spread: FIGURES.arc.usual, radius: reach }}
              />
            )}
            <path className="band-handle" d={disc(place, radius + 0.4)} />
            <Figure model={model} side={side} rank={cast.leader ? 'leader' : undefined} />
            {isSentry && isChosen && <Caption at={along(place, -90, 1.2)}>{`${id + 1}`}</Caption>}
          </g>
        );
      })}
    </g>
  );
}

function Goal({ objective, side }: { objective: Objective; side: number }): ReactElement | null {
  const { task, name } = objective;
  if (!('at' in task)) return null;
  return (
    <g className="blocking-goal">
      {'within' in task && <path className="marker-ring" d={disc(task.at, task.within)} />}
      <path className="marker-token" fill={armsOf(side).colour} d={star(task.at, 1.1, 4)} />
      <Caption at={along(task.at, 90, 2.6)}>{'prize' in task ? task.prize : name}</Caption>
    </g>
  );
}

interface BlockingProps {
  scenario: Scenario;
  /** A unit's id. */
  chosen?: string;
}

/** Who and what starts where, in inches. */
export function Blocking({ scenario, chosen }: BlockingProps): ReactElement {
  const { table } = scenario;
  const sides = [...scenario.sides.entries()];
  return (
    // An inner drawing is cut off at its edges, and so are the arcs.
    <svg className="blocking" width={table.width} height={table.depth} role="presentation">
      {sides.map(([side, { edge, zone }]) => {
        const inside = strip(table, edge, zone).inside ?? [];
        const { colour } = armsOf(side);
        return (
          <path
            key={side}
            className="blocking-zone"
            fill={colour}
            stroke={colour}
            d={ring(inside)}
          />
        );
      })}
      {sides.map(([side, { players }]) => (
        <g key={side}>
          {players
            .flatMap(({ units }) => units)
            .map((band) => (
              <Company key={band.id} {...{ band, side, scenario }} isChosen={band.id === chosen} />
            ))}
          {[...players.flatMap(({ objectives }) => objectives).entries()].map(([at, objective]) => (
            <Goal key={at} {...{ objective, side }} />
          ))}
        </g>
      ))}
    </svg>
  );
}
