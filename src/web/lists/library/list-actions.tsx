import { Copy, Download, Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import type { SavedList } from '../../../games/saved-list.ts';
import { call } from '../../shared/api.ts';
import { Button } from '../../shared/button.tsx';
import { TextField } from '../../shared/fields.tsx';
import { Form } from '../../shared/form.tsx';
import { LinkButton } from '../../shared/link-button.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { TaskButton } from '../../shared/task-button.tsx';
import { forgetEdit } from '../../shared/use-draft.ts';
import { addCopy, exportList, renamed } from './library-api.ts';

interface ListActionsProps {
  id: string;
  saved: SavedList;
  onChange(saved: SavedList): void;
}

function Rename({ saved, onChange }: Omit<ListActionsProps, 'id'>): ReactElement {
  const [name, setName] = useState(saved.list.name);
  return (
    <Form
      task={{ busy: false, error: null }}
      submit="Rename"
      onSubmit={() => onChange(renamed(saved, name))}
    >
      <TextField label="List name" value={name} maxLength={200} required onChange={setName} />
    </Form>
  );
}

export function ListActions({ id, saved, onChange }: ListActionsProps): ReactElement {
  const [, go] = useLocation();
  const path = `/lists/${id}`;
  async function remove(): Promise<void> {
    await call('DELETE', path);
    forgetEdit(`/lists/${id}`);
    go('~/lists', { replace: true });
  }
  return (
    <div className="row list-actions">
      <LinkButton
        path={`${path}/link`}
        title="Share this list"
        about="Anyone with this link can read the list as it changes. A club member can also copy it, or waive a rule for you."
        footer={(close) => (
          <TaskButton look="danger" work={() => call('DELETE', `${path}/link`)} onDone={close}>
            Stop sharing
          </TaskButton>
        )}
      >
        Share
      </LinkButton>
      <SheetButton
        label={
          <>
            <Pencil /> Rename
          </>
        }
        title="Rename this list"
      >
        {(close) => (
          <Rename
            saved={saved}
            onChange={(changed) => {
              onChange(changed);
              close();
            }}
          />
        )}
      </SheetButton>
      <TaskButton work={async () => go(`~/lists/${await addCopy(saved)}`)}>
        <Copy /> Copy
      </TaskButton>
      <Button onClick={() => exportList(saved)}>
        <Download /> Export
      </Button>
      <TaskButton
        look="danger"
        work={remove}
        confirm={{
          title: `Delete ${saved.list.name}?`,
          text: 'This cannot be undone. Copies that you entered in events stay.',
        }}
      >
        <Trash2 /> Delete
      </TaskButton>
    </div>
  );
}
