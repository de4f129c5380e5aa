import type { ReactElement } from 'react';
import type { Finding, Verdict } from '../../../forces/checks/verdict.ts';
import type { Waiver } from '../../../forces/checks/waivers.ts';
import { Button } from '../../shared/button.tsx';
import { RuleLink } from '../../shared/notice.tsx';
import { standingOf } from './standing.ts';
import { Violation, type WaiverActions } from './violation.tsx';
import './verdict.css';

type OnAnswer = (key: string, answer: boolean) => void;

interface VerdictPanelProps extends WaiverActions {
  verdict: Verdict;
  waivers: readonly Waiver[];
  /** Left out for someone who may only read the answers. */
  onAnswer?: OnAnswer;
}

export function VerdictPanel({
  verdict,
  waivers,
  onAnswer,
  ...actions
}: VerdictPanelProps): ReactElement {
  const { violations, toConfirm, answered } = verdict;
  // One list in a fixed order, so that an answered question keeps its place.
  const questions = [...toConfirm, ...answered].sort((one, other) =>
    one.key.localeCompare(other.key, 'en', { numeric: true }),
  );
  return (
    <section className="card stack tight verdict" aria-label="Verdict">
      <Headline verdict={verdict} waivers={waivers} />
      {violations.length > 0 && (
        <ul className="stack tight verdict-violations" aria-label="Broken rules">
          {violations.map((violation) => (
            <Violation
              key={violation.key}
              violation={violation}
              waiver={waivers.find(({ key }) => key === violation.key)}
              {...actions}
            />
          ))}
        </ul>
      )}
      {questions.length > 0 && (
        <ul className="ruled" aria-label="Questions">
          {questions.map((question) => (
            <Question key={question.key} question={question} onAnswer={onAnswer} />
          ))}
        </ul>
      )}
    </section>
  );
}

function Headline({
  verdict,
  waivers,
}: Pick<VerdictPanelProps, 'verdict' | 'waivers'>): ReactElement {
  const { tone, Icon, words, details } = standingOf(verdict, waivers);
  return (
    <div className={`row spread verdict-headline ${tone}`} role="status">
      <h2>
        <Icon aria-hidden /> {words}
      </h2>
      <span className="faint small">{details}</span>
    </div>
  );
}

function Question({
  question: { key, rule, message, answer },
  onAnswer,
}: {
  question: Finding & { answer?: boolean };
  onAnswer: OnAnswer | undefined;
}): ReactElement {
  return (
    <li className="row verdict-question">
      <p className={answer === undefined ? '' : 'faint'}>
        {message} <RuleLink rule={rule} />
      </p>
      {onAnswer ? (
        <fieldset className="row nowrap" aria-label={message}>
          {[true, false].map((option) => (
            <Button
              key={String(option)}
              aria-pressed={answer === option}
              onClick={() => onAnswer(key, option)}
            >
              {option ? 'Yes' : 'No'}
            </Button>
          ))}
        </fieldset>
      ) : (
        <span className={`tag ${answer === undefined ? 'warn' : ''}`}>
          {answer === undefined ? 'Not answered' : answer ? 'Yes' : 'No'}
        </span>
      )}
    </li>
  );
}
