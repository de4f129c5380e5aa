import { useQuery } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { storyOf } from '../../../battle/companion/story.ts';
import type { BattleEvent } from '../../../battle/state/events.ts';
import { battle as game } from '../../../games/battle.ts';
import { playsIn, standingAmong } from '../../../kernel/trust.ts';
import type { JournalPage } from '../../../server/routes/companion.ts';
import { useBattle } from '../../battle/use-battle.ts';
import { call } from '../../shared/api.ts';
import { Button } from '../../shared/button.tsx';
import { Act } from '../../shared/commands.tsx';
import { ErrorNotice } from '../../shared/notice.tsx';

const PAGE = 20;

/** What has been played, newest first. The game goes back to just before any of it. */
export function Rewind(): ReactElement {
  const { path, battle } = useBattle();
  const [shown, setShown] = useState(PAGE);
  const { data, error } = useQuery({
    queryKey: [`${path}/journal`, 'whole'],
    queryFn: () => call<JournalPage<BattleEvent>>('GET', `${path}/journal`),
  });
  const plays = playsIn(game, data?.commands ?? []);
  const story = storyOf(battle, standingAmong(plays));
  return (
    <>
      <ErrorNotice error={error} />
      <ol className="ruled">
        {[...story.toReversed().slice(0, shown).entries()].map(([later, { gist }]) => (
          <li key={story.length - later} className="row nowrap small">
            <span className="grow">{gist}</span>
            <Act
              look="quiet"
              aria-label={`Rewind to before: ${gist}`}
              action={{ type: 'undo', plays: later + 1 }}
              confirm={{
                title: 'Rewind the game?',
                text: `It goes back to just before this: ${gist}`,
              }}
            >
              <Undo2 />
            </Act>
          </li>
        ))}
      </ol>
      {story.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Earlier</Button>}
    </>
  );
}
