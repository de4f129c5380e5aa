import { Gavel, Map as MapIcon, Newspaper, Shield, Swords, Trophy } from 'lucide-react';
import { pageFor } from '../shared/prompt-card.tsx';
import { useSeason } from './use-season.ts';
import type { Tab } from './war-room.tsx';

/** A campaign's tabs. `own` follow the map's. */
export function useTabs(...own: Tab[]): Tab[] {
  const { viewer, player } = useSeason();
  return useCountedTabs([
    { path: '/', label: 'Map', icon: MapIcon },
    ...own,
    { path: '/battles', label: 'Battles', icon: Swords },
    player && { path: '/army', label: 'Army', icon: Shield },
    { path: '/standings', label: 'Standings', icon: Trophy },
    { path: '/news', label: 'News', icon: Newspaper },
    viewer.organiser && { path: '/organise', label: 'Organise', icon: Gavel },
  ]);
}

/** Gives each tab the number of things that wait there. */
export function useCountedTabs(tabs: (Tab | false | undefined)[]): Tab[] {
  const pages = useSeason()
    .todo.filter(({ answered }) => !answered)
    .map(pageFor);
  const isUnder = (path: string, page: string): boolean =>
    `${page}/`.startsWith(`${path}/`) || page === path;
  return tabs.flatMap((tab) =>
    tab ? { ...tab, count: pages.filter((page) => isUnder(tab.path, page)).length } : [],
  );
}
