import type { ReactElement } from 'react';
import type { Seat } from '../../season/season.ts';
import { Banner } from '../shared/banner.tsx';
import { ActionCheck } from '../shared/commands.tsx';
import { RenameSeat } from './rename-seat.tsx';
import { useSeason } from './use-season.ts';

/** Whose army a page shows. Its own player can rename it, and say that they are away. */
export function PlayerHeading({ seat }: { seat: Seat }): ReactElement {
  const { player, view } = useSeason();
  const isOwn = player?.id === seat.id;
  return (
    <header>
      <div className="row spread nowrap">
        <h2>
          <Banner flag={seat} />
        </h2>
        {isOwn && <RenameSeat seat={seat} />}
      </div>
      {isOwn && view.status === 'running' && (
        <ActionCheck
          label={view.league ? 'I have dropped out' : 'I am away'}
          hint={
            view.league
              ? 'Your results stand. Check in to come back.'
              : 'Nobody waits for your orders.'
          }
          value={seat.away}
          action={(away) => ({ type: 'set-away', seat: seat.id, away })}
        />
      )}
    </header>
  );
}
