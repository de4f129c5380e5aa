import { Trash2, Upload } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import type { UploadedHead } from '../../../store/data-files.ts';
import { call, refresh } from '../../shared/api.ts';
import { FileButton } from '../../shared/button.tsx';
import { mayOrganise, useIdentity } from '../../shared/identity.ts';
import { ErrorNotice, Notice } from '../../shared/notice.tsx';
import { Loaded, Page } from '../../shared/page.tsx';
import { TaskButton } from '../../shared/task-button.tsx';
import { BookNotes } from '../builder/book-notes.tsx';
import { useBook, useDataHeads } from './use-book.ts';

function Uploader(): ReactElement {
  const queue = useRef(Promise.resolve());
  const [waiting, setWaiting] = useState(0);
  const [added, setAdded] = useState<string[]>([]);
  const [refused, setRefused] = useState<string[]>([]);

  async function send(file: File): Promise<void> {
    try {
      const { name } = await call<UploadedHead>('POST', '/data-files', file);
      setAdded((names) => [...names, name]);
      await refresh();
    } catch (error) {
      setRefused((lines) => [...new Set([...lines, `${file.name}: ${(error as Error).message}`])]);
    }
    setWaiting((count) => count - 1);
  }

  function enqueue(file: File): void {
    if (waiting === 0) {
      setAdded([]);
      setRefused([]);
    }
    setWaiting((count) => count + 1);
    queue.current = queue.current.then(() => send(file));
  }

  return (
    <div className="stack tight">
      <FileButton look="primary" multiple onFile={enqueue}>
        <Upload /> Upload data files
      </FileButton>
      {waiting > 0 && <Notice>Uploading: {waiting} to go…</Notice>}
      {waiting === 0 && added.length > 0 && (
        <Notice tone="good">Uploaded {added.join('; ')}.</Notice>
      )}
      {refused.map((line) => (
        <Notice key={line} tone="bad">
          {line}
        </Notice>
      ))}
    </div>
  );
}

function CatalogueState({ id }: { id: string }): ReactElement | null {
  const { data: book, error } = useBook(id);
  if (error) return <ErrorNotice error={error} />;
  return book ? <BookNotes book={book} /> : null;
}

function DataFileRow({
  head,
  mayRemove,
}: {
  head: UploadedHead;
  mayRemove: boolean;
}): ReactElement {
  const { upload, id, kind, name, revision, library } = head;
  return (
    <li className="stack tight">
      <div className="row">
        <p className="grow">
          <b className="list-entry-name">{name}</b>
          <span className="faint small">
            {kind === 'system'
              ? 'Game system'
              : library
                ? 'Library for other catalogues'
                : 'Catalogue'}
            , revision {revision}
          </span>
        </p>
        {mayRemove && (
          <TaskButton
            look="quiet"
            aria-label={`Remove ${name}`}
            work={() => call('DELETE', `/data-files/${upload}`)}
            confirm={{
              title: `Remove ${name}?`,
              text: 'Lists that were built from it stay as they are, but cannot be built further until it is back.',
            }}
          >
            <Trash2 /> Remove
          </TaskButton>
        )}
      </div>
      {kind === 'catalogue' && <CatalogueState id={id} />}
    </li>
  );
}

export function DataPage(): ReactElement {
  const isOrganiser = mayOrganise(useIdentity().data);
  return (
    <Loaded query={useDataHeads()} page="Catalogues">
      {(heads) => (
        <Page title="Catalogues" back={['/', 'Lists']}>
          <p>
            Players build lists from BattleScribe data: a game system (.gst or .gstz) and a
            catalogue for each army (.cat or .catz).{' '}
            {isOrganiser
              ? "Upload a file again to update it. Nobody's saved list changes."
              : 'An organiser can add more.'}
          </p>
          {isOrganiser && <Uploader />}
          {heads.length === 0 ? (
            <p className="card faint">The club has no data files yet.</p>
          ) : (
            <div className="card">
              <ul className="ruled" aria-label="Data files">
                {heads.map((head) => (
                  <DataFileRow key={head.id} head={head} mayRemove={isOrganiser} />
                ))}
              </ul>
            </div>
          )}
        </Page>
      )}
    </Loaded>
  );
}
