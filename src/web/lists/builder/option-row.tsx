import { Check, Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { OptionView } from '../../../forces/catalogue/evaluate.ts';
import { figure } from '../../../forces/checks/wording.ts';
import { Button } from '../../shared/button.tsx';
import { range } from './summaries.ts';

interface RowProps {
  option: OptionView;
  /** The name of its set of radio buttons, where only one of a group can be had. */
  radio?: string;
  onCount(count: number): void;
}

function price({ cost }: OptionView): string {
  if (cost === 0) return '';
  return cost > 0 ? `+${figure(cost)}` : `−${figure(-cost)}`;
}

function Name({ option, hint }: { option: OptionView; hint?: string }): ReactElement {
  const { name, hidden, houseRule } = option;
  const rule = houseRule && `${houseRule.rule}: ${houseRule.text}`;
  const note = hidden ? 'Not on offer here' : [hint, rule].filter(Boolean).join(' · ');
  return (
    <span className="grow">
      {name} {note && <span className="builder-hint">{note}</span>}
    </span>
  );
}

function Stepper({ option, onCount }: RowProps): ReactElement {
  const { name, cost, count, canAdd, canRemove, houseRule } = option;
  const hint = [cost !== 0 && `${figure(cost)} each`, !houseRule && range(option)];
  // Not `disabled`, which would drop the keyboard's focus at the limit.
  return (
    <div className="builder-row">
      <Name option={option} hint={hint.filter(Boolean).join(' · ')} />
      <span className="builder-stepper">
        <Button
          aria-label={`One fewer ${name}`}
          aria-disabled={!canRemove}
          onClick={() => canRemove && onCount(count - 1)}
        >
          <Minus />
        </Button>
        <output aria-label={name}>{count}</output>
        <Button
          aria-label={`One more ${name}`}
          aria-disabled={!canAdd}
          onClick={() => canAdd && onCount(count + 1)}
        >
          <Plus />
        </Button>
      </span>
    </div>
  );
}

/** A radio button, a tick or a stepper, as the option's limits imply. */
export function OptionRow({ option, radio, onCount }: RowProps): ReactElement {
  const { kind, count, min, max, canAdd, canRemove, houseRule } = option;
  // A house rule's maximum moves with the unit's size, and the control should not change with it.
  const several = max > 1 || count > 1 || (houseRule && kind === 'model');
  if (several && !radio) return <Stepper option={option} onCount={onCount} />;
  const cost = <span className="builder-points">{price(option)}</span>;
  if (count === 1 && min === 1 && !radio) {
    return (
      <div className="builder-row">
        <Check className="builder-fixed" aria-label="Always taken" /> <Name option={option} />{' '}
        {cost}
      </div>
    );
  }
  return (
    <label className="builder-row">
      <input
        type={radio ? 'radio' : 'checkbox'}
        name={radio}
        checked={count > 0}
        disabled={count > 0 ? !canRemove && !radio : !canAdd}
        onChange={({ target }) => onCount(target.checked ? 1 : 0)}
      />
      <Name option={option} /> {cost}
    </label>
  );
}
