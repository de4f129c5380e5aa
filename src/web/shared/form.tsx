import type { ReactElement, ReactNode } from 'react';
import type { Task } from './api.ts';
import { Button } from './button.tsx';
import { ErrorNotice } from './notice.tsx';

interface FormProps {
  task: Pick<Task<never, unknown>, 'busy' | 'error'>;
  /** The words on its button. */
  submit: ReactNode;
  onSubmit(): void;
  children?: ReactNode;
}

/** A browser cannot point at a bad field that is folded away, and would silently do nothing. */
function unfold(field: Element): void {
  const fold = field.closest<HTMLDetailsElement>('details:not([open])');
  if (!fold) return;
  fold.open = true;
  unfold(fold);
}

/** Keeps what was typed when it is refused, and says why above its button. */
export function Form({ task, submit, onSubmit, children }: FormProps): ReactElement {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onSubmit();
      }}
      onInvalid={({ target }) => unfold(target as Element)}
    >
      {children}
      <div className="form-foot stack tight">
        <ErrorNotice error={task.error} />
        <Button type="submit" look="primary" disabled={task.busy}>
          {submit}
        </Button>
      </div>
    </form>
  );
}
