import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { BattleEvent } from '../../../battle/state/events.ts';
import type { Replayed } from '../../../server/updates.ts';
import { call, queries } from '../../shared/api.ts';
import { useGame } from '../../shared/game.tsx';

export interface Known {
  commands: number;
  events: BattleEvent[];
}

const eventsOf = ({ events }: Known): BattleEvent[] => events;

/** All that has happened. After the first fetch, only what is new is asked for. */
export function useEvents(): UseQueryResult<BattleEvent[]> {
  const address = `${useGame().path}/events`;
  return useQuery({
    queryKey: [address],
    async queryFn(): Promise<Known> {
      const known = queries.getQueryData<Known>([address]) ?? { commands: 0, events: [] };
      const news = await call<Replayed<BattleEvent>[]>('GET', `${address}?from=${known.commands}`);
      if (news.length === 0) return known;
      const events = [...known.events, ...news.flatMap((command) => command.events)];
      return { commands: known.commands + news.length, events };
    },
    select: eventsOf,
    structuralSharing: false,
  });
}
