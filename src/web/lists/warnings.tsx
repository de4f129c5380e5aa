import type { ReactElement, ReactNode } from 'react';
import { Notice } from '../shared/notice.tsx';

const SHOWN_AT_FIRST = 3;

/** What an import could not settle. */
export function Warnings({
  warnings,
  children,
}: {
  warnings: string[];
  children?: ReactNode;
}): ReactElement | null {
  if (warnings.length === 0) return null;
  const lines = warnings.map((warning) => <p key={warning}>{warning}</p>);
  const rest = lines.slice(SHOWN_AT_FIRST);
  return (
    <Notice tone="warn">
      <div className="stack tight small">
        {lines.slice(0, SHOWN_AT_FIRST)}
        {rest.length > 0 && (
          <details>
            <summary>{rest.length} more</summary>
            <div className="stack tight">{rest}</div>
          </details>
        )}
        {children}
      </div>
    </Notice>
  );
}
