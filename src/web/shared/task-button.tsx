import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { type Task, useTask } from './api.ts';
import { Button } from './button.tsx';
import { Form } from './form.tsx';
import { ErrorNotice } from './notice.tsx';
import { SheetButton } from './sheet-button.tsx';

export interface TaskButtonProps
  extends Pick<ComponentProps<typeof Button>, 'look' | 'aria-label'> {
  /** What will happen, to be agreed to first. */
  confirm?: { title: string; text: ReactNode };
  onDone?(): void;
  children: ReactNode;
}

function Confirmation({
  work,
  onDone,
  confirm,
  children,
}: TaskButtonProps & { work(): Promise<unknown> }): ReactElement {
  const task: Task<void, unknown> = useTask(work, { onDone });
  return (
    <Form task={task} submit={children} onSubmit={task.run}>
      <div className="stack tight">{confirm?.text}</div>
    </Form>
  );
}

/** A button that does one thing, and says why if it cannot. */
export function TaskButton(props: TaskButtonProps & { work(): Promise<unknown> }): ReactElement {
  const { work, confirm, onDone, children, ...button } = props;
  const task: Task<void, unknown> = useTask(work, { onDone });
  if (confirm) {
    return (
      <SheetButton {...button} label={children} title={confirm.title}>
        {(close) => (
          <Confirmation
            {...props}
            onDone={() => {
              close();
              onDone?.();
            }}
          />
        )}
      </SheetButton>
    );
  }
  return (
    <>
      <Button {...button} disabled={task.busy} onClick={() => task.run()}>
        {children}
      </Button>
      <ErrorNotice error={task.error} />
    </>
  );
}
