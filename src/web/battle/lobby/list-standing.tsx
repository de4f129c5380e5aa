import type { ReactElement } from 'react';
import type { ListCheck } from '../../../battle/state/battle.ts';
import { VerdictPanel } from '../../lists/verdict/verdict-panel.tsx';
import { useTask } from '../../shared/api.ts';
import { useSend } from '../../shared/commands.tsx';
import { ErrorNotice } from '../../shared/notice.tsx';
import { useStanding } from './use-standing.ts';

/** The verdict on an entered list, where an opponent can waive what it breaks. */
export function ListStanding({ check }: { check: ListCheck }): ReactElement {
  const { side, seat, verdict, waivers } = check;
  const { run, error } = useTask(useSend());
  const waiving = useStanding().waives(check) && {
    onWaive: (key: string, note?: string) => run({ type: 'waive', side, seat, key, note }),
    onWithdrawWaiver: (key: string) => run({ type: 'withdraw-waiver', side, seat, key }),
  };
  return (
    <div className="list-standing">
      <VerdictPanel verdict={verdict} waivers={waivers} {...waiving} />
      <ErrorNotice error={error} />
    </div>
  );
}
