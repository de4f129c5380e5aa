import type { ReactElement } from 'react';
import { Refusal } from '../../kernel/refusal.ts';
import { Unavailable } from './api.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';
import { TaskButton } from './task-button.tsx';
import type { Draft } from './use-draft.ts';

interface TroubleProps<Saved> {
  draft: Draft<Saved>;
  addCopy(saved: Saved): Promise<unknown>;
}

/** Why a draft is not saved, and what can be done about it. */
export function SaveTrouble<Saved>({ draft, addCopy }: TroubleProps<Saved>): ReactElement | null {
  const { trouble, saved, insist, discard } = draft;
  if (!trouble) return null;
  if (!(trouble instanceof Refusal)) {
    return (
      <Notice tone="warn">
        {trouble instanceof Unavailable ? trouble.message : 'The club cannot be reached.'} Your
        changes are kept on this device, and will be saved as soon as they can be.
      </Notice>
    );
  }
  const isConflict = trouble.reason.code === 'stale';
  return (
    <Notice tone="bad">
      <div className="stack tight">
        <p>
          {trouble.message} Your changes here are not saved.
          {isConflict && ' Keeping both saves them as a copy.'}
        </p>
        <div className="row">
          {isConflict && (
            <>
              <TaskButton look="primary" work={() => addCopy(saved)} onDone={discard}>
                Keep both
              </TaskButton>
              <Button onClick={insist}>Keep mine</Button>
            </>
          )}
          <Button onClick={discard}>Drop my changes</Button>
        </div>
      </div>
    </Notice>
  );
}
