import type { ComponentType, ReactElement, ReactNode } from 'react';
import type { Briefing } from '../../../battle/briefing.ts';
import { ORGANISER } from '../../../kernel/audience.ts';
import { isLeftToBots } from '../../../season/left-to-bots.ts';
import { type Fixture, nameOf } from '../../../season/season.ts';
import type { SeasonView } from '../../../season/view.ts';
import { andList, capitalised } from '../../../season/words.ts';
import { Act } from '../../shared/commands.tsx';
import { Notice } from '../../shared/notice.tsx';
import { BackLink } from '../../shared/page.tsx';
import { Due } from '../../shared/prompt-card.tsx';
import { BattleStatus } from '../battle-list.tsx';
import { LeaveToBots } from '../leave-to-bots.tsx';
import { Teams } from '../side.tsx';
import { useSeason } from '../use-season.ts';
import { Way } from '../way.tsx';
import type { Claims, OwnUnitsProps } from './claims.ts';
import { Confirmation } from './confirmation.tsx';
import { Report } from './report.tsx';
import { ResultCard } from './result-card.tsx';
import { EnterResult, Ruling } from './ruling.tsx';
import { Stray } from './stray.tsx';

interface VerdictsProps<Battle> {
  battle: Battle;
  OwnUnits?: ComponentType<OwnUnitsProps<Battle>>;
}

/** What has been said of how a battle went, with the ways to confirm, dispute or withdraw it. */
export function Verdicts<Battle extends Fixture>({
  battle,
  OwnUnits,
}: VerdictsProps<Battle>): ReactElement {
  const { view, seats, prompts, todo, format } = useSeason();
  const { id, reported, result } = battle;
  const toConfirm = todo.find(({ subject, kind }) => subject === id && kind === 'confirmation');
  const confirmers = prompts
    .filter((prompt) => prompt.subject === id && prompt.kind === 'confirmation' && !toConfirm)
    .flatMap((prompt) => prompt.seats)
    .map((seat) => (seat === ORGANISER ? 'an organiser' : nameOf(view, seat)));
  const isTimed = prompts.some((prompt) => prompt.subject === id && prompt.deadline?.at);
  const stands = isTimed ? 'at the deadline' : 'when the turn is resolved';
  return (
    <>
      {result && <ResultCard heading="Result" battle={battle} result={result} />}
      {reported && (
        <ResultCard
          heading={`${reported.fromTable ? 'The table' : nameOf(view, reported.by)} reports`}
          battle={battle}
          result={{ how: 'fought', ...reported.judgement }}
          urgent={toConfirm !== undefined}
        >
          {reported.objection ? (
            <Notice tone="warn">Disputed: “{reported.objection}” An organiser will rule.</Notice>
          ) : (
            <p className="faint small">
              {confirmers.length > 0 && `Waiting for ${andList(confirmers)} to confirm it. `}
              Unless it is disputed, it stands{' '}
              {format.meets ? 'once the next round is paired, or the league ends' : stands}.
            </p>
          )}
          {toConfirm && (
            <Confirmation
              key={toConfirm.id}
              battle={battle}
              judgement={reported.judgement}
              prompt={toConfirm}
              OwnUnits={OwnUnits}
            />
          )}
          {seats.includes(reported.by) && (
            <Act action={{ type: 'withdraw-report', seat: reported.by, battle: id }}>
              Take my report back
            </Act>
          )}
        </ResultCard>
      )}
      <Stray battle={battle} />
    </>
  );
}

interface PaperworkProps<View extends SeasonView, Battle extends Fixture, Draft> {
  claims: Claims<View, Battle, Draft>;
  battle: Battle;
  /** In place of the usual way to report it. */
  report?: ReactNode;
  /** The ways onto a table. */
  tables: ReactNode;
  briefing?: Briefing;
  /** What is to be known or decided before it is fought. */
  children?: ReactNode;
}

/** The head of a battle's page: who fights, how it stands, and whatever this viewer can do about it. */
export function Paperwork<View extends SeasonView, Battle extends Fixture, Draft>({
  claims,
  battle,
  report,
  tables,
  briefing,
  children,
}: PaperworkProps<View, Battle, Draft>): ReactElement {
  const { view, viewer, prompts, todo, sideIn } = useSeason<View>();
  const { id, status } = battle;
  const toReport = todo.find(({ subject, kind }) => subject === id && kind === 'result');
  const isChoosing =
    status === 'unfought' && (viewer.organiser || sideIn(battle)) && !isLeftToBots(view, battle);
  const deadline = prompts.find((prompt) => prompt.subject === id && prompt.deadline)?.deadline;
  return (
    <>
      <header className="stack tight">
        <BackLink href="/battles">{view.league ? 'Games' : 'Battles'}</BackLink>
        <div className="row spread">
          <h2>{capitalised(battle.title)}</h2>
          <BattleStatus battle={battle} />
        </div>
        <Teams battle={battle} />
        {briefing?.mission[0]?.rule === 'CLUB-28' && (
          <p>
            <b>{briefing.mission[0].title}</b>
          </p>
        )}
        <Due deadline={deadline ?? null} zone={view.clock.zone} />
      </header>
      {status === 'called-off' && <Notice>What led to this battle was corrected.</Notice>}
      <Verdicts battle={battle} OwnUnits={claims.OwnUnits} />
      {children}
      <div className="stack tight screen-only">
        {isChoosing ? (
          <section className="card stack tight" aria-label="Ways to settle it">
            <h3>Settle it your way</h3>
            {report ??
              (toReport ? (
                <Way hint="Play it without Warclerk, and say how it went.">
                  <Report claims={claims} battle={battle} prompt={toReport} />
                </Way>
              ) : (
                !sideIn(battle) && (
                  <Way hint="If the players have told you how it went. It counts at once.">
                    <EnterResult claims={claims} battle={battle} />
                  </Way>
                )
              ))}
            {tables}
            <LeaveToBots battle={battle} />
          </section>
        ) : (
          <>
            {tables}
            <LeaveToBots battle={battle} />
          </>
        )}
        {viewer.organiser && status !== 'called-off' && <Ruling claims={claims} battle={battle} />}
      </div>
    </>
  );
}
