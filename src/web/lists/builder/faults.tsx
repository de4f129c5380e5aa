import type { ReactElement } from 'react';
import type { Fault } from '../../../forces/catalogue/faults.ts';
import { Button } from '../../shared/button.tsx';
import { Notice, RuleLink } from '../../shared/notice.tsx';

interface FaultsProps {
  faults: Fault[];
  onRemove(pick: number): void;
}

export function Faults({ faults, onRemove }: FaultsProps): ReactElement | null {
  if (faults.length === 0) return null;
  return (
    <Notice tone="bad">
      <ul className="builder-plain small">
        {faults.map(({ message, rule, lost }) => (
          <li key={`${message}${lost}`} className="row spread nowrap">
            <span>
              {message} <RuleLink rule={rule} />
            </span>
            {lost !== undefined && <Button onClick={() => onRemove(lost)}>Remove</Button>}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
