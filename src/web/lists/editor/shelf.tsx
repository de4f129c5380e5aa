import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { profileLine } from '../../../forces/profiles/profile-line.ts';
import type { ShelfModel, Shelved } from '../../../store/shelf.ts';
import { call } from '../../shared/api.ts';
import { TextField } from '../../shared/fields.tsx';
import { mayOrganise, useIdentity } from '../../shared/identity.ts';
import { ErrorNotice } from '../../shared/notice.tsx';
import { TaskButton } from '../../shared/task-button.tsx';

/** The profiles that anyone in the club has typed. */
export function Shelf({ onTake }: { onTake(model: ShelfModel): void }): ReactElement {
  const identity = useIdentity().data;
  const [open, setOpen] = useState(false);
  const [search, setSearch] = useState('');
  const path = `/shelf?name=${encodeURIComponent(search)}`;
  const { data: found, error } = useQuery({
    queryKey: [path],
    queryFn: () => call<Shelved[]>('GET', path),
    placeholderData: keepPreviousData,
    enabled: open,
  });
  return (
    <details
      className="card"
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>Take one from the club shelf</summary>
      <div className="stack tight">
        <TextField
          label="Search the shelf"
          type="search"
          value={search}
          maxLength={200}
          onChange={setSearch}
        />
        <ErrorNotice error={error} />
        {found?.length === 0 && (
          <p className="faint">
            {search ? 'Nobody has typed that one yet.' : 'The shelf is empty so far.'}
          </p>
        )}
        <ul className="ruled">
          {found?.map(({ id, member, by, model }) => (
            <li key={id} className="row">
              <button
                type="button"
                className="grow shelf-profile"
                onClick={() => {
                  onTake(model);
                  setOpen(false);
                }}
              >
                <b>{model.name}</b> <span className="faint small">typed by {by}</span>
                <br />
                <span className="faint small">{model.profile && profileLine(model.profile)}</span>
              </button>
              {(member === identity?.member?.id || mayOrganise(identity)) && (
                <TaskButton
                  look="quiet"
                  aria-label={`Remove ${model.name} from the shelf`}
                  confirm={{
                    title: `Remove ${model.name} from the shelf?`,
                    text: 'Lists that use it keep their own copy.',
                  }}
                  work={() => call('DELETE', `/shelf/${id}`)}
                >
                  <Trash2 /> Remove
                </TaskButton>
              )}
            </li>
          ))}
        </ul>
      </div>
    </details>
  );
}
