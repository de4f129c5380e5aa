import './kill-team.css';
import { Gavel, Images, Newspaper, Shield, Swords, Timer, Trophy } from 'lucide-react';
import { lazy, type ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { stageOf } from '../../games/kill-team/league/schedule.ts';
import { useCountedTabs } from '../season/tabs.ts';
import { WarRoom } from '../season/war-room.tsx';
import { RoundDesk } from './round/round-desk.tsx';
import { useLeague } from './use-league.ts';
import { Board } from './wall/board.tsx';

const Games = lazy(() => import('./games/games.tsx'));
const Team = lazy(() => import('./team/team.tsx'));
const Gallery = lazy(() => import('./team/gallery.tsx'));
const Standings = lazy(() => import('./standings.tsx'));
const News = lazy(() => import('../season/news.tsx'));
const Organise = lazy(() => import('./organise/organise.tsx'));
const SettingsPage = lazy(() => import('./set-up/settings-page.tsx'));
const Wall = lazy(() => import('./wall/wall.tsx'));
const Papers = lazy(() => import('./papers/papers.tsx'));

function LeagueRoom(): ReactElement {
  const { view, viewer, player } = useLeague();
  const tabs = useCountedTabs([
    { path: '/', label: 'Round', icon: Timer },
    { path: '/battles', label: 'Games', icon: Swords },
    player && { path: '/army', label: 'Team', icon: Shield },
    { path: '/standings', label: 'Standings', icon: Trophy },
    { path: '/gallery', label: 'Gallery', icon: Images },
    { path: '/news', label: 'News', icon: Newspaper },
    viewer.organiser && { path: '/organise', label: 'Organise', icon: Gavel },
  ]);
  return (
    <WarRoom stage={stageOf(view)} tabs={tabs} map={<Board />} mapOnPhone={false}>
      <Switch>
        <Route path="/battles/*?" component={Games} />
        <Route path="/army/*?" component={Team} />
        <Route path="/standings" component={Standings} />
        <Route path="/gallery" component={Gallery} />
        <Route path="/news">
          <News />
        </Route>
        <Route path="/organise" component={Organise} />
        <Route component={RoundDesk} />
      </Switch>
    </WarRoom>
  );
}

export default function LeaguePage(): ReactElement {
  return (
    <Switch>
      <Route path="/set-up" component={SettingsPage} />
      <Route path="/wall" component={Wall} />
      <Route path="/print/:paper" component={Papers} />
      <Route component={LeagueRoom} />
    </Switch>
  );
}
