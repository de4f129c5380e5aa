import { lazy, type ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import BattlePage from '../../battle/battle-page.tsx';
import { useBattle } from '../../battle/use-battle.ts';
import { WingsContext } from '../../battle/wings.ts';
import { StoryPage } from './story-page.tsx';
import { HEROIC_WINGS } from './wings.tsx';

const Screen = lazy(() => import('../screen/screen.tsx'));

/** A battle's pages, with what heroic games add to them. */
export default function BattlePages(): ReactElement {
  const { battle, viewer, own } = useBattle();
  const runsIt = battle.gameMaster === true && viewer.organiser;
  const onlyRunsIt = runsIt && own.length === 0 && battle.stage !== 'mustering';
  return (
    <WingsContext value={HEROIC_WINGS}>
      <Switch>
        {runsIt && <Route path="/screen" component={Screen} />}
        <Route path="/story" component={StoryPage} />
        {onlyRunsIt && !battle.table.real && <Route path="/" component={Screen} />}
        <Route component={BattlePage} />
      </Switch>
    </WingsContext>
  );
}
