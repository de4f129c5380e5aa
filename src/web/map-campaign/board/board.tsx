import { type ReactElement, useMemo, useState } from 'react';
import type { CampaignMap, SectorId } from '../../../games/map-campaign/map/campaign-map.ts';
import { byId } from '../../../games/map-campaign/map/steps.ts';
import type { Flag } from '../../shared/banner.tsx';
import { PanZoom, type View } from '../../shared/pan-zoom.tsx';
import { heartOf } from './geometry.ts';
import { glyphsOf } from './glyphs.ts';
import { Highlights, Ring } from './highlights.tsx';
import { type Detail, Label } from './labels.tsx';
import { Land } from './land.tsx';
import type { Marks, Tables } from './marks.ts';
import { Targets } from './targets.tsx';
import { Territories } from './territories.tsx';
import './board.css';

export interface BoardProps {
  map: CampaignMap;
  settings: Tables;
  flags: Flag[];
  marks: Marks;
  selected?: SectorId;
  onSelect?(id: SectorId): void;
  /** Given this, a drag does not pan, but reports the sectors crossed so far, from two upwards. */
  onSweep?(crossed: SectorId[]): void;
  /** The address of the club's own map, to draw underneath. */
  picture?: string;
  /** A picture to look at or print: every name, and nothing to move or press. */
  still?: boolean;
}

// A sector is 100 across, so these scales make it 38 px, 28 px and 60 px.
const NAMES_SCALE = 0.38;
const TOKENS_SCALE = 0.28;
const CLOSE_SCALE = 0.6;

/** Names grow against their sectors as the map shrinks, to stay about 11 px high. */
function nameSize(scale: number): number {
  return Math.min(25, Math.max(16, 10.5 / scale));
}

function detailAt(scale: number): Detail {
  if (scale >= NAMES_SCALE) return 'names';
  return scale >= TOKENS_SCALE ? 'tokens' : 'distant';
}

/** The campaign map, filling its parent. It draws what it is told, and knows no rules. */
export function Board(props: BoardProps): ReactElement {
  const { map, settings, marks, selected, onSelect, onSweep, picture, still } = props;
  const { width, height, sectors } = map;
  const flags = useMemo(() => byId(props.flags), [props.flags]);
  const [focused, setFocused] = useState<SectorId>();
  const chosen = sectors.find(({ id }) => id === selected);
  const choice = useMemo(
    () =>
      sectors.find(({ id }) => marks[id]?.order) ??
      heartOf(sectors.filter(({ id }) => marks[id]?.legal === 'fortify')) ??
      heartOf(sectors.filter(({ id }) => marks[id]?.legal)),
    [sectors, marks],
  );
  const inFocus = sectors.find(({ id }) => id === focused);

  function draw({ scale, left, top, right, bottom }: View): ReactElement {
    const detail = detailAt(scale);
    const inSight = sectors.filter(
      ({ centre: [x, y] }) => x >= left && x <= right && y >= top && y <= bottom,
    );
    return (
      <g className="board-drawing" aria-hidden={!still}>
        <Land map={map} terrains={settings.terrains} picture={picture} />
        {detail !== 'distant' && !picture && (
          <path className="board-glyphs" d={glyphsOf(inSight)} />
        )}
        <Territories sectors={sectors} marks={marks} flags={flags} distant={detail === 'distant'} />
        <Highlights sectors={sectors} marks={marks} />
        {chosen && <Ring kind="selected" sectors={[chosen]} />}
        <g fontSize={nameSize(scale)}>
          {inSight.map((sector) => (
            <Label
              key={sector.id}
              sector={sector}
              mark={marks[sector.id]}
              flags={flags}
              detail={detail}
            />
          ))}
        </g>
      </g>
    );
  }

  if (still) {
    return (
      <svg
        className="board"
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label="Campaign map"
      >
        {draw({ scale: CLOSE_SCALE, left: 0, top: 0, right: width, bottom: height })}
      </svg>
    );
  }
  const start = chosen ?? choice;
  return (
    <div className="board">
      <PanZoom
        label="Campaign map"
        width={width}
        height={height}
        opening={start && { centre: start.centre, scale: CLOSE_SCALE, below: NAMES_SCALE }}
        reveal={chosen?.centre}
        drawing={Boolean(onSweep)}
      >
        {(view) => (
          <>
            {draw(view)}
            <Targets
              sectors={sectors}
              marks={marks}
              settings={settings}
              flags={flags}
              selected={selected}
              cursor={inFocus ?? start ?? sectors[0]}
              onCursor={setFocused}
              onSelect={onSelect}
              onSweep={onSweep}
            />
          </>
        )}
      </PanZoom>
    </div>
  );
}
