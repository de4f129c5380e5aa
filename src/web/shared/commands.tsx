import { MutationObserver } from '@tanstack/react-query';
import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react';
import type { Action } from '../../kernel/dispatch.ts';
import { call, queries, randomId, retryUnlessRefused, useTask } from './api.ts';
import { currentEra } from './edition.ts';
import { Check } from './fields.tsx';
import { Form } from './form.tsx';
import { useGame } from './game.tsx';
import { ErrorNotice } from './notice.tsx';
import { TaskButton, type TaskButtonProps } from './task-button.tsx';

/** Over a bad connection it is sent again with the same id, so it is applied once. */
export function sendCommand(path: string, action: Action, seat?: string): Promise<void> {
  const era = currentEra();
  const mutationFn = (body: unknown): Promise<void> =>
    call('POST', `${path}/commands`, body, { era });
  return new MutationObserver(queries, { mutationFn, retry: retryUnlessRefused }).mutate({
    id: randomId(),
    action,
    seat,
  });
}

export function useSend(): (action: Action) => Promise<void> {
  const { path, actingFor } = useGame();
  return (action) => sendCommand(path, action, actingFor);
}

/** A button that gives one command. */
export function Act({ action, ...button }: TaskButtonProps & { action: Action }): ReactElement {
  const send = useSend();
  return <TaskButton {...button} work={() => send(action)} />;
}

interface ActionFormProps {
  action: Action;
  submit: ReactNode;
  onDone?(): void;
  children?: ReactNode;
}

/** A form that gives one command. */
export function ActionForm({ action, submit, onDone, children }: ActionFormProps): ReactElement {
  const task = useTask(useSend(), { onDone });
  return (
    <Form task={task} submit={submit} onSubmit={() => task.run(action)}>
      {children}
    </Form>
  );
}

interface ActionCheckProps extends Pick<ComponentProps<typeof Check>, 'label' | 'hint' | 'value'> {
  action(on: boolean): Action;
}

/** A tick box that gives a command. It flips at once, and back again if that is refused. */
export function ActionCheck({ action, value, ...words }: ActionCheckProps): ReactElement {
  // The task is not busy until a tick after the tap, so the box cannot go by that.
  const [wanted, setWanted] = useState<boolean>();
  const task = useTask(useSend(), { onDone: () => setWanted(undefined) });
  function flip(on: boolean): void {
    if (task.busy) return;
    setWanted(on);
    task.run(action(on));
  }
  return (
    <>
      <Check {...words} value={task.error ? value : (wanted ?? value)} onChange={flip} />
      <ErrorNotice error={task.error} />
    </>
  );
}
