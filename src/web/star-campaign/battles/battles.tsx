import type { ReactElement } from 'react';
import { Redirect } from 'wouter';
import type { Briefing } from '../../../battle/briefing.ts';
import type { Prompt } from '../../../kernel/prompt.ts';
import { isPending } from '../../../season/season.ts';
import { BattleRoutes } from '../../season/battle-routes.tsx';
import { BriefingCards } from '../../season/briefing-card.tsx';
import { Dates } from '../../season/dates.tsx';
import { NeutralCommand } from '../../season/neutral-command.tsx';
import { Paperwork } from '../../season/paperwork/paperwork.tsx';
import { Side } from '../../season/side.tsx';
import { Notice } from '../../shared/notice.tsx';
import { PromptCard } from '../../shared/prompt-card.tsx';
import { Blindfold } from '../blindfold.tsx';
import { DecisionCard } from '../packet/decision-card.tsx';
import { useCampaign } from '../use-campaign.ts';
import { Casualties } from './casualties.tsx';
import { briefingFor, claims } from './claims.tsx';
import { StandIns } from './stand-ins.tsx';
import { Story } from './story.tsx';
import { TakeTheField } from './take-the-field.tsx';

/** What a player needs before choosing how to fight. The rest of the briefing is further down. */
function Odds({ briefing: { sides, mission } }: { briefing: Briefing }): ReactElement {
  const name = mission.find(({ parameters }) => parameters?.mission)?.title;
  return (
    <section className="card stack tight" aria-label="Forces">
      {name && <h3>{name}</h3>}
      <ul className="ruled">
        {sides.map(({ seat, role, points }) => (
          <li key={seat} className="row spread nowrap">
            <Side seat={seat} />
            <span className="small">
              {role === 'attacker' ? 'attacks' : 'defends'} with {points}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function BattlePage({ params }: { params: { id: string } }): ReactElement {
  const campaign = useCampaign();
  const { view, packet, todo } = campaign;
  const battle = view.battles[params.id];
  if (!battle) return <Redirect to="/battles" replace />;
  const { result, reported, status } = battle;
  const briefing = briefingFor(campaign, battle);
  const claim = result?.how === 'fought' ? result.claim : reported?.judgement.claim;
  const mine = todo.filter(({ subject }) => subject === battle.id);
  const casualties = mine.find(({ kind }) => kind === 'casualties');
  const decisions = mine.filter(({ kind }) => kind === 'decision');
  const isAsked = status === 'unfought' && mine.some(({ kind }) => kind === 'command');
  const card = (prompt: Prompt): ReactElement => <DecisionCard key={prompt.id} prompt={prompt} />;
  const ready = result && todo.find(({ kind }) => kind === 'ready');
  return (
    <>
      <Paperwork
        key={battle.id}
        claims={claims}
        briefing={briefing}
        battle={battle}
        tables={<TakeTheField battle={battle} />}
      >
        {status === 'unfought' && briefing && <Odds briefing={briefing} />}
        {status === 'unfought' && !battle.table && <StandIns battle={battle} />}
        {isAsked && <NeutralCommand battle={battle} />}
        {decisions.filter(({ answered }) => !answered).map(card)}
      </Paperwork>
      {claim && <Story battle={battle} claim={claim} />}
      {casualties && !packet && <Blindfold />}
      {casualties && packet && <Casualties battle={battle} packet={packet} prompt={casualties} />}
      {decisions.filter(({ answered }) => answered).map(card)}
      {ready && mine.every(({ answered }) => answered) && (
        <PromptCard prompt={ready} zone={view.clock.zone} />
      )}
      {status === 'unfought' && (
        <>
          {!isAsked && <NeutralCommand battle={battle} />}
          <Dates battle={battle} postponable={false} />
        </>
      )}
      {isPending(battle) && briefing && <BriefingCards briefing={briefing} />}
      {isPending(battle) && !briefing && <Notice>Only its sides get the briefing.</Notice>}
    </>
  );
}

export default function Battles(): ReactElement {
  return <BattleRoutes page={BattlePage} />;
}
