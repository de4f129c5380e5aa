import type { ReactElement } from 'react';
import { TextField } from '../shared/fields.tsx';

/** CLUB-9. */
export function ReasonField(field: {
  value: string;
  onChange(reason: string): void;
}): ReactElement {
  return <TextField label="Reason, for the log" maxLength={500} {...field} />;
}
