import type { ReactElement, ReactNode } from 'react';
import { Refusal, type RuleId } from '../../kernel/refusal.ts';

export function RuleLink({ rule }: { rule: RuleId | undefined }): ReactElement | null {
  if (!rule) return null;
  // Its own tab, so that looking a rule up never loses a half-filled form.
  return (
    <a className="rule-link" href={`/rules/${rule}`} target="warclerk-rules">
      {rule}
    </a>
  );
}

export function Notice({
  tone,
  children,
}: {
  tone?: 'good' | 'warn' | 'bad';
  children: ReactNode;
}): ReactElement {
  return (
    <div className={`notice ${tone ?? ''}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

export function ErrorNotice({ error }: { error: Error | null | undefined }): ReactElement | null {
  if (!error) return null;
  return (
    <Notice tone="bad">
      {error.message} {error instanceof Refusal && <RuleLink rule={error.reason.rule} />}
    </Notice>
  );
}
