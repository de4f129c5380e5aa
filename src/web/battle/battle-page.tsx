import { lazy, type ReactElement, useState } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import type { Battle } from '../../battle/state/battle.ts';
import { useGame } from '../shared/game.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { useStanding } from './lobby/use-standing.ts';
import { VirtualTable } from './play/virtual-table.tsx';

const ReportPage = lazy(() => import('./write-up/report-page.tsx'));
const Replay = lazy(() => import('./film/replay.tsx'));

export default function BattlePage(): ReactElement {
  const { id, view } = useGame<Battle>();
  const isArmed = view.sides.every((side) => view.units.some((unit) => unit.side === side.id));
  const [place] = useLocation();
  const isGuest = !useStanding().id;
  // A link that is shared after a battle is opened for its story.
  const wasOver = useState(view.result !== null)[0];
  if (view.result && (place === '/report' || (place === '/' && isGuest && wasOver)))
    return <ReportPage />;
  if (view.table.real && isArmed) return <Redirect to={`~/table/${id}`} replace />;
  if (view.stage === 'mustering') return <Lobby />;
  return (
    <Switch>
      <Route path="/replay" component={Replay} />
      <Route component={VirtualTable} />
    </Switch>
  );
}
