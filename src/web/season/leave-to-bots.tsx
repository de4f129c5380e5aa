import { Bot } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Prompt } from '../../kernel/prompt.ts';
import { holdouts, isLeftToBots, isPlayingABot } from '../../season/left-to-bots.ts';
import { type Fixture, nameOf } from '../../season/season.ts';
import { fitsATable } from '../../season/table-room.ts';
import { andList } from '../../season/words.ts';
import { Act } from '../shared/commands.tsx';
import { RuleLink } from '../shared/notice.tsx';
import { useSeason } from './use-season.ts';
import { Way } from './way.tsx';

function warningFor({ table }: Fixture): string {
  const afresh = table ? ' They start afresh, and the game on the table is set aside.' : '';
  return `They fight it now, with these armies, and the result counts like any other.${afresh}`;
}

const UNUSED = new Map([
  ['bombardment', 'your bombardments'],
  ['defence', 'an emergency defence'],
]);

/** STAR-55 and STAR-60: bots fight with what has been committed, and ask nobody. */
function undecidedIn({ id }: Fixture, todo: readonly Prompt[]): string {
  const open = todo
    .filter(({ kind, subject }) => kind === 'decision' && subject === id)
    .flatMap(
      ({ options }) => UNUSED.get((options as { topic?: string } | undefined)?.topic ?? '') ?? [],
    );
  if (open.length === 0) return '';
  return ` You have not decided on ${andList(open)}. Unless you do that first, they fight with none.`;
}

/** CLUB-27. */
export function LeaveToBots({ battle }: { battle: Fixture }): ReactElement | null {
  const { view, viewer, todo, sideIn } = useSeason();
  if (battle.status !== 'unfought' || !fitsATable(battle)) return null;
  if (isLeftToBots(view, battle)) {
    return (
      <p className="notice" role="status">
        It is left to the bots. The result will appear here. <RuleLink rule="CLUB-27" />
      </p>
    );
  }
  const seat = sideIn(battle);
  if (seat && isPlayingABot(view, battle)) {
    return (
      <p className="small">
        No time to finish? On the virtual table, a bot can take over your seat as it stands.{' '}
        <RuleLink rule="CLUB-27" />
      </p>
    );
  }
  const names = (seats: string[]): string => andList(seats.map((each) => nameOf(view, each)));
  const agreed = battle.forBots?.agreed ?? [];
  const others = holdouts(view, battle).filter((side) => side !== seat);
  const proposal = { type: 'propose-bots', seat, battle: battle.id };
  const undecided = undecidedIn(battle, todo);
  const when = others.length === 0 ? warningFor(battle) : 'They fight it as soon as all agree.';
  const agree = (words: string): ReactElement => (
    <Act
      action={proposal}
      confirm={
        others.length === 0 || undecided
          ? { title: 'Let bots fight it?', text: when + undecided }
          : undefined
      }
    >
      <Bot /> {words}
    </Act>
  );
  const mustAgree = others.length > 0 ? ` ${names(others)} must agree.` : '';
  return (
    <>
      {seat && agreed.length === 0 && (
        <Way hint={`No time to play? It takes seconds, and you can watch the replay.${mustAgree}`}>
          {agree('Let bots fight it')}
        </Way>
      )}
      {agreed.length > 0 && (
        <div className="notice warn stack tight">
          <p role="status">
            {names(agreed)} would let bots fight it. Waiting for {names(holdouts(view, battle))}.
          </p>
          {seat && (
            <div className="row fill">
              {!agreed.includes(seat) && agree('Agree')}
              <Act action={{ ...proposal, agree: false }}>
                {agreed.includes(seat) ? 'Take it back' : 'No, we play it'}
              </Act>
            </div>
          )}
        </div>
      )}
      {viewer.organiser && (!seat || (agreed.length > 0 && others.length > 0 && !battle.table)) && (
        <Way hint="As an organiser, you need not wait for the players to agree.">
          <Act
            action={{ type: 'order-bots', battle: battle.id }}
            confirm={{
              title: 'Have bots fight it?',
              text: `${warningFor(battle)}${undecided} The log will say who decided.`,
            }}
          >
            <Bot /> Have bots fight it
          </Act>
        </Way>
      )}
    </>
  );
}
