import { UserPlus } from 'lucide-react';
import { type ComponentType, type ReactElement, useState } from 'react';
import { ActionForm } from '../../shared/commands.tsx';
import { TextField } from '../../shared/fields.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { useSeason } from '../use-season.ts';

export type NamesForm = ComponentType<{ onDone(): void }>;

export const ON_PAPER =
  'They play on paper, and you act for them. Manage can put their seat on a phone.';

function OneName({ onDone }: { onDone(): void }): ReactElement {
  const [name, setName] = useState('');
  return (
    <ActionForm action={{ type: 'add-seat', name }} submit="Add" onDone={onDone}>
      <TextField
        label="Name"
        hint={ON_PAPER}
        maxLength={40}
        value={name}
        onChange={setName}
        required
      />
    </ActionForm>
  );
}

/** A rule set that takes many names at once gives its own `Form`. */
export function AddByName({ Form = OneName }: { Form?: NamesForm }): ReactElement {
  const title = useSeason().view.status === 'signing-up' ? 'Add by name' : 'Add a late player';
  return (
    <SheetButton
      label={
        <>
          <UserPlus /> {title}
        </>
      }
      title={title}
    >
      {(close) => <Form onDone={close} />}
    </SheetButton>
  );
}
