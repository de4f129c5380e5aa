import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { createContext, type ReactElement, type ReactNode, use, useState } from 'react';
import type { SeatId } from '../../kernel/audience.ts';
import { must } from '../../kernel/refusal.ts';
import type { GamePage } from '../../server/routes/games.ts';
import { call } from './api.ts';
import { useLive } from './live.ts';
import { Loaded } from './page.tsx';

export interface OpenGame<View = unknown> extends GamePage<View> {
  /** Its address in the API. */
  path: string;
  /** The seat that an organiser is acting for, or has switched to in a demo. */
  actingFor: SeatId | undefined;
  actFor(seat: SeatId | undefined): void;
  /** The seats that this page plays as. */
  seats: readonly SeatId[];
  inTouch: boolean;
}

const GameContext = createContext<OpenGame | null>(null);

export function useGame<View = unknown>(): OpenGame<View> {
  return must(use(GameContext), 'game') as OpenGame<View>;
}

/** A replay from the lab is of no game of the club's, so it has nothing to lose touch with. */
export function useInTouch(): boolean {
  return use(GameContext)?.inTouch ?? true;
}

/** Where a tab keeps the seat that it has switched to, through a reload. */
export function seatKey(game: string): string {
  return `seat:${game}`;
}

export function GameProvider({ id, children }: { id: string; children: ReactNode }): ReactElement {
  const [wanted, setWanted] = useState(sessionStorage.getItem(seatKey(id)) || undefined);
  const path = `/games/${encodeURIComponent(id)}`;
  const query = useQuery({
    queryKey: [path, wanted],
    // The seat goes with its page, so that the last page stays true while the next is fetched.
    queryFn: async () => ({
      ...(await call<GamePage>('GET', wanted ? `${path}?seat=${wanted}` : path)),
      asked: wanted,
    }),
    placeholderData: keepPreviousData,
  });
  const inTouch = useLive(id);

  function actFor(seat: SeatId | undefined): void {
    sessionStorage.setItem(seatKey(id), seat ?? '');
    setWanted(seat);
  }

  return (
    <Loaded query={query} page="This game cannot be opened">
      {({ asked, ...page }) => {
        const { organiser, seats: own } = page.viewer;
        const actingFor = asked && (organiser || own.includes(asked)) ? asked : undefined;
        const seats = actingFor ? [actingFor] : own;
        return (
          <GameContext value={{ ...page, path, actingFor, actFor, seats, inTouch }}>
            {children}
          </GameContext>
        );
      }}
    </Loaded>
  );
}
