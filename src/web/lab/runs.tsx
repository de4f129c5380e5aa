import { ChevronRight, FlaskConical } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { MAX_DESIGNS, MAX_GAMES, MAX_RUNNING, MAX_RUNS } from '../../bots/lab/limits.ts';
import { figure } from '../../forces/checks/wording.ts';
import type { RunSummary } from '../../store/lab.ts';
import { Loaded, Page } from '../shared/page.tsx';
import { fromNow } from '../shared/time.ts';
import { useWhileRunning } from './lab-api.ts';
import { Progress, sayProgress } from './progress.tsx';

const TITLE = 'The balance lab';

export function Runs(): ReactElement {
  return (
    <Loaded query={useWhileRunning<RunSummary[]>('/lab/runs')} page={TITLE}>
      {(runs) => (
        <Page title={TITLE} back={['~/', 'Home']}>
          <p>
            Is it the design, or was it luck? Bots play a mission, a scenario or a campaign hundreds
            of times, and tell you whether it is fair.
          </p>
          <Link href="/new" className="button primary">
            <FlaskConical /> New run
          </Link>
          <section className="stack tight" aria-label="Your runs">
            <h2 className="eyebrow">Your runs</h2>
            {runs.length === 0 && <p className="card faint">None yet. Only you will see them.</p>}
            {runs.map((run) => (
              <Link key={run.id} href={`/${run.id}`} className="entry card">
                <div className="grow">
                  <h3>{run.title}</h3>
                  <p className="small">{run.about}</p>
                  <p className="faint small">
                    {sayProgress(run)} · {fromNow(run.startedAt)}
                  </p>
                  <Progress run={run} />
                </div>
                <ChevronRight />
              </Link>
            ))}
          </section>
          <p className="faint small">
            A run plays up to {figure(MAX_GAMES)} games of each of {MAX_DESIGNS} versions. You can
            have {MAX_RUNNING} going, and keep {MAX_RUNS}. They use only the time that live games
            leave over, and go on when you close the page.
          </p>
        </Page>
      )}
    </Loaded>
  );
}
