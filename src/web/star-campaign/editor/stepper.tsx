import { Minus, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../shared/button.tsx';
import './editor.css';

interface StepperProps {
  label: string;
  value: number;
  /** The value in words, where the bare number would not do. */
  shown?: string;
  most?: number;
  /** With 0 for a thing that is to go. */
  onChange(value: number): void;
}

export function Stepper({
  label,
  value,
  shown,
  most = 1000,
  onChange,
}: StepperProps): ReactElement {
  const isLast = value === 1;
  return (
    <fieldset className="row nowrap" aria-label={label}>
      <span className="grow">{label}</span>
      <output>{shown ?? value}</output>
      <Button
        className="star-icon-button"
        aria-label={isLast ? 'Remove' : 'Fewer'}
        disabled={value === 0}
        onClick={() => onChange(value - 1)}
      >
        {isLast ? <Trash2 /> : <Minus />}
      </Button>
      <Button
        className="star-icon-button"
        aria-label="More"
        disabled={value >= most}
        onClick={() => onChange(value + 1)}
      >
        <Plus />
      </Button>
    </fieldset>
  );
}
