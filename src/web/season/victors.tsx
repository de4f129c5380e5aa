import { Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SeatId } from '../../kernel/audience.ts';
import { nameOf } from '../../season/season.ts';
import { andList } from '../../season/words.ts';
import { useSeason } from './use-season.ts';

export function Victors({
  standings,
}: {
  standings: readonly { seat: SeatId; place: number }[];
}): ReactElement | null {
  const { view } = useSeason();
  if (view.status !== 'finished') return null;
  const names = standings.filter(({ place }) => place === 1).map(({ seat }) => nameOf(view, seat));
  return (
    <section className="card victors">
      <Trophy />
      <h2>
        {andList(names)} {names.length === 1 ? 'wins' : 'share'} the campaign
      </h2>
    </section>
  );
}
