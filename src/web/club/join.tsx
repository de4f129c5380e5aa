import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect, useState } from 'react';
import { Redirect, useLocation } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import type { Identity } from '../../server/routes/club.ts';
import type { Offer } from '../../server/routes/joining.ts';
import { call, randomId, useTask } from '../shared/api.ts';
import { TextField } from '../shared/fields.tsx';
import { Form } from '../shared/form.tsx';
import { useIdentity } from '../shared/identity.ts';
import { Notice } from '../shared/notice.tsx';
import { Loaded, Page } from '../shared/page.tsx';

interface Wording {
  title: string;
  text: string;
  button: string;
}

function wordingOf({ kind, game, seat, member }: Offer, club: string): Wording {
  const event = game?.title ?? club;
  if (member) {
    const others = kind === 'restore' ? ' Any other device is signed out.' : '';
    return {
      title: `Welcome back, ${member}`,
      text: `This signs you in on this device.${others}`,
      button: 'Sign in',
    };
  }
  switch (kind) {
    case 'owner':
      return {
        title: 'Welcome to Warclerk',
        text: 'It does the paperwork for your club’s campaigns, leagues and battles, and players join from their phones. Give your name to become the club’s owner.',
        button: 'Continue',
      };
    case 'seat':
      return {
        title: event,
        text: seat
          ? `This gives you the seat of ${seat}, with all that it holds.`
          : 'You are invited to play.',
        button: 'Take the seat',
      };
    case 'organiser':
      return {
        title: event,
        text: 'You are invited to help organise it.',
        button: 'Become an organiser',
      };
    case 'spectator':
      return { title: event, text: 'You are invited to watch.', button: 'Watch' };
    default:
      return { title: event, text: 'You are invited. All it takes is a name.', button: 'Join' };
  }
}

function Acceptance({
  secret,
  offer,
  identity,
}: {
  secret: string;
  offer: Offer;
  identity: Identity;
}): ReactElement {
  const [, navigate] = useLocation();
  const [name, setName] = useState(offer.seat ?? '');
  const [attempt] = useState(randomId);
  const task = useTask(
    () =>
      call<{ game?: string }>('POST', '/links/use', { secret, attempt, name: name || undefined }),
    {
      onDone: ({ game }) => navigate(game ? `/games/${game}` : '/', { replace: true }),
    },
  );
  const watches = offer.kind === 'spectator';
  // biome-ignore lint/correctness/useExhaustiveDependencies: watching claims nothing, so it needs no tap, and one try is enough
  useEffect(() => (watches ? task.run() : undefined), []);

  const { title, text, button } = wordingOf(offer, identity.club.name);
  if (offer.closed) {
    return (
      <Page title={title} back={identity.member ? ['~/', 'Home'] : undefined}>
        <Notice tone="warn">{offer.closed}</Notice>
      </Page>
    );
  }
  const asksName = !watches && !offer.member && !identity.member;
  return (
    <Page title={title}>
      <div className="card">
        <Form task={task} submit={button} onSubmit={task.run}>
          <p>{text}</p>
          {asksName && (
            <TextField
              label="Your name"
              value={name}
              onChange={setName}
              maxLength={40}
              autoComplete="nickname"
              required
            />
          )}
          {asksName && offer.kind === 'invitation' && (
            <p className="faint small">
              Joined before, on another phone? Ask the organiser to restore your seat instead.
            </p>
          )}
          {identity.member && !offer.member && (
            <p className="faint">You are signed in as {identity.member.name}.</p>
          )}
        </Form>
      </div>
    </Page>
  );
}

/** Where every link lands. Opening it changes nothing, since chat apps open links too. */
export function Join(): ReactElement {
  const secret = useLocationProperty(() => location.hash.slice(1));
  const identity = useIdentity();
  const link = useQuery({
    queryKey: ['link', secret],
    queryFn: () => call<Offer>('POST', '/links/look', { secret }),
    // Once it has been used, it would be refused.
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Loaded query={link} page="This link does not work">
      {(offer) =>
        offer.kind === 'invitation' && offer.inGame ? (
          <Redirect to={`/games/${offer.game?.id}`} replace />
        ) : (
          <Loaded query={identity}>
            {(who) => <Acceptance key={secret} secret={secret} offer={offer} identity={who} />}
          </Loaded>
        )
      }
    </Loaded>
  );
}
