import { type ReactElement, useState } from 'react';
import type { Webhook } from '../../store/webhook.ts';
import { call, useGet, useTask } from '../shared/api.ts';
import { TextField } from '../shared/fields.tsx';
import { Form } from '../shared/form.tsx';
import { Notice } from '../shared/notice.tsx';
import { Loaded } from '../shared/page.tsx';
import { TaskButton } from '../shared/task-button.tsx';
import { clubTime, fromNow } from '../shared/time.ts';

const PATH = '/club/webhook';

/** This device's clock may be a little behind the club's. */
const ago = (instant: number): string => fromNow(Math.min(instant, clubTime()));

function AddressForm(): ReactElement {
  const [url, setUrl] = useState('');
  const task = useTask(() => call('PUT', PATH, { url }));
  return (
    <Form task={task} submit="Post there" onSubmit={task.run}>
      <p>
        Warclerk can post turn news, pairings and reminders to your club's channel, and name whoever
        is holding things up. It posts only what a spectator may see.
      </p>
      <ul className="stack tight small">
        <li>
          <b>Discord:</b> in the channel's settings, open Integrations, then Webhooks. Make one, and
          copy its URL.
        </li>
        <li>
          <b>Slack:</b> make an app at api.slack.com/apps, turn on Incoming Webhooks, and add one
          for the channel.
        </li>
      </ul>
      <TextField
        label="Webhook address"
        type="url"
        placeholder="https://"
        autoComplete="off"
        value={url}
        onChange={setUrl}
        required
      />
    </Form>
  );
}

function Progress({ service, postedAt, lastFailure, failures, retryAt }: Webhook): ReactElement {
  const next =
    retryAt === null
      ? 'Nothing more is posted until a test arrives or you give another address.'
      : 'Warclerk keeps trying.';
  const failure = lastFailure && `Last failure, ${ago(lastFailure.at)}: ${lastFailure.why}`;
  if (failures > 0) {
    return (
      <Notice tone="warn">
        {failure} {next}
      </Notice>
    );
  }
  if (retryAt === null) {
    return (
      <Notice tone="warn">
        This address came with a backup, and the club that made it may still be posting there. Send
        a test to start posting from here.
      </Notice>
    );
  }
  return (
    <>
      <Notice tone={postedAt ? 'good' : undefined}>
        News and reminders go to {service}.{' '}
        {postedAt ? `The last message arrived ${ago(postedAt)}.` : 'Send a test to check it.'}
      </Notice>
      {failure && <p className="faint small">{failure}</p>}
    </>
  );
}

function Posting({ webhook }: { webhook: Webhook }): ReactElement {
  return (
    <>
      <Progress {...webhook} />
      <TextField
        label="Webhook address"
        hint="Keep it to yourself: whoever has it can post to the channel."
        value={webhook.url}
        onChange={() => {}}
        readOnly
      />
      <TaskButton work={() => call('POST', `${PATH}/test`)}>Send a test</TaskButton>
      <TaskButton
        look="quiet"
        work={() => call('DELETE', PATH)}
        confirm={{
          title: `Stop posting to ${webhook.service}?`,
          text: 'The address is forgotten, and you can give another.',
        }}
      >
        Stop posting
      </TaskButton>
    </>
  );
}

export function WebhookCard(): ReactElement {
  return (
    <section className="card stack tight">
      <h2>Reminders in Discord or Slack</h2>
      <Loaded query={useGet<Webhook | null>(PATH)}>
        {(webhook) => (webhook ? <Posting webhook={webhook} /> : <AddressForm />)}
      </Loaded>
    </section>
  );
}
