import type { ReactElement } from 'react';
import { counted } from '../../../forces/checks/wording.ts';
import type { NextRound } from '../../../games/kill-team/league/schedule.ts';
import { Act } from '../../shared/commands.tsx';
import { Notice } from '../../shared/notice.tsx';
import { clubTime, wallTime } from '../../shared/time.ts';
import { sayDay, useLeague } from '../use-league.ts';

/** KT-5. A meeting that ran out of time would lend the next one its mission, and those who had checked in. */
export function ShortMeeting({ next: { week } }: { next: NextRound }): ReactElement | null {
  const { settings, rounds, clock } = useLeague().view;
  const played = rounds.filter((round) => round.week === week).length;
  const following = settings.weeks[week];
  if (played === 0 || !following) return null;
  const weeks = settings.weeks.map((meeting, at) =>
    at + 1 === week ? { ...meeting, rounds: played } : meeting,
  );
  return (
    <>
      {wallTime(clubTime(), clock.zone) > following.date && (
        <Notice tone="warn">
          This round was left over from week {week}, and has that week's mission and check-in.
        </Notice>
      )}
      <Act
        look="quiet"
        action={{ type: 'set-up', zone: clock.zone, settings: { ...settings, weeks } }}
        confirm={{
          title: `Skip to week ${week + 1}?`,
          text: `Week ${week} ends after ${counted(played, 'round')}. Players check in again on ${sayDay(following.date)}.`,
        }}
      >
        Skip to week {week + 1}
      </Act>
    </>
  );
}
