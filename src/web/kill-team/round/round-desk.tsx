import { Tv } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { Link } from 'wouter';
import { MISSIONS } from '../../../games/kill-team/league/missions.ts';
import { nextRound, roundInPlay, weekNow } from '../../../games/kill-team/league/schedule.ts';
import { PromptCard, pageFor } from '../../shared/prompt-card.tsx';
import { AwardCards } from '../award-cards.tsx';
import { GameRows } from '../games/game-rows.tsx';
import { sayDay, useLeague } from '../use-league.ts';
import { NextRoundCard } from './next-round.tsx';
import { OwnGame } from './own-game.tsx';
import { RollCall } from './roll-call.tsx';
import { RoundCard } from './round-card.tsx';

function Fixtures(): ReactElement {
  const { view } = useLeague();
  const { weeks, starts } = view.settings;
  return (
    <section className="card stack tight" aria-label="Meetings">
      <h2>Meetings</h2>
      <ol className="ruled">
        {weeks.map(({ date, mission }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a week is known by its number
          <li key={at} className="row spread nowrap">
            <span>
              <b>{MISSIONS[mission].name}</b>
              <br />
              <span className="faint small">
                {sayDay(date)}, {starts}
              </span>
            </span>
            <span className={`tag ${at + 1 === weekNow(view) ? 'good' : ''}`}>Week {at + 1}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The first page: whatever this person has to do now, then the round. */
export function RoundDesk(): ReactElement {
  const { view, viewer, actingFor, player, todo } = useLeague();
  const [playing, next, latest] = [roundInPlay(view), nextRound(view), view.rounds.at(-1)];
  const runsIt = viewer.organiser && !actingFor;
  // A round's last result is entered far down the page, and what to do next appears at its top.
  const isBetweenRounds = runsIt && !playing;
  useEffect(() => {
    if (isBetweenRounds) document.querySelector('.desk')?.scrollTo(0, 0);
  }, [isBetweenRounds]);
  const elsewhere = todo.filter(
    (prompt) => pageFor(prompt) !== '/' && !['result', 'confirmation'].includes(prompt.kind),
  );
  return (
    <>
      <AwardCards />
      {player && view.status !== 'finished' && <OwnGame player={player} />}
      {elsewhere.map((prompt) => (
        <PromptCard key={prompt.id} prompt={prompt} zone={view.clock.zone} />
      ))}
      {runsIt && playing && <RoundCard round={playing} />}
      {runsIt && !playing && next && <NextRoundCard next={next} />}
      {runsIt && !playing && next && <RollCall open />}
      {latest && view.status !== 'finished' && <GameRows round={latest} />}
      {runsIt && playing && <RollCall />}
      {view.status !== 'finished' && <Fixtures />}
      <Link href="/wall" className="button">
        <Tv /> Wall screen
      </Link>
    </>
  );
}
