import type { ReactElement } from 'react';
import { Link, Redirect, Route, Switch } from 'wouter';
import { sayRound } from '../../../games/kill-team/league/schedule.ts';
import { Paperwork } from '../../season/paperwork/paperwork.tsx';
import { Side } from '../../season/side.tsx';
import { TableButtons } from '../../season/table-buttons.tsx';
import { Notice } from '../../shared/notice.tsx';
import { Countdown } from '../round/countdown.tsx';
import { MissionGoal } from '../round/own-game.tsx';
import { Specialists } from '../team/team-cards.tsx';
import { useLeague } from '../use-league.ts';
import { claims } from './claims.tsx';
import { GameRows } from './game-rows.tsx';
import { QuickReport } from './quick-report.tsx';

function GamePage({ params }: { params: { id: string } }): ReactElement {
  const { view } = useLeague();
  const game = view.battles[params.id];
  const round = game && view.rounds[game.turn - 1];
  if (!game || !round || game.status === 'called-off') return <Redirect to="/" replace />;
  const isOn = game.status === 'unfought';
  return (
    <>
      <Paperwork
        key={game.id}
        claims={claims}
        battle={game}
        report={<QuickReport game={game} />}
        tables={<TableButtons battle={game} />}
      />
      <section className="card stack tight" aria-label="Mission">
        <div className="row spread nowrap">
          <h3>{sayRound(round)}</h3>
          {isOn && <Countdown clock={round.clock} />}
        </div>
        <MissionGoal round={round} />
      </section>
      {game.sides.map((seat) => (
        <section key={seat} className="card stack tight">
          <Link href={`/army/${seat}`} className="entry">
            <Side seat={seat} />
            <span className="faint">
              {view.lists[view.seats[seat]?.list ?? '']?.name ?? 'No list entered'}
            </span>
          </Link>
          <Specialists seat={seat} />
        </section>
      ))}
    </>
  );
}

function Rounds(): ReactElement {
  const { rounds } = useLeague().view;
  return (
    <>
      {rounds.length === 0 && <Notice>No round has been paired yet.</Notice>}
      {rounds.toReversed().map((round) => (
        <GameRows key={round.number} round={round} />
      ))}
    </>
  );
}

export default function Games(): ReactElement {
  return (
    <Switch>
      <Route path="/battles/:id" component={GamePage} />
      <Route component={Rounds} />
    </Switch>
  );
}
