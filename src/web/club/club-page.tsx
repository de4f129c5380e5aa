import { History } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { Member } from '../../store/members.ts';
import { call, useGet, useTask } from '../shared/api.ts';
import { Check } from '../shared/fields.tsx';
import { LinkButton } from '../shared/link-button.tsx';
import { ErrorNotice } from '../shared/notice.tsx';
import { Loaded, Page } from '../shared/page.tsx';
import { TaskButton } from '../shared/task-button.tsx';
import { ClubForm } from './club-form.tsx';
import { WebhookCard } from './webhook-card.tsx';

function MemberRow({ member: { id, name, role } }: { member: Member }): ReactElement {
  const setRole = useTask((organises: boolean) =>
    call('PUT', `/members/${id}`, { role: organises ? 'organiser' : 'member' }),
  );
  return (
    <li>
      <b>{name}</b>{' '}
      {role === 'owner' ? (
        <span className="tag">Owner</span>
      ) : (
        <div className="row spread">
          <Check label="May start events" value={role === 'organiser'} onChange={setRole.run} />
          <div className="row">
            <LinkButton
              look="quiet"
              path={`/members/${id}/link`}
              title={`Sign ${name} back in`}
              about={`Give this only to ${name}. It works once, and signs out their other devices. The games that they play in and the events that they run are told.`}
            >
              Sign back in
            </LinkButton>
            <TaskButton
              look="quiet"
              work={() => call('DELETE', `/members/${id}/sessions`)}
              confirm={{
                title: `Sign ${name} out?`,
                text: 'They are signed out of every device, and their personal link stops working. Their seats stay, and can be restored.',
              }}
            >
              Sign out
            </TaskButton>
          </div>
        </div>
      )}
      <ErrorNotice error={setRole.error} />
    </li>
  );
}

export default function ClubPage(): ReactElement {
  const members = useGet<Member[]>('/members');
  return (
    <Page title="Your club" back={['/', 'Home']}>
      <Loaded query={members}>
        {(list) => (
          <>
            <ClubForm submit="Save" />
            <Link href="/club/backups" className="button">
              <History /> Backups
            </Link>
            <section className="card stack tight">
              <h2>Members</h2>
              <ul className="ruled">
                {list.map((member) => (
                  <MemberRow key={member.id} member={member} />
                ))}
              </ul>
              <LinkButton
                path="/club/invitations"
                title="Join the club"
                about="For people who are in no campaign yet. They can keep army lists, watch, and command a guard."
                footer={(close) => (
                  <TaskButton
                    look="quiet"
                    work={() => call('DELETE', '/club/invitations')}
                    onDone={close}
                  >
                    Withdraw all such invitations
                  </TaskButton>
                )}
              >
                Invite to the club
              </LinkButton>
            </section>
            <WebhookCard />
          </>
        )}
      </Loaded>
    </Page>
  );
}
