import { type ReactElement, useMemo } from 'react';
import { Link, useLocation } from 'wouter';
import type { Notebook, Upheaval } from '../../../battle/companion/notebook.ts';
import { sentAnyway, takenBack } from '../../../battle/companion/upheaval.ts';
import { Button } from '../../shared/button.tsx';
import { RuleLink } from '../../shared/notice.tsx';
import { Account, Reckoning } from './clash.tsx';
import { CLERK } from './keeper.ts';
import { useCompanion } from './use-companion.ts';

const TITLES = { restored: 'The club was restored', updated: 'Warclerk was updated' };

function Gone(): ReactElement {
  const { book, keeper } = useCompanion();
  const [, navigate] = useLocation();
  function discard(): void {
    keeper.discard();
    navigate('~/');
  }
  return (
    <Reckoning title="This battle is gone from the club">
      <p>
        It was deleted, or the club was restored to a time before it. These entries cannot be sent
        unless it comes back. <RuleLink rule="CLUB-36" />
      </p>
      <Account title="Not sent" journal={book.journal} plays={book.notes} />
      <Link href="~/" className="button">
        Keep them on this phone
      </Link>
      <Button onClick={discard}>Throw them away</Button>
    </Reckoning>
  );
}

function Changed({ why, journal: clubs }: Required<Upheaval>): ReactElement {
  const { book, keeper, abandon } = useCompanion();
  const { before, lost, sent } = useMemo(() => {
    const lost = takenBack(CLERK, book, clubs);
    const before = book.journal.slice(0, lost[0] && book.journal.indexOf(lost[0]));
    return { before, lost, sent: sentAnyway(CLERK, book, clubs) };
  }, [book, clubs]);
  const isWaiting = book.notes.length > 0;
  function goOn(next: Notebook): void {
    abandon();
    keeper.write(next);
  }
  return (
    <Reckoning title={TITLES[why]}>
      <p>
        {lost.length > 0 && 'It no longer has some entries. Make them again if they are true. '}
        {isWaiting && 'This phone has entries that it had not sent. '}
        <RuleLink rule="CLUB-36" />
      </p>
      <Account title="Taken back" journal={before} plays={lost} />
      <Account title="Not sent" journal={book.journal} plays={book.notes} />
      {isWaiting && sent && (
        <Button look="primary" onClick={() => goOn(sent)}>
          Send them
        </Button>
      )}
      {isWaiting && !sent && (
        <p className="faint small">
          They do not fit the game as the club has it. Note them down, to enter again.
        </p>
      )}
      <Button onClick={() => goOn({ journal: clubs, notes: [] })}>
        {isWaiting ? 'Throw them away' : 'Carry on'}
      </Button>
    </Reckoning>
  );
}

/** CLUB-36. */
export function UpheavalSheet({ why, journal }: Upheaval): ReactElement {
  return journal ? <Changed why={why} journal={journal} /> : <Gone />;
}
