import { lazy, type ReactElement } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import type { Battle } from '../../battle/state/battle.ts';
import { useGame } from '../shared/game.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { VirtualTable } from './play/virtual-table.tsx';

const Replay = lazy(() => import('./film/replay.tsx'));

export default function BattlePage(): ReactElement {
  const { id, view } = useGame<Battle>();
  const isArmed = view.sides.every((side) => view.units.some((unit) => unit.side === side.id));
  if (view.table.real && isArmed) return <Redirect to={`~/table/${id}`} replace />;
  if (view.stage === 'mustering') return <Lobby />;
  return (
    <Switch>
      <Route path="/replay" component={Replay} />
      <Route component={VirtualTable} />
    </Switch>
  );
}
