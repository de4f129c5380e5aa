import { memo, type ReactElement } from 'react';
import type { Sector } from '../../../games/map-campaign/map/campaign-map.ts';
import type { Terrain } from '../../../games/map-campaign/settings.ts';
import { areaOf, borderOf, groupBy } from './geometry.ts';
import { glyphsOf } from './glyphs.ts';

interface LandProps {
  sectors: Sector[];
  terrains: Terrain[];
  /** Lies over the club's own picture, which has its own sea and signs. */
  seeThrough: boolean;
  distant: boolean;
}

/** The part of the board that play never changes: shallows, terrain, borders and coast. */
export const Land = memo(function Land(props: LandProps): ReactElement {
  const { sectors, terrains, seeThrough, distant } = props;
  const coast = borderOf(sectors);
  const hives = borderOf(sectors.filter((sector) => sector.hive));
  return (
    <g>
      {!seeThrough && <path className="board-shelf" d={coast} />}
      {!seeThrough && <path className="board-shallows" d={coast} />}
      <g className={seeThrough ? 'board-terrain see-through' : 'board-terrain'}>
        {[...groupBy(sectors, (sector) => sector.terrain)].map(([terrain, covered]) => (
          <path
            key={terrain}
            d={areaOf(covered)}
            fill={terrains.find(({ id }) => id === terrain)?.colour ?? '#ccc'}
          />
        ))}
      </g>
      {!seeThrough && !distant && <path className="board-glyphs" d={glyphsOf(sectors)} />}
      <path className="board-coast" d={coast} />
      <path className="board-wall" d={hives} />
      <path className="board-wall board-battlements" d={hives} />
    </g>
  );
});
