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
  /** Given this, a drag reports each sector that it crosses instead of panning. */
  onSweep?(id: SectorId, isFirst: boolean): void;
  /** The address of the club's own map, to draw underneath. */
  picture?: string;
  /** A picture to look at or print: every name, and nothing to move or press. */
  still?: boolean;
}

/** A sector is 100 across, so at this scale it is 44 px, and has room for a name. */
const TOUCH_SCALE = 0.44;
const NAME_PIXELS = 10.5;
const NAME_SIZE = 16;

function detailAt(scale: number): Detail {
  if (scale >= 0.4) return 'names';
  return scale >= 0.28 ? 'tokens' : 'distant';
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
        <g fontSize={Math.max(NAME_SIZE, NAME_PIXELS / scale)}>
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
        {draw({ scale: 0.6, left: 0, top: 0, right: width, bottom: height })}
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
        opening={start && { centre: start.centre, scale: TOUCH_SCALE }}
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
