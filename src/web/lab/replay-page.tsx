import { useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Chronicle, Replay } from '../../bots/lab/replay.ts';
import { capitalised } from '../../season/words.ts';
import { Player } from '../battle/film/replay.tsx';
import { LogLines } from '../season/log-lines.tsx';
import { call } from '../shared/api.ts';
import { Button } from '../shared/button.tsx';
import { Loaded, Page } from '../shared/page.tsx';
import { ScoreChart } from '../shared/score-chart.tsx';
import { runPath } from './lab-api.ts';

/** A campaign or league, a turn at a time. */
function Annals({ chronicle }: { chronicle: Chronicle }): ReactElement {
  const { players, turns, turn: word, measures } = chronicle;
  const [turn, setTurn] = useState(Math.min(1, turns.length - 1));
  const scores = turns.slice(0, turn + 1).map(({ reading }, at) => ({
    turn: at,
    scores: Object.fromEntries(reading.map(([score = 0], player) => [player, score])),
  }));
  const lines = (turns[turn]?.lines ?? []).map((line, number) => ({
    ...line,
    number,
    at: 0,
    turn,
  }));
  return (
    <>
      <div className="row nowrap spread">
        <Button aria-label="Step back" disabled={turn === 0} onClick={() => setTurn(turn - 1)}>
          <ChevronLeft />
        </Button>
        <h2 aria-live="polite">
          {turn === 0 ? 'The start' : `${capitalised(word)} ${turn} of ${turns.length - 1}`}
        </h2>
        <Button
          aria-label="Step on"
          disabled={turn === turns.length - 1}
          onClick={() => setTurn(turn + 1)}
        >
          <ChevronRight />
        </Button>
      </div>
      <div className="card">
        <ScoreChart
          flags={players.map((name, colour) => ({ id: `${colour}`, name, colour }))}
          turns={scores}
          unit={measures[0]}
        />
      </div>
      <LogLines lines={lines} />
    </>
  );
}

interface ReplayProps {
  run: string;
  design: string;
  game: string;
}

export default function ReplayPage({ run, design, game }: ReplayProps): ReactElement {
  const path = `${runPath(run)}/replay?${new URLSearchParams({ design, game })}`;
  const query = useQuery({
    queryKey: [path],
    queryFn: () => call<Replay>('GET', path),
    staleTime: 'static',
  });
  const back: [string, string] = [`/${run}`, 'Back to the report'];
  if (query.isPending)
    return (
      <Page title={`Game ${game}`} back={back}>
        <p role="status">The bots are playing it again from its seed. A long game takes a while.</p>
      </Page>
    );
  return (
    <Loaded query={query} page="Replay">
      {(replay) =>
        'events' in replay ? (
          <Player events={replay.events} back={back} />
        ) : (
          <Page title={`Game ${game}`} back={back}>
            <Annals chronicle={replay.chronicle} />
          </Page>
        )
      }
    </Loaded>
  );
}
