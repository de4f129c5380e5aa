import { Clapperboard, Download, Pencil, Play, Printer, Square, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { RunPage as Run } from '../../server/routes/lab.ts';
import { call } from '../shared/api.ts';
import { Button } from '../shared/button.tsx';
import { download } from '../shared/download.ts';
import { NumberField, SelectField } from '../shared/fields.tsx';
import { Form } from '../shared/form.tsx';
import { Notice } from '../shared/notice.tsx';
import { Loaded, Page } from '../shared/page.tsx';
import { SheetButton } from '../shared/sheet-button.tsx';
import { TaskButton } from '../shared/task-button.tsx';
import { Findings } from './findings.tsx';
import { runPath, useWhileRunning } from './lab-api.ts';
import { Progress, sayProgress } from './progress.tsx';

const IDLE = { busy: false, error: null };

function GamePicker({ run: { id, reports, gamesEach } }: { run: Run }): ReactElement {
  const [, go] = useLocation();
  const [design, setDesign] = useState(1);
  const [game, setGame] = useState<number | undefined>(1);
  return (
    <Form task={IDLE} submit="Watch it" onSubmit={() => go(`/${id}/${design}/${game}`)}>
      {reports.length > 1 && (
        <SelectField
          label="Version"
          value={design}
          options={reports.map(({ label }, at) => [at + 1, label] as const)}
          onChange={setDesign}
        />
      )}
      <NumberField
        label="Game"
        hint={`From 1 to ${gamesEach}. It is played again from its seed.`}
        value={game}
        min={1}
        max={gamesEach}
        required
        onChange={setGame}
      />
    </Form>
  );
}

async function save(run: Run): Promise<void> {
  const { pageOf } = await import('./standalone.tsx');
  download(`${run.title}.html`, pageOf(run));
}

function Controls({ run }: { run: Run }): ReactElement {
  const [, go] = useLocation();
  const { id, status, played } = run;
  const moveTo = (next: Run['status']): Promise<void> =>
    call('PUT', `${runPath(id)}/status`, { status: next });
  async function remove(): Promise<void> {
    await call('DELETE', runPath(id));
    go('/', { replace: true });
  }
  return (
    <div className="row fill screen-only">
      {status === 'running' && (
        <TaskButton work={() => moveTo('cancelled')}>
          <Square /> Cancel
        </TaskButton>
      )}
      {(status === 'cancelled' || status === 'failed') && (
        <TaskButton work={() => moveTo('running')}>
          <Play /> Play the rest
        </TaskButton>
      )}
      <SheetButton
        title="Watch a game"
        label={
          <>
            <Clapperboard /> Watch a game
          </>
        }
      >
        {() => <GamePicker run={run} />}
      </SheetButton>
      <Link href={`/new?from=${id}`} className="button">
        <Pencil /> Try a change
      </Link>
      {status !== 'running' && played > 0 && (
        <>
          <TaskButton work={() => save(run)}>
            <Download /> Save
          </TaskButton>
          <Button onClick={() => print()}>
            <Printer /> Print
          </Button>
        </>
      )}
      {status !== 'running' && (
        <TaskButton
          work={remove}
          confirm={{ title: 'Delete this run?', text: <p>What it found goes with it.</p> }}
        >
          <Trash2 /> Delete
        </TaskButton>
      )}
    </div>
  );
}

export function RunPage({ id }: { id: string }): ReactElement {
  return (
    <Loaded query={useWhileRunning<Run>(runPath(id))} page="The balance lab">
      {(run) => (
        <Page title={run.title} back={['/', 'The balance lab']} wide>
          <div className="stack tight">
            <p>{run.about}</p>
            <p className="faint">{sayProgress(run)}</p>
            <Progress run={run} />
          </div>
          {run.status === 'failed' && (
            <Notice tone="bad">
              The process that plays these games kept dying. The server's log says why.
            </Notice>
          )}
          <Controls run={run} />
          {run.played > 0 && (
            <Findings
              results={run}
              watch={(trial, game, words) => (
                <Link href={`/${id}/${trial + 1}/${game + 1}`} title="Watch one that ended so">
                  {words}
                </Link>
              )}
            />
          )}
        </Page>
      )}
    </Loaded>
  );
}
