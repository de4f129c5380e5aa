import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  generateStarMap,
  MAX_PLAYERS,
  planetsFor,
  type StarMapRequest,
} from '../../../games/star-campaign/map/generate.ts';
import type { StarMap } from '../../../games/star-campaign/map/star-map.ts';
import { randomId } from '../../shared/api.ts';
import { Button } from '../../shared/button.tsx';
import { NumberField } from '../../shared/fields.tsx';
import { ErrorNotice } from '../../shared/notice.tsx';
import { useEdits } from '../../shared/use-edits.ts';
import './map-maker.css';

type Wish = Omit<StarMapRequest, 'seed'>;

/** The maps that nobody has worked on, which a change of wish may replace unasked. */
const untouched = new WeakSet<StarMap>();

export function freshMap(wish: Wish): StarMap {
  const map = generateStarMap({ ...wish, seed: randomId() });
  untouched.add(map);
  return map;
}

interface MapMakerProps {
  map: StarMap;
  players?: number;
  onMap(map: StarMap): void;
}

export function MapMaker({ map, players, onMap }: MapMakerProps): ReactElement {
  const [wish, setWish] = useState<Wish>({ players: Math.max(2, players ?? map.starts.length) });
  const { commit, refusal } = useEdits(map, onMap);

  function change(changes: Partial<Wish>): void {
    const wanted = { ...wish, ...changes };
    setWish(wanted);
    if (untouched.has(map) && wanted.players >= 2 && wanted.planets === undefined) {
      commit(() => freshMap(wanted));
    }
  }

  return (
    <>
      <div className="star-map-maker">
        <NumberField
          label="Players"
          min={2}
          max={MAX_PLAYERS}
          value={wish.players}
          onChange={(count = 0) => change({ players: count })}
        />
        <NumberField
          label="Planets"
          placeholder={String(planetsFor(wish.players))}
          value={wish.planets}
          onChange={(planets) => change({ planets })}
        />
        <Button onClick={() => commit(() => freshMap(wish))}>
          <Dices /> New map
        </Button>
      </div>
      <ErrorNotice error={refusal} />
    </>
  );
}
