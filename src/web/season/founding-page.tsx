import type { ReactElement } from 'react';
import { mayOrganise, useIdentity } from '../shared/identity.ts';
import { Notice } from '../shared/notice.tsx';
import { Loaded, Page } from '../shared/page.tsx';

interface FoundingPageProps {
  title: string;
  /** Given the club's time zone. */
  children(zone: string): ReactElement;
}

/** The page round a new campaign's form, for those who may start one. */
export function FoundingPage({ title, children }: FoundingPageProps): ReactElement {
  return (
    <Page title={title} back={['/', 'Home']}>
      <div className="long-form">
        <Loaded query={useIdentity()}>
          {(identity) =>
            mayOrganise(identity) ? (
              children(identity.club.zone)
            ) : (
              <Notice>Only the club's owner, and those whom they allow, can start an event.</Notice>
            )
          }
        </Loaded>
      </div>
    </Page>
  );
}
