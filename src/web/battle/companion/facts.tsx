import type { ReactElement } from 'react';
import type { Fact } from '../../../battle/terms.ts';
import { Banner } from '../../shared/banner.tsx';
import { Button } from '../../shared/button.tsx';
import { useCompanion } from './use-companion.ts';

export function FactRow({ group, facts }: { group: string; facts: Fact[] }): ReactElement {
  const { enter, isFree } = useCompanion();
  // Those of which one is always so are a switch, and the rest are things that happen.
  const isSwitch = facts.some(({ current }) => current);
  const isOneSided = new Set(facts.map(({ side }) => side)).size === 1;
  return (
    <fieldset className="fact-row" aria-label={group} disabled={!isFree}>
      <b>{group}</b>
      <div className="picks">
        {facts.map(({ id, label, side, current }) => (
          <Button
            key={id}
            aria-pressed={isSwitch ? Boolean(current) : undefined}
            onClick={() => current || enter({ type: 'fact', id })}
          >
            {side === undefined || isOneSided ? (
              label
            ) : (
              <Banner flag={{ id, name: label, colour: side }} />
            )}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export function grouped(facts: Fact[]): [group: string, facts: Fact[]][] {
  const groups = [...new Set(facts.map(({ group }) => group))];
  return groups.map((group) => [group, facts.filter((fact) => fact.group === group)]);
}
