import { type ReactElement, useState } from 'react';
import type { Finding } from '../../../forces/checks/verdict.ts';
import type { Waiver } from '../../../forces/checks/waivers.ts';
import { Button } from '../../shared/button.tsx';
import { TextField } from '../../shared/fields.tsx';
import { RuleLink } from '../../shared/notice.tsx';

/** Each is left out for someone who may not do it. */
export interface WaiverActions {
  onWaive?(key: string, note?: string): void;
  onWithdrawWaiver?(key: string): void;
}

interface ViolationProps extends WaiverActions {
  violation: Finding;
  waiver: Waiver | undefined;
}

export function Violation({
  violation,
  waiver,
  onWaive,
  onWithdrawWaiver,
}: ViolationProps): ReactElement {
  const { key, rule, message } = violation;
  const [note, setNote] = useState<string>();
  return (
    <li className={`notice row ${waiver ? '' : 'bad'}`}>
      <div className="grow">
        <p className={waiver && 'faint'}>
          {message} <RuleLink rule={rule} />
        </p>
        {waiver && (
          <p>
            <strong>Waived by {waiver.by}</strong>
            {waiver.note && `: ${waiver.note}`}
          </p>
        )}
      </div>
      {waiver && onWithdrawWaiver && (
        <Button look="quiet" className="screen-only" onClick={() => onWithdrawWaiver(key)}>
          Undo
        </Button>
      )}
      {!waiver && onWaive && note === undefined && (
        <Button look="quiet" className="screen-only" onClick={() => setNote('')}>
          Waive
        </Button>
      )}
      {!waiver && onWaive && note !== undefined && (
        <form
          className="stack tight verdict-waive"
          onSubmit={(event) => {
            event.preventDefault();
            onWaive(key, note.trim() || undefined);
            setNote(undefined);
          }}
        >
          <TextField
            label="Reason (optional)"
            value={note}
            maxLength={200}
            autoFocus
            onChange={setNote}
          />
          <div className="row">
            <Button type="submit" look="primary">
              Waive it
            </Button>
            <Button onClick={() => setNote(undefined)}>Cancel</Button>
          </div>
        </form>
      )}
    </li>
  );
}
