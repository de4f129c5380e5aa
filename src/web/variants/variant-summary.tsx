import './variants.css';
import type { ReactElement } from 'react';
import type { Mission } from '../../battle/field.ts';
import { changesOf } from '../../battle/lobby/variants.ts';
import type { Variant } from '../../battle/state/variant.ts';
import { REGISTRY } from '../../games/battle.ts';

interface SummaryProps {
  variant: Variant;
  /** Leaves out what does not bear on it. */
  mission?: Mission;
}

/** What a variant changes. */
export function VariantSummary({ variant, mission }: SummaryProps): ReactElement {
  const changes = changesOf(REGISTRY, variant, mission);
  const written = [
    ...(variant.mission && !mission ? [{ kind: 'Mission', ...variant.mission }] : []),
    ...variant.orders.map((order) => ({ kind: 'Order', ...order })),
  ];
  return (
    <ul className="variant-changes small">
      {changes.map((change) => (
        <li key={change}>{change}</li>
      ))}
      {[...written.entries()].map(([place, { kind, name, text }]) => (
        <li key={place}>
          <b>
            {kind}: {name}.
          </b>{' '}
          {text}
        </li>
      ))}
      {changes.length + written.length === 0 && <li>It changes nothing{mission && ' here'}.</li>}
    </ul>
  );
}
