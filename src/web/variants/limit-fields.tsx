import './variants.css';
import type { ReactElement } from 'react';
import { isYesOrNo, type Limit } from '../../forces/checks/limits.ts';
import { Check, NumberField } from '../shared/fields.tsx';
import { Fold, ruleHint } from '../shared/setting-fields.tsx';

interface LimitFieldsProps<Changed> {
  title: string;
  limits: [name: string, limit: Limit][];
  changed: Changed;
  onChange(changed: Changed): void;
}

/** Only what differs from the book is kept. An emptied box goes back to it. */
export function LimitFields<Changed extends Record<string, number | boolean>>({
  title,
  limits,
  changed,
  onChange,
}: LimitFieldsProps<Changed>): ReactElement {
  function field(name: string, limit: Limit): ReactElement {
    const { label, rule, usual } = limit;
    const { [name]: value = usual, ...others } = changed;
    const set = (next = usual): void =>
      onChange((next === usual ? others : { ...others, [name]: next }) as Changed);
    if (!('least' in limit) || isYesOrNo(limit)) {
      const tick = (yes: boolean): void => set('least' in limit ? Number(yes) : yes);
      return <Check label={label} hint={ruleHint(rule)} value={Boolean(value)} onChange={tick} />;
    }
    return (
      <NumberField
        label={label}
        hint={ruleHint(rule, `Usually ${usual}.`)}
        min={limit.least}
        max={limit.most}
        value={Number(value)}
        onChange={set}
      />
    );
  }
  const count = limits.filter(([name]) => name in changed).length;
  const kinds = [true, false].map((ticked) =>
    limits.filter(([, limit]) => isYesOrNo(limit) === ticked),
  );
  return (
    <Fold title={count > 0 ? `${title} (${count} changed)` : title}>
      {[...kinds.entries()].map(
        ([kind, alike]) =>
          alike.length > 0 && (
            <div key={kind} className="variant-limits">
              {alike.map(([name, limit]) => (
                <div key={name} data-changed={name in changed}>
                  {field(name, limit)}
                </div>
              ))}
            </div>
          ),
      )}
    </Fold>
  );
}
