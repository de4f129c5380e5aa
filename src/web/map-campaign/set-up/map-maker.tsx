import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { CampaignMap } from '../../../games/map-campaign/map/campaign-map.ts';
import {
  generateMap,
  MAX_PLAYERS,
  type MapRequest,
  sectorsFor,
} from '../../../games/map-campaign/map/generate.ts';
import { randomId } from '../../shared/api.ts';
import { Button } from '../../shared/button.tsx';
import { Choice, NumberField } from '../../shared/fields.tsx';
import { ErrorNotice } from '../../shared/notice.tsx';
import { useEdits } from '../../shared/use-edits.ts';

export type Wish = Omit<MapRequest, 'seed'>;

export const USUAL_WISH: Wish = { players: 6, shape: 'regions' };

export function freshMap(wish: Wish): CampaignMap {
  return generateMap({ ...wish, seed: randomId() });
}

interface MapMakerProps {
  players?: number;
  map: CampaignMap;
  /** Until the map has been worked on, changing a wish redraws it at once. */
  untouched: boolean;
  onMap(map: CampaignMap): void;
}

export function MapMaker({ players, map, untouched, onMap }: MapMakerProps): ReactElement {
  const [wish, setWish] = useState({ ...USUAL_WISH, players: players ?? USUAL_WISH.players });
  const [drawn, setDrawn] = useState(untouched ? map : undefined);
  const { commit, refusal } = useEdits(map, onMap);

  function draw(wanted: Wish): void {
    const fresh = commit(() => freshMap(wanted));
    if (fresh) setDrawn(fresh);
  }

  function change(changes: Partial<Wish>): void {
    const wanted = { ...wish, ...changes };
    setWish(wanted);
    if (map === drawn && wanted.players >= 2 && wanted.sectors === undefined) draw(wanted);
  }

  return (
    <>
      <div className="columns">
        <NumberField
          label="Players"
          min={2}
          max={MAX_PLAYERS}
          value={wish.players}
          onChange={(count = 0) => change({ players: count })}
        />
        <NumberField
          label="Sectors"
          placeholder={String(sectorsFor(wish.players))}
          value={wish.sectors}
          onChange={(sectors) => change({ sectors })}
        />
      </div>
      <div className="row bottom">
        <div className="grow">
          <Choice
            label="Shape"
            value={wish.shape}
            options={[
              ['regions', 'Regions'],
              ['hexes', 'Hexes'],
            ]}
            onChange={(shape) => change({ shape })}
          />
        </div>
        <Button onClick={() => draw(wish)}>
          <Dices /> New map
        </Button>
      </div>
      <ErrorNotice error={refusal} />
    </>
  );
}
