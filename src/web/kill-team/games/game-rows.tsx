import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { gamesOf, type Pairing, type Round } from '../../../games/kill-team/league/league.ts';
import { sayRound } from '../../../games/kill-team/league/schedule.ts';
import { nameOf } from '../../../season/season.ts';
import { Side, Sides } from '../../season/side.tsx';
import { useLeague } from '../use-league.ts';
import { QuickReport } from './quick-report.tsx';

/** How a game stands, in two or three words. */
export function GameStatus({ game }: { game: Pairing }): ReactElement | null {
  const { view } = useLeague();
  const { status, result, reported, table } = game;
  if (status === 'disputed') return <span className="tag bad">Disputed</span>;
  if (status === 'unfought') {
    return table ? <span className="tag">{table.real ? 'Companion' : 'Virtual table'}</span> : null;
  }
  const winner = (result ?? reported?.judgement)?.winner;
  const outcome = winner ? `${nameOf(view, winner)} won` : 'Draw';
  return (
    <span className={`tag outcome ${result ? 'good' : 'warn'}`}>
      {outcome}
      {!result && ', to confirm'}
    </span>
  );
}

/** A round's games. An organiser can enter each result from here. */
export function GameRows({ round }: { round: Round }): ReactElement {
  const { view, viewer, actingFor, sideIn } = useLeague();
  const mayEnter = (game: Pairing): boolean =>
    viewer.organiser && !actingFor && game.status === 'unfought' && !sideIn(game);
  return (
    <section className="card stack tight" aria-label={`Round ${round.number}`}>
      <h2 className="eyebrow">{sayRound(round)}</h2>
      <ul className="ruled">
        {gamesOf(view, round).map((game) => (
          <li key={game.id} className="stack tight">
            <Link href={`/battles/${game.id}`} className="entry">
              <b className="table-badge">
                <span className="unseen">Table </span>
                {game.tableNumber}
              </b>
              <span className="grow row spread">
                <Sides seats={game.sides} between="v" /> <GameStatus game={game} />
              </span>
              <ChevronRight />
            </Link>
            {mayEnter(game) && <QuickReport game={game} />}
          </li>
        ))}
        {round.bye && (
          <li className="row">
            <Side seat={round.bye} /> <span className="faint">has the bye</span>
          </li>
        )}
      </ul>
    </section>
  );
}
