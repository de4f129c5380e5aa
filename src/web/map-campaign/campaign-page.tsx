import { lazy, type ReactElement, useEffect, useState } from 'react';
import { Route, Switch, useLocation, useRoute } from 'wouter';
import type { SectorId } from '../../games/map-campaign/map/campaign-map.ts';
import { stageOf } from '../../games/map-campaign/stage.ts';
import { useTabs } from '../season/tabs.ts';
import { WarRoom } from '../season/war-room.tsx';
import { CampaignBoard } from './campaign-board.tsx';
import { MapDesk } from './map-desk.tsx';
import { SectorCard } from './sector-card.tsx';
import { useCampaign } from './use-campaign.ts';

const Battles = lazy(() => import('./battles/battles.tsx'));
const Army = lazy(() => import('./army.tsx'));
const Standings = lazy(() => import('./standings.tsx'));
const Replay = lazy(() => import('../season/replay.tsx'));
const News = lazy(() => import('../season/news.tsx'));
const Organise = lazy(() => import('./organise/organise.tsx'));
const SetUpPage = lazy(() => import('./set-up/set-up-page.tsx'));

function CampaignRoom(): ReactElement {
  const { view } = useCampaign();
  const [location, navigate] = useLocation();
  const [, onBattle] = useRoute('/battles/:id');
  const [replaying] = useRoute('/standings/replay');
  const [tapped, setTapped] = useState<SectorId>();
  const [woundTo, windTo] = useState<number>();
  const turn = woundTo ?? view.turn;
  const sector = location === '/' ? view.sectors[tapped ?? ''] : undefined;

  // Coming back to the map shows what there is to do, rather than the last sector looked at.
  useEffect(() => {
    if (location !== '/') setTapped(undefined);
  }, [location]);

  function select(id: SectorId): void {
    setTapped(id);
    if (location !== '/') navigate('/');
  }

  return (
    <WarRoom
      stage={stageOf(view)}
      tabs={useTabs()}
      mapOnPhone={location === '/' || replaying}
      map={
        <CampaignBoard
          after={replaying ? turn : undefined}
          selected={sector?.id ?? view.battles[onBattle?.id ?? '']?.sector}
          onSelect={replaying ? undefined : select}
        />
      }
    >
      <Switch>
        <Route path="/battles/*?" component={Battles} />
        <Route path="/army/*?" component={Army} />
        <Route path="/standings/replay">
          <Replay turn={turn} onTurn={windTo} />
        </Route>
        <Route path="/standings/*?" component={Standings} />
        <Route path="/news">
          <News />
        </Route>
        <Route path="/organise" component={Organise} />
        <Route>
          {sector ? (
            <SectorCard key={sector.id} sector={sector} onClose={() => setTapped(undefined)} />
          ) : (
            <MapDesk />
          )}
        </Route>
      </Switch>
    </WarRoom>
  );
}

export default function CampaignPage(): ReactElement {
  return (
    <Switch>
      <Route path="/set-up" component={SetUpPage} />
      <Route component={CampaignRoom} />
    </Switch>
  );
}
