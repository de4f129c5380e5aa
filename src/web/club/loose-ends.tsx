import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { sayDate } from '../../season/dates.ts';
import type { Identity } from '../../server/routes/club.ts';
import { notebooksUnsent } from '../battle/companion/shelf.ts';
import { Notice, RuleLink } from '../shared/notice.tsx';

export function RestoredNotice({ club, restored }: Identity): ReactElement | null {
  if (!restored) return null;
  return (
    <Notice tone="warn">
      On {sayDate(restored.at, club.zone)} the club was restored to how it stood on{' '}
      {sayDate(restored.to, club.zone)}. Whatever was sent in between has to be sent again.{' '}
      <RuleLink rule="CLUB-36" />
    </Notice>
  );
}

/** What Home must say that no game will. */
export function LooseEnds(identity: Identity): ReactElement {
  return (
    <>
      <RestoredNotice {...identity} />
      {identity.backupFailed && (
        <Notice tone="bad">
          The last backup failed. <Link href="/club/backups">See why</Link>
        </Notice>
      )}
      {identity.notPosting && (
        <Notice tone="warn">
          Reminders are not being posted to the club’s chat. <Link href="/club">See why</Link>
        </Notice>
      )}
      {notebooksUnsent().map(({ id, title }) => (
        <Notice key={id} tone="warn">
          This phone has entries for {title} that have not been sent.{' '}
          <Link href={`/table/${id}`}>Open the battle</Link>
        </Notice>
      ))}
    </>
  );
}
