import type { ReactElement } from 'react';
import { Refusal } from '../../../kernel/refusal.ts';
import { Button } from '../../shared/button.tsx';
import { Notice } from '../../shared/notice.tsx';
import { TaskButton } from '../../shared/task-button.tsx';
import { addCopy } from './library-api.ts';
import type { Draft } from './use-draft.ts';

/** Why a list is not saved, and what can be done about it. */
export function SaveTrouble({ draft }: { draft: Draft }): ReactElement | null {
  const { trouble, saved, insist, discard } = draft;
  if (!trouble) return null;
  if (!(trouble instanceof Refusal)) {
    return (
      <Notice tone="warn">
        The club cannot be reached. Your changes are kept on this device, and will be saved when it
        can.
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
