import { Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SeatId } from '../../kernel/audience.ts';
import { nameOf } from '../../season/season.ts';
import { andList } from '../../season/words.ts';
import { useSeason } from './use-season.ts';

export type Places = readonly { seat: SeatId; place: number }[];

/** Who has won, once it is over. */
export function useVictory(places: Places): string | undefined {
  const { view } = useSeason();
  if (view.status !== 'finished') return undefined;
  const names = places.filter(({ place }) => place === 1).map(({ seat }) => nameOf(view, seat));
  if (names.length === 0) return undefined;
  return `${andList(names)} ${names.length === 1 ? 'wins' : 'share'} the campaign`;
}

export function Victors({ standings }: { standings: Places }): ReactElement | null {
  const victory = useVictory(standings);
  if (!victory) return null;
  return (
    <section className="card victors">
      <Trophy />
      <h2>{victory}</h2>
    </section>
  );
}
