import { memo, type ReactElement } from 'react';
import type { CampaignMap } from '../../../games/map-campaign/map/campaign-map.ts';
import type { Terrain } from '../../../games/map-campaign/settings.ts';
import { areaOf, borderOf, groupBy } from './geometry.ts';

interface LandProps {
  map: CampaignMap;
  terrains: Terrain[];
  picture: string | undefined;
}

/** The part of the board that play never changes: shallows, terrain, borders and coast. */
export const Land = memo(function Land({ map, terrains, picture }: LandProps): ReactElement {
  const coast = borderOf(map.sectors);
  const hives = borderOf(map.sectors.filter((sector) => sector.hive));
  const byTerrain = groupBy(map.sectors, (sector) => sector.terrain);
  return (
    <g>
      {picture ? (
        <image href={picture} width={map.width} height={map.height} />
      ) : (
        <>
          <path className="board-shelf" d={coast} />
          <path className="board-shallows" d={coast} />
        </>
      )}
      <g className="board-terrain" fillOpacity={picture ? 0.3 : 1}>
        {[...byTerrain].map(([terrain, sectors]) => (
          <path
            key={terrain}
            d={areaOf(sectors)}
            fill={terrains.find(({ id }) => id === terrain)?.colour ?? '#ccc'}
          />
        ))}
      </g>
      <path className="board-coast" d={coast} />
      <path className="board-wall" d={hives} />
      <path className="board-wall board-battlements" d={hives} />
    </g>
  );
});
