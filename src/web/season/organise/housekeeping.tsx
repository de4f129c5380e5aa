import { type ReactElement, type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { capitalised } from '../../../season/words.ts';
import { call } from '../../shared/api.ts';
import { Act, ActionForm } from '../../shared/commands.tsx';
import { ExportButton } from '../../shared/export-button.tsx';
import { TextField } from '../../shared/fields.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { TaskButton } from '../../shared/task-button.tsx';
import { useSeason } from '../use-season.ts';

function Retitle({ onDone }: { onDone(): void }): ReactElement {
  const [title, setTitle] = useState(useSeason().view.title);
  return (
    <ActionForm action={{ type: 'retitle', title }} submit="Rename" onDone={onDone}>
      <TextField label="Name" maxLength={80} value={title} onChange={setTitle} required />
    </ActionForm>
  );
}

interface HousekeepingProps {
  /** What ending the campaign now would do, if it can still be ended. */
  ending?: string;
  children: ReactNode;
}

export function Housekeeping({ ending, children }: HousekeepingProps): ReactElement {
  const { view, path, format } = useSeason();
  const heading = capitalised(format.name);
  const renaming = `Rename the ${format.name}`;
  const [, navigate] = useLocation();
  async function discard(): Promise<void> {
    await call('DELETE', path);
    navigate('~/');
  }
  return (
    <section className="card stack tight" aria-label={heading}>
      <h2>{heading}</h2>
      {children}
      <SheetButton label={renaming} title={renaming}>
        {(close) => <Retitle onDone={close} />}
      </SheetButton>
      <ExportButton />
      {ending && view.status === 'running' && (
        <Act
          look="danger"
          action={{ type: 'end-campaign' }}
          confirm={{ title: 'End the campaign early?', text: ending }}
        >
          End the campaign
        </Act>
      )}
      {(view.demo || view.turn === 0) && (
        <TaskButton
          look="danger"
          work={discard}
          confirm={{ title: `Delete ${view.title}?`, text: 'This cannot be undone.' }}
        >
          Delete {view.demo ? 'this demo' : `the ${format.name}`}
        </TaskButton>
      )}
    </section>
  );
}
