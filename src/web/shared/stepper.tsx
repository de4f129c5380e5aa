import { Minus, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from './button.tsx';

interface StepperProps {
  label: string;
  value: number;
  /** The value in words, where the bare number would not do. */
  shown?: string;
  most?: number;
  /** At 0 the thing is gone, so the last step down is shown as removing it. */
  removable?: boolean;
  onChange(value: number): void;
}

export function Stepper({
  label,
  value,
  shown,
  most = 1000,
  removable,
  onChange,
}: StepperProps): ReactElement {
  const isLast = removable && value === 1;
  return (
    <fieldset className="row nowrap" aria-label={label}>
      <span className="grow">{label}</span>
      <output>{shown ?? value}</output>
      <Button
        className="icon"
        aria-label={isLast ? 'Remove' : 'Fewer'}
        disabled={value === 0}
        onClick={() => onChange(value - 1)}
      >
        {isLast ? <Trash2 /> : <Minus />}
      </Button>
      <Button
        className="icon"
        aria-label="More"
        disabled={value >= most}
        onClick={() => onChange(value + 1)}
      >
        <Plus />
      </Button>
    </fieldset>
  );
}
