import { Download, History, Save, Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { sayDate } from '../../season/dates.ts';
import type { Backups } from '../../server/routes/archives.ts';
import type { DatedBackup, Occasion } from '../../store/archive/dated.ts';
import { API, call, useGet, useTask } from '../shared/api.ts';
import { FileButton } from '../shared/button.tsx';
import { Form } from '../shared/form.tsx';
import { useIdentity } from '../shared/identity.ts';
import { Notice } from '../shared/notice.tsx';
import { Loaded, Page } from '../shared/page.tsx';
import { Sheet } from '../shared/sheet.tsx';
import { TaskButton } from '../shared/task-button.tsx';
import { RestoredNotice } from './loose-ends.tsx';

const OCCASIONS: Record<Occasion, string> = {
  daily: 'Daily',
  manual: 'By hand',
  'before-update': 'Before an update',
  'before-restore': 'Before a restore',
};

function saySize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function Warning(): ReactElement {
  return (
    <>
      <p>Every game, list and member goes back to how it stood in the backup.</p>
      <p>The club is backed up first, so you can change your mind. You stay signed in.</p>
    </>
  );
}

function BackupRow({ backup, zone }: { backup: DatedBackup; zone: string }): ReactElement {
  const { id, madeAt, occasion, bytes } = backup;
  const date = sayDate(madeAt, zone);
  return (
    <li className="row spread">
      <div>
        <b>{date}</b>
        <p className="faint small">
          {OCCASIONS[occasion]}, {saySize(bytes)}
        </p>
      </div>
      <div className="row">
        <a className="button" href={`${API}/backups/${id}`} download>
          <Download /> Download
        </a>
        <TaskButton
          work={() => call('POST', `/backups/${id}/restore`)}
          confirm={{ title: `Go back to ${date}?`, text: <Warning /> }}
        >
          <History /> Restore
        </TaskButton>
      </div>
    </li>
  );
}

function FileRestore({ file, onClose }: { file: File; onClose(): void }): ReactElement {
  const task = useTask(() => call('POST', '/restore', file), { onDone: onClose });
  return (
    <Sheet title="Restore from this file?" onClose={onClose}>
      <Form task={task} submit={task.busy ? 'Restoring…' : 'Restore'} onSubmit={task.run}>
        <div className="stack tight">
          <p className="faint small">
            {file.name}, {saySize(file.size)}
          </p>
          <Warning />
        </div>
      </Form>
    </Sheet>
  );
}

export function RestoreFromFile({ children }: { children: string }): ReactElement {
  const [file, setFile] = useState<File>();
  return (
    <>
      <FileButton onFile={setFile}>
        <Upload /> {children}
      </FileButton>
      {file && <FileRestore file={file} onClose={() => setFile(undefined)} />}
    </>
  );
}

export default function BackupsPage(): ReactElement {
  const identity = useIdentity().data;
  const zone = identity?.club.zone ?? 'UTC';
  return (
    <Page title="Backups" back={['/club', 'Your club']}>
      {identity && <RestoredNotice {...identity} />}
      <Loaded query={useGet<Backups>('/backups')}>
        {({ kept, backups, failure }) => (
          <>
            {failure && (
              <Notice tone="bad">
                The last backup failed, on {sayDate(failure.at, zone)}: {failure.cause}
              </Notice>
            )}
            <section className="card stack tight">
              <p>
                The club is backed up each day that it runs, and before any update or restore.
                Download one now and then, in case this computer is lost. It holds everyone’s
                secrets.
              </p>
              <div className="row fill">
                <TaskButton look="primary" work={() => call('POST', '/backups')}>
                  <Save /> Back up now
                </TaskButton>
                <RestoreFromFile>Restore from a file</RestoreFromFile>
              </div>
            </section>
            <section className="card stack tight" aria-label="Dated backups">
              <h2>Dated backups</h2>
              {backups.length === 0 && <p>There are none yet.</p>}
              <ul className="ruled">
                {backups.map((backup) => (
                  <BackupRow key={backup.id} backup={backup} zone={zone} />
                ))}
              </ul>
              <p className="faint small">
                The last {kept.daily} daily ones are kept, and {kept.manual} of each other kind, in
                the data folder’s <code>backups</code>.
              </p>
            </section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
