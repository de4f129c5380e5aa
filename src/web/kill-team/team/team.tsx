import type { ReactElement } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { BattleShelf } from '../../season/battle-list.tsx';
import { EnteredListPage } from '../../season/entered-list.tsx';
import { PlayerHeading } from '../../season/player-heading.tsx';
import { useLeague } from '../use-league.ts';
import { TeamCards } from './team-cards.tsx';

function PlayerTeam({ params }: { params: { seat?: string } }): ReactElement {
  const { view, player } = useLeague();
  const seat = params.seat ? view.seats[params.seat] : player;
  if (!seat) return <Redirect to="/standings" replace />;
  const games = Object.values(view.battles).filter(
    ({ sides, status }) => sides.includes(seat.id) && status !== 'called-off',
  );
  return (
    <>
      <PlayerHeading seat={seat} />
      <TeamCards seat={seat.id} />
      <BattleShelf title="Games" battles={games.toReversed()} />
    </>
  );
}

export default function Team(): ReactElement {
  return (
    <Switch>
      <Route path="/army/lists/:id" component={EnteredListPage} />
      <Route path="/army/:seat?" component={PlayerTeam} />
    </Switch>
  );
}
