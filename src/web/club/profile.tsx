import { type ReactElement, useState } from 'react';
import { Redirect } from 'wouter';
import type { Member } from '../../store/members.ts';
import { call, useTask } from '../shared/api.ts';
import { Choice, TextField } from '../shared/fields.tsx';
import { Form } from '../shared/form.tsx';
import { useIdentity } from '../shared/identity.ts';
import { LinkButton } from '../shared/link-button.tsx';
import { Loaded, Page } from '../shared/page.tsx';
import { TaskButton } from '../shared/task-button.tsx';
import { applyTheme, savedTheme, type Theme } from '../shared/theme.ts';
import { CalendarCard } from './calendar-card.tsx';

function ThemeChoice(): ReactElement {
  const [theme, setTheme] = useState(savedTheme);
  return (
    <Choice<Theme>
      label="Theme"
      value={theme}
      options={[
        ['auto', 'As this device'],
        ['light', 'Light'],
        ['dark', 'Dark'],
      ]}
      onChange={(chosen) => {
        applyTheme(chosen);
        setTheme(chosen);
      }}
    />
  );
}

function MemberProfile({ member }: { member: Member }): ReactElement {
  const [name, setName] = useState(member.name);
  const rename = useTask(() => call('PUT', '/me', { name }));
  const wayBack =
    member.role === 'owner'
      ? 'a personal link, or a new one from the command warclerk owner-link'
      : 'your personal link, or an organiser to restore your seat';
  return (
    <Page title={member.name} back={['/', 'Home']}>
      <section className="card stack tight">
        <h2>Other devices</h2>
        <p>Your personal link signs you in anywhere. Making a new one ends the last.</p>
        <LinkButton
          path="/me/link"
          title="Your personal link"
          about="Scan it with your other device, or keep it somewhere safe. Whoever has it can play as you."
        >
          Make my personal link
        </LinkButton>
        <TaskButton
          look="quiet"
          work={() => call('DELETE', '/me/sessions')}
          confirm={{
            title: 'Lost a phone?',
            text: "Every device but this one is signed out. Your personal link and your calendar's address stop working too.",
          }}
        >
          Sign out my other devices
        </TaskButton>
      </section>
      <CalendarCard />
      <div className="card">
        <ThemeChoice />
      </div>
      <div className="card">
        <Form task={rename} submit="Change my name" onSubmit={rename.run}>
          <TextField
            label="Name"
            hint="Events that you are already in keep the name that you have there."
            value={name}
            onChange={setName}
            maxLength={40}
            required
          />
        </Form>
      </div>
      <TaskButton
        look="danger"
        work={() => call('DELETE', '/me/session')}
        confirm={{
          title: 'Sign out of this device?',
          text: `To come back you will need ${wayBack}.`,
        }}
      >
        Sign out
      </TaskButton>
    </Page>
  );
}

export default function Profile(): ReactElement {
  return (
    <Loaded query={useIdentity()}>
      {({ member }) => (member ? <MemberProfile member={member} /> : <Redirect to="/" />)}
    </Loaded>
  );
}
