import type { ReactElement, ReactNode } from 'react';

/** One way to settle a battle: its button, and what it means. */
export function Way({ hint, children }: { hint?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="field">
      {children}
      {hint && <span className="faint small">{hint}</span>}
    </div>
  );
}
