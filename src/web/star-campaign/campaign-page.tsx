import './star-campaign.css';
import { ClipboardPen, Mail } from 'lucide-react';
import { lazy, type ReactElement, useState } from 'react';
import { Route, Switch, useLocation, useRoute } from 'wouter';
import { stageOf } from '../../games/star-campaign/stage.ts';
import { useTabs } from '../season/tabs.ts';
import { type Tab, WarRoom } from '../season/war-room.tsx';
import { CampaignMap } from './map/campaign-map.tsx';
import { LocationDesk } from './map/location-desk.tsx';
import { MapDesk } from './map/map-desk.tsx';
import { PlanetDesk } from './map/planet-desk.tsx';
import { DraftProvider } from './orders/draft.tsx';
import { useCampaign } from './use-campaign.ts';

const PacketPage = lazy(() => import('./packet/packet-page.tsx'));
const OrdersPage = lazy(() => import('./orders/orders-page.tsx'));
const Battles = lazy(() => import('./battles/battles.tsx'));
const Army = lazy(() => import('./army/army.tsx'));
const Standings = lazy(() => import('./standings.tsx'));
const Replay = lazy(() => import('../season/replay.tsx'));
const Gazette = lazy(() => import('./gazette.tsx'));
const Organise = lazy(() => import('./organise/organise.tsx'));
const AllPackets = lazy(() => import('./organise/all-packets.tsx'));
const SetUpPage = lazy(() => import('./set-up/set-up-page.tsx'));

const PLAYER_TABS: Tab[] = [
  { path: '/packet', label: 'Packet', icon: Mail },
  { path: '/orders', label: 'Orders', icon: ClipboardPen },
];

function CampaignRoom(): ReactElement {
  const { view, player } = useCampaign();
  const [path] = useLocation();
  const [, place] = useRoute('/planets/:planet/:location?');
  const [woundTo, windTo] = useState<number>();
  const replaying = path === '/standings/replay' && view.replay !== undefined;
  const turn = woundTo ?? view.turn;
  const planet = view.planets[place?.planet ?? ''];
  const location = planet && view.locations[place?.location ?? ''];
  return (
    <WarRoom
      stage={stageOf(view)}
      tabs={useTabs(...(player && view.status !== 'signing-up' ? PLAYER_TABS : []))}
      mapOnPhone={path === '/' || place !== null || replaying}
      map={
        <CampaignMap
          planet={planet?.id}
          location={location?.id}
          after={replaying ? turn : undefined}
        />
      }
    >
      <Switch>
        <Route path="/packet" component={PacketPage} />
        <Route path="/orders/*?" component={OrdersPage} />
        <Route path="/battles/*?" component={Battles} />
        <Route path="/army/*?" component={Army} />
        <Route path="/standings/*?">
          {replaying ? <Replay turn={turn} onTurn={windTo} /> : <Standings />}
        </Route>
        <Route path="/news" component={Gazette} />
        <Route path="/organise/*?" component={Organise} />
        <Route>
          {location ? (
            <LocationDesk location={location} />
          ) : planet ? (
            <PlanetDesk planet={planet} />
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
      <Route path="/packets" component={AllPackets} />
      <Route>
        <DraftProvider>
          <CampaignRoom />
        </DraftProvider>
      </Route>
    </Switch>
  );
}
