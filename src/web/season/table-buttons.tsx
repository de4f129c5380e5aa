import { Dices, MonitorPlay } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import type { Fixture } from '../../season/season.ts';
import { call, useTask } from '../shared/api.ts';
import { Button } from '../shared/button.tsx';
import { useIdentity } from '../shared/identity.ts';
import { ErrorNotice } from '../shared/notice.tsx';
import { useSeason } from './use-season.ts';

const where = (real: boolean): string => (real ? 'the companion' : 'the virtual table');

/** Opens a battle in the companion or on the virtual table, or goes back to it there (CLUB-20). */
export function TableButtons({ battle }: { battle: Fixture }): ReactElement | null {
  const { path, viewer, view, sideIn } = useSeason();
  const isMember = Boolean(useIdentity().data?.member);
  const [, navigate] = useLocation();
  const { id, table, status } = battle;
  const open = useTask(
    (wish: { real: boolean; instead?: string }) =>
      call<{ id: string }>('POST', `${path}/battles/${id}/table`, wish),
    { onDone: (game) => navigate(`~/games/${game.id}`) },
  );
  const mayOpen = status === 'unfought' && (viewer.organiser || sideIn(battle) !== undefined);
  if (!mayOpen) {
    return table && isMember && !view.demo ? (
      <Link href={`~/games/${table.game}`} className="button quiet">
        See {where(table.real)}
      </Link>
    ) : null;
  }
  const button = (real: boolean, words: string, look?: 'primary'): ReactElement => (
    <Button look={look} disabled={open.busy} onClick={() => open.run({ real })}>
      {real ? <Dices /> : <MonitorPlay />} {words}
    </Button>
  );
  return (
    <div className="row fill">
      {table ? (
        <>
          {button(table.real, `Go to ${where(table.real)}`, 'primary')}
          <Button look="quiet" onClick={() => open.run({ real: !table.real, instead: table.game })}>
            Use {where(!table.real)} instead
          </Button>
        </>
      ) : (
        <>
          {button(true, 'Companion')}
          {button(false, 'Virtual table')}
        </>
      )}
      <ErrorNotice error={open.error} />
    </div>
  );
}
