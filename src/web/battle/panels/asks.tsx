import type { ReactElement } from 'react';
import type { Seat } from '../../../battle/state/battle.ts';
import { ROUTINES, type Routine } from '../../../battle/state/choice.ts';
import { ActionCheck } from '../../shared/commands.tsx';

export function Asks({ seat }: { seat: Seat }): ReactElement {
  return (
    <details className="card">
      <summary>Ask {seat.name} about…</summary>
      <p className="faint small">What is not ticked is chosen for you, sensibly.</p>
      {(Object.entries(ROUTINES) as [Routine, string][]).map(([routine, label]) => {
        const others = seat.asks.filter((each) => each !== routine);
        return (
          <ActionCheck
            key={routine}
            label={label}
            value={seat.asks.includes(routine)}
            action={(on) => ({
              type: 'set-asks',
              seat: seat.id,
              asks: on ? [...others, routine] : others,
            })}
          />
        );
      })}
    </details>
  );
}
