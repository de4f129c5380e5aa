import type { ReactElement, ReactNode } from 'react';
import { contrastsOf, SAY } from '../../bots/lab/comparison.ts';
import { fairerOf } from '../../bots/lab/fairer.ts';
import type { Report, Results } from '../../bots/lab/report.ts';
import type { Verdict } from '../../bots/lab/verdict.ts';
import { counted } from '../../forces/checks/wording.ts';
import { Intervals } from './intervals.tsx';
import { SECTIONS, type Section } from './sections.tsx';

interface FindingsProps {
  results: Results;
  /** Wraps words in a link to a game's replay. Both are counted from 0. */
  watch?(trial: number, game: number, words: ReactNode): ReactNode;
  /** Goes between the verdicts and the charts. */
  children?: ReactNode;
}

interface VerdictProps {
  name: string;
  eyebrow: string;
  verdict: Verdict;
}

function VerdictCard({ name, eyebrow, verdict }: VerdictProps): ReactElement {
  const { kind, headline, reasons } = verdict;
  return (
    <section className="card lab-verdict" data-kind={kind} aria-label={name}>
      <p className="eyebrow">{eyebrow}</p>
      <h2>{headline}</h2>
      <p>{reasons.join(' ')}</p>
    </section>
  );
}

/** Every chart of one trial, or of two side by side. */
function Charts({ results, watch, beside }: FindingsProps & { beside: Report[] }): ReactElement {
  const isPair = beside.length > 1;
  function card({ title, about, draw }: Section): ReactNode {
    const charts = beside.map((report) => {
      const trial = results.reports.indexOf(report);
      return draw({ report, beside, watch: watch && ((...game) => watch(trial, ...game)) });
    });
    return (
      charts.some(Boolean) && (
        <section key={title} className="card stack tight">
          <h2>{title}</h2>
          {about && <p className="faint small">{about}</p>}
          <div className="lab-pair">
            {beside.map(({ label }, at) => (
              <div key={label} className="stack tight">
                {isPair && <h3>{label}</h3>}
                {charts[at] || <p className="faint">Nothing to show.</p>}
              </div>
            ))}
          </div>
        </section>
      )
    );
  }
  return (
    <div className="stack">
      <div className={isPair ? 'stack' : 'lab-wall'}>
        {SECTIONS.filter(({ wide }) => !wide).map(card)}
      </div>
      {SECTIONS.filter(({ wide }) => wide).map(card)}
    </div>
  );
}

/** Differences that luck cannot explain come first. */
function Contrasts({ reports }: { reports: Report[] }): ReactElement {
  const contrasts = contrastsOf(reports).sort((one, other) => +other.isReal - +one.isReal);
  return (
    <div className="lab-contrasts">
      {contrasts.map(({ title, meaning, unit, even, rows, isReal, finding }) => (
        <section key={title} className={`card stack tight ${isReal ? 'urgent' : ''}`}>
          <h2>{title}</h2>
          {meaning && <p className="faint small">{meaning}</p>}
          <p className={isReal ? '' : 'faint'}>{finding}</p>
          <Intervals rows={rows} even={even} most={even && 1} say={SAY[unit]} />
        </section>
      ))}
    </div>
  );
}

/** The whole report. The app and the page that is saved from it both draw this. */
export function Findings(props: FindingsProps): ReactElement {
  const { seed } = props.results;
  const reports = props.results.reports.filter(({ games }) => games > 0);
  const isComparison = props.results.reports.length > 1;
  const fairer = fairerOf(reports);
  return (
    <div className="lab-findings stack">
      {fairer && (
        <VerdictCard name="Which is fairer?" eyebrow="Which is fairer?" verdict={fairer} />
      )}
      <div className="lab-pair">
        {reports.map(({ label, games, verdict }) => (
          <VerdictCard
            key={label}
            name={`Verdict: ${label}`}
            eyebrow={`${isComparison ? label : 'Verdict'} · ${counted(games, 'game')}`}
            verdict={verdict}
          />
        ))}
      </div>
      {props.children}
      {isComparison && <Contrasts reports={reports} />}
      {props.results.reports.length <= 2 ? (
        <Charts {...props} beside={reports} />
      ) : (
        reports.map((report) => (
          <details key={report.label} className="lab-more">
            <summary>{report.label}, in full</summary>
            <Charts {...props} beside={[report]} />
          </details>
        ))
      )}
      <p className="faint small">
        Each bar is a 95% confidence interval: the figure that endless games would give lies within
        it 19 times in 20. Bots do not play as people do, so try what you learn at a table. Seed:{' '}
        {seed}.
      </p>
    </div>
  );
}
