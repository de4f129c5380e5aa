import { Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import type { Imported } from '../../server/archives/importing.ts';
import { call, useTask } from '../shared/api.ts';
import { FileButton } from '../shared/button.tsx';
import { ErrorNotice, Notice } from '../shared/notice.tsx';

export function ImportButton(): ReactElement {
  const [, navigate] = useLocation();
  const { run, busy, error, result } = useTask(
    (file: File) => call<Imported>('POST', '/imports', file),
    { onDone: ({ id, already }) => already || navigate(`/games/${id}`) },
  );
  return (
    <>
      <FileButton onFile={run}>
        <Upload /> {busy ? 'Importing…' : 'Import an event from another club'}
      </FileButton>
      <ErrorNotice error={error} />
      {result?.already && (
        <Notice>
          That file was imported before. <Link href={`/games/${result.id}`}>Open it</Link>
        </Notice>
      )}
    </>
  );
}
