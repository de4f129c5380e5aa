import type { ReactElement } from 'react';
import { TextField } from '../shared/fields.tsx';
import { BackLink } from '../shared/page.tsx';
import { LogLines } from './log-lines.tsx';
import { useNews } from './news.tsx';
import { useSeason } from './use-season.ts';

interface ReplayProps {
  turn: number;
  onTurn(turn: number): void;
}

/** Winds the map back to the end of any turn, and tells that turn's story. */
export default function Replay({ turn, onTurn }: ReplayProps): ReactElement {
  const { view } = useSeason();
  const now = view.status === 'running' && turn === view.turn;
  return (
    <>
      <div>
        <BackLink href="/standings">Standings</BackLink>
        <TextField
          label={turn === 0 ? 'At the start' : `${now ? 'Now, in' : 'After'} turn ${turn}`}
          type="range"
          min={0}
          max={view.turn}
          value={String(turn)}
          onChange={(chosen) => onTurn(Number(chosen))}
        />
      </div>
      <LogLines lines={useNews(turn).data ?? []} />
    </>
  );
}
