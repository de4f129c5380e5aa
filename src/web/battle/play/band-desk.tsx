import { Group } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../shared/button.tsx';
import { toggled } from './hand.ts';
import { toggleBand } from './keys.ts';
import { Pick, Picks } from './picks.tsx';
import type { Play } from './use-play.ts';

export function BandButton({ play }: { play: Play }): ReactNode {
  if (play.marchers.length < 2 || play.hand.band) return null;
  return (
    <Button look="quiet" onClick={() => toggleBand(play)}>
      <Group /> Pick several
    </Button>
  );
}

/** Picks the units that are to move together. */
export function BandDesk({ play, band }: { play: Play; band: number[] }): ReactElement {
  const { marchers } = play;
  return (
    <section className="stack tight">
      <header className="row spread nowrap">
        <h2>
          {band.length} of {marchers.length} picked
        </h2>
        <Button look="quiet" onClick={() => toggleBand(play)}>
          One at a time
        </Button>
      </header>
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
