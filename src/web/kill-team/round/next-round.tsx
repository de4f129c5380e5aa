import { Shuffle } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { counted } from '../../../forces/checks/wording.ts';
import { type NextRound, present, sayRound } from '../../../games/kill-team/league/schedule.ts';
import type { SeatId } from '../../../kernel/audience.ts';
import type { Action } from '../../../kernel/dispatch.ts';
import { nameOf, pendingBattles } from '../../../season/season.ts';
import { andList } from '../../../season/words.ts';
import { Act } from '../../shared/commands.tsx';
import { SignUpButtons } from '../organise/sign-up.tsx';
import { useLeague } from '../use-league.ts';
import { ShortMeeting } from './short-meeting.tsx';

const MOST_LISTED = 12;

interface PairButtonProps {
  action: Action;
  players: readonly SeatId[];
  children: ReactNode;
}

/** One tap, unless somebody is not ready to play (KT-3, KT-4). */
export function PairButton({ action, players, children }: PairButtonProps): ReactElement {
  const { view } = useLeague();
  const short = players.filter((seat) => view.shortfalls[seat]);
  const text = (
    <>
      {[...new Set(short.map((seat) => view.shortfalls[seat]))].map((lack) => {
        const names = short.flatMap((seat) =>
          view.shortfalls[seat] === lack ? nameOf(view, seat) : [],
        );
        const more = names.length > MOST_LISTED ? [`${names.length - MOST_LISTED} more`] : [];
        return (
          <p key={lack}>
            <b>{andList([...names.slice(0, MOST_LISTED), ...more])}</b>{' '}
            {names.length > 1 ? lack?.replaceAll('has ', 'have ').replace('team', 'teams') : lack}.
          </p>
        );
      })}
      <p className="faint">If you let them play, you are not asked about them again.</p>
    </>
  );
  return (
    <Act
      look="primary"
      action={{ ...action, regardless: short.length > 0 }}
      confirm={short.length > 0 ? { title: 'Let them play anyway?', text } : undefined}
    >
      <Shuffle /> {children}
    </Act>
  );
}

export function NextRoundCard({ next }: { next: NextRound }): ReactElement {
  const { view, player } = useLeague();
  const here = present(view);
  const signedUp = Object.keys(view.seats).length;
  const unconfirmed = pendingBattles(view).filter(({ status }) => status === 'reported').length;
  return (
    <section className="card urgent stack tight" aria-label="Next round">
      <h2>{signedUp < 2 ? 'Signing up' : sayRound(next)}</h2>
      <p className="small">
        {signedUp < 2
          ? 'Show players the code, or add them by name.'
          : `Week ${next.week}: ${here.length} of ${counted(signedUp, 'player')} checked in.`}{' '}
        {unconfirmed > 0 && `Pairing lets ${counted(unconfirmed, 'unconfirmed report')} stand.`}
      </p>
      {here.length >= 2 && (
        <PairButton action={{ type: 'pair', round: next.number }} players={here}>
          Pair round {next.number}
        </PairButton>
      )}
      <ShortMeeting next={next} />
      {view.status === 'signing-up' && <SignUpButtons />}
      {view.status === 'signing-up' && !player && !view.demo && (
        <Act look="quiet" action={{ type: 'play-too' }}>
          I play too
        </Act>
      )}
    </section>
  );
}
