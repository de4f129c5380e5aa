import type { ReactElement } from 'react';
import { type Fixture, nameOf } from '../../../season/season.ts';
import type { SeasonView } from '../../../season/view.ts';
import { capitalised } from '../../../season/words.ts';
import { Act } from '../../shared/commands.tsx';
import { Notice } from '../../shared/notice.tsx';
import { BackLink } from '../../shared/page.tsx';
import { Due } from '../../shared/prompt-card.tsx';
import { BattleStatus } from '../battle-list.tsx';
import { Teams } from '../side.tsx';
import { useSeason } from '../use-season.ts';
import type { Claims } from './claims.ts';
import { Confirmation } from './confirmation.tsx';
import { Report } from './report.tsx';
import { ResultCard } from './result-card.tsx';
import { Ruling } from './ruling.tsx';

interface PaperworkProps<View extends SeasonView, Battle extends Fixture, Draft> {
  claims: Claims<View, Battle, Draft>;
  battle: Battle;
}

/** The head of a battle's page: who fights, how it stands, and whatever this viewer can do about it. */
export function Paperwork<View extends SeasonView, Battle extends Fixture, Draft>({
  claims,
  battle,
}: PaperworkProps<View, Battle, Draft>): ReactElement {
  const { view, viewer, seats, prompts, todo } = useSeason<View>();
  const { id, reported, result, status } = battle;
  const mine = (kind: string): (typeof todo)[number] | undefined =>
    todo.find((prompt) => prompt.subject === id && prompt.kind === kind);
  const [toReport, toConfirm] = [mine('result'), mine('confirmation')];
  const deadline = prompts.find((prompt) => prompt.subject === id && prompt.deadline)?.deadline;
  return (
    <>
      <header className="stack tight">
        <BackLink href="/battles">Battles</BackLink>
        <div className="row spread">
          <h2>{capitalised(battle.title)}</h2>
          <BattleStatus battle={battle} />
        </div>
        <Teams battle={battle} />
        <Due deadline={deadline ?? null} zone={view.clock.zone} />
      </header>
      {status === 'called-off' && <Notice>What led to this battle was corrected.</Notice>}
      {result && <ResultCard heading="Result" battle={battle} result={result} />}
      {reported && (
        <ResultCard
          heading={`${nameOf(view, reported.by)} reports`}
          battle={battle}
          result={{ how: 'fought', ...reported.judgement }}
          urgent={toConfirm !== undefined}
        >
          {reported.objection ? (
            <Notice tone="warn">Disputed: “{reported.objection}” An organiser will rule.</Notice>
          ) : (
            <p className="faint small">Unless it is disputed, it stands at the deadline.</p>
          )}
          {toConfirm && (
            <Confirmation
              key={toConfirm.id}
              battle={battle}
              judgement={reported.judgement}
              prompt={toConfirm}
              OwnUnits={claims.OwnUnits}
            />
          )}
          {seats.includes(reported.by) && (
            <Act action={{ type: 'withdraw-report', seat: reported.by, battle: id }}>
              Take my report back
            </Act>
          )}
        </ResultCard>
      )}
      <div className="stack tight screen-only">
        {toReport && <Report claims={claims} battle={battle} prompt={toReport} />}
        {viewer.organiser && status !== 'called-off' && <Ruling claims={claims} battle={battle} />}
      </div>
    </>
  );
}
