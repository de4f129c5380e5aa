import { Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { Imported } from '../../server/archives/importing.ts';
import { call, useTask } from '../shared/api.ts';
import { FileButton } from '../shared/button.tsx';
import { ErrorNotice, Notice } from '../shared/notice.tsx';

export function ImportButton(): ReactElement {
  const { run, busy, error, result } = useTask((file: File) =>
    call<Imported>('POST', '/imports', file),
  );
  return (
    <>
      <FileButton onFile={run}>
        <Upload /> {busy ? 'Importing…' : 'Import an event from another club'}
      </FileButton>
      <ErrorNotice error={error} />
      {result && (
        <Notice tone={result.already ? undefined : 'good'}>
          {result.already
            ? 'That file was imported before.'
            : 'Imported. Give each player a link to their seat, and then resume play.'}{' '}
          <Link href={`/games/${result.id}`}>Open it</Link>
        </Notice>
      )}
    </>
  );
}
