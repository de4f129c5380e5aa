import { useEffect, useRef } from 'react';
import type { Battle } from '../../../battle/state/battle.ts';
import type { BattleEvent } from '../../../battle/state/events.ts';
import type { GamePage } from '../../../server/routes/games.ts';
import type { Update } from '../../../server/updates.ts';
import { queries } from '../../shared/api.ts';
import { useGame } from '../../shared/game.tsx';
import { followLive } from '../../shared/live.ts';
import { follow } from './follow.ts';
import type { Known } from './use-events.ts';

/** What is on show under that key, unless a fetch that is under way might put something older in its place. */
function settled<Data>(queryKey: unknown[]): Data | undefined {
  const query = queries.getQueryCache().find<Data>({ queryKey, type: 'active' });
  return query?.state.fetchStatus === 'idle' ? query.state.data : undefined;
}

function followPage(path: string, update: Update<BattleEvent>): boolean {
  const key = [path, undefined];
  const page = structuredClone(settled<GamePage<Battle>>(key));
  if (!page || !follow(page, update)) return false;
  // The state may share parts with the events, which the film keeps and applies again.
  queries.setQueryData(key, JSON.parse(JSON.stringify(page)));
  return true;
}

function followEvents(path: string, { after, events }: Update<BattleEvent>): boolean {
  const known = settled<Known>([path]);
  if (known?.commands !== after) return false;
  queries.setQueryData([path], { commands: after + 1, events: [...known.events, ...events] });
  return true;
}

export interface Following {
  expect(): void;
  /** Whether the page has followed a command since one was expected. */
  hasCome(): boolean;
}

/** Applies each command to the page as the club sends it, in place of fetching the battle again. */
export function useFollowing(): Following {
  const { id, path } = useGame();
  const hasCome = useRef(false);
  useEffect(
    () =>
      followLive<BattleEvent>(id, (update) => {
        hasCome.current = followPage(path, update);
        const events = `${path}/events`;
        return [hasCome.current ? path : [], followEvents(events, update) ? events : []].flat();
      }),
    [id, path],
  );
  return {
    expect() {
      hasCome.current = false;
    },
    hasCome: () => hasCome.current,
  };
}
