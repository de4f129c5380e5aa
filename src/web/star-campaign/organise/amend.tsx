import { type ReactElement, type ReactNode, useState } from 'react';
import type { Action } from '../../../kernel/dispatch.ts';
import { ReasonField } from '../../season/reason-field.tsx';
import { ActionForm } from '../../shared/commands.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';

interface AmendProps<Values> {
  label: string;
  /** Of the sheet, if not the label. */
  title?: string;
  look?: 'danger' | 'quiet';
  first: Values;
  action(values: Values): Action;
  children?(values: Values, change: (changes: Partial<Values>) => void): ReactNode;
}

function AmendForm<Values>({
  first,
  action,
  children,
  onDone,
}: AmendProps<Values> & { onDone(): void }): ReactElement {
  const [values, setValues] = useState(first);
  const [reason, setReason] = useState('');
  return (
    <ActionForm action={{ ...action(values), reason }} submit="Make it so" onDone={onDone}>
      {children?.(values, (changes) => setValues({ ...values, ...changes }))}
      <ReasonField value={reason} onChange={setReason} />
    </ActionForm>
  );
}

/** CLUB-9: a button for one of an organiser's changes, which is logged with its reason. */
export function Amend<Values>(props: AmendProps<Values>): ReactElement {
  const { label, title = label, look } = props;
  return (
    <SheetButton {...{ label, title, look }}>
      {(close) => <AmendForm {...props} onDone={close} />}
    </SheetButton>
  );
}
