import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../shared/button.tsx';

export function Picks({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <fieldset className="picks" aria-label={label}>
      {children}
    </fieldset>
  );
}

interface PickProps {
  /** Left out for a button that does something, and is never the one picked. */
  picked?: boolean;
  /** It can still be looked at. */
  spent?: boolean;
  note?: ReactNode;
  onClick(): void;
  children: ReactNode;
}

export function Pick({ picked, spent, note, onClick, children }: PickProps): ReactElement {
  return (
    <Button aria-pressed={picked} className={spent ? 'spent' : ''} onClick={onClick}>
      <span>{children}</span> {note && <small>{note}</small>}
    </Button>
  );
}
