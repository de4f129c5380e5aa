import './papers.css';
import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useParams } from 'wouter';
import { gamesOf } from '../../../games/kill-team/league/league.ts';
import { sayRound, stageOf } from '../../../games/kill-team/league/schedule.ts';
import { Button } from '../../shared/button.tsx';
import { Notice } from '../../shared/notice.tsx';
import { BackLink, Masthead, useTitle } from '../../shared/page.tsx';
import { LeagueTable } from '../league-table.tsx';
import { useLeague } from '../use-league.ts';
import { PairingsTable } from '../wall/pairings-table.tsx';
import { Certificates } from './certificates.tsx';
import { Slip } from './slip.tsx';

const PAPERS = {
  pairings: 'Pairings',
  slips: 'Result slips',
  standings: 'Standings',
  certificates: 'Certificates',
};

function Paper({ paper }: { paper: string | undefined }): ReactElement {
  const { view } = useLeague();
  const round = view.rounds.at(-1);
  if (paper === 'certificates') return <Certificates />;
  if (paper === 'standings') {
    return (
      <>
        <h2>
          {view.title} · {stageOf(view)}
        </h2>
        <LeagueTable rows={view.standings} />
      </>
    );
  }
  if (!round) return <Notice>No round has been paired yet.</Notice>;
  const games = gamesOf(view, round);
  if (paper === 'slips') {
    return (
      <div>
        {games.map((game) => (
          <Slip key={game.id} round={round} game={game} />
        ))}
      </div>
    );
  }
  return (
    <>
      <h2>
        {view.title} · {sayRound(round)}
      </h2>
      <PairingsTable games={games} bye={round.bye} />
    </>
  );
}

export default function Papers(): ReactElement {
  const { paper } = useParams();
  const { title } = useLeague().view;
  useTitle(`Print · ${title}`);
  return (
    <>
      <Masthead>
        <h1>{title}</h1>
      </Masthead>
      <main className="page stack papers">
        <div className="row spread screen-only">
          <BackLink href="/">League</BackLink>
          <Button look="primary" onClick={() => print()}>
            <Printer /> Print
          </Button>
        </div>
        <nav className="row fill screen-only" aria-label="Papers">
          {Object.entries(PAPERS).map(([id, name]) => (
            <Link
              key={id}
              href={`/print/${id}`}
              className="button"
              aria-current={id === paper ? 'page' : undefined}
            >
              {name}
            </Link>
          ))}
        </nav>
        <Paper paper={paper} />
      </main>
    </>
  );
}
