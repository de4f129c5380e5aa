import type { ReactElement } from 'react';
import { toggled } from './hand.ts';
import { Pick, Picks } from './picks.tsx';
import type { Play } from './use-play.ts';

/** Picks the units that are to move together. */
export function BandDesk({ play, band }: { play: Play; band: number[] }): ReactElement {
  const { marchers } = play;
  return (
    <section className="stack tight">
      <h2>
        Several units: {band.length} of {marchers.length}
      </h2>
      <Picks label="Several units">
        <Pick onClick={() => play.take({ band: marchers.map(({ id }) => id) })}>All</Pick>
        <Pick onClick={() => play.take({ band: [] })}>None</Pick>
        {marchers.map(({ id, name }) => (
          <Pick
            key={id}
            picked={band.includes(id)}
            onClick={() => play.take({ band: toggled(band, id) })}
          >
            {name}
          </Pick>
        ))}
      </Picks>
    </section>
  );
}
