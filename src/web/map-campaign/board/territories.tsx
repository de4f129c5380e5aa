import { memo, type ReactElement, useId } from 'react';
import type { Sector } from '../../../games/map-campaign/map/campaign-map.ts';
import { clusters } from '../../../games/map-campaign/map/steps.ts';
import { Emblem, type Flag, flagColour } from '../../shared/banner.tsx';
import { areaOf, borderOf, groupBy, heartOf } from './geometry.ts';
import type { Marks } from './marks.ts';

interface TerritoriesProps {
  sectors: Sector[];
  marks: Marks;
  flags: ReadonlyMap<string, Flag>;
  /** Too small for a mark on every sector, so each territory has one large emblem. */
  distant: boolean;
}

interface TerritoryProps {
  held: Sector[];
  colour: number;
}

/** The border is clipped to its own side, so that both colours show along a front. */
function Territory({ held, colour }: TerritoryProps): ReactElement {
  const clip = useId();
  const [area, border] = [areaOf(held), borderOf(held)];
  return (
    <g color={flagColour(colour)}>
      <clipPath id={clip}>
        <path d={area} />
      </clipPath>
      <path className="board-held" d={area} />
      <g clipPath={`url(#${clip})`}>
        <path className="board-glow" d={border} />
        <path className="board-band" d={border} />
      </g>
      <path className="board-front" d={border} />
    </g>
  );
}

function Standard({ held, colour }: TerritoryProps): ReactElement {
  const [x, y] = heartOf(held)?.centre ?? [];
  return (
    <Emblem colour={colour} x={x} y={y} size={Math.min(150, 45 + 25 * Math.sqrt(held.length))} />
  );
}

export const Territories = memo(function Territories(props: TerritoriesProps): ReactElement {
  const { sectors, marks, flags, distant } = props;
  const realms = [...groupBy(sectors, ({ id }) => marks[id]?.controller)].flatMap(([id, held]) => {
    const flag = flags.get(id);
    return flag ? { id, held, colour: flag.colour } : [];
  });
  return (
    <g>
      {realms.map(({ id, held, colour }) => (
        <Territory key={id} held={held} colour={colour} />
      ))}
      {distant &&
        realms.flatMap(({ held, colour }) =>
          clusters(held).map((part) => <Standard key={part[0]?.id} held={part} colour={colour} />),
        )}
    </g>
  );
});
