import { ChevronRight, Dices, Eye, Plus, Settings } from 'lucide-react';
import { lazy, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import type { Identity } from '../../server/routes/club.ts';
import type { HomeGame } from '../../server/routes/home.ts';
import { RULE_SETS } from '../rule-sets.tsx';
import { call, useGet, useTask } from '../shared/api.ts';
import { Button } from '../shared/button.tsx';
import { seatKey } from '../shared/game.tsx';
import { mayOrganise, useIdentity } from '../shared/identity.ts';
import { useLive } from '../shared/live.ts';
import { ErrorNotice, Notice } from '../shared/notice.tsx';
import { Loaded, Page } from '../shared/page.tsx';
import { bySoonest, PromptCard } from '../shared/prompt-card.tsx';

const FirstRun = lazy(() => import('./first-run.tsx'));

function GameEntry({ game }: { game: HomeGame }): ReactElement {
  return (
    <Link href={`/games/${game.id}`} className="card entry">
      <div className="grow">
        <h3>{game.title}</h3>
        <p className="faint small">
          {RULE_SETS[game.ruleSet]?.name} · {game.stage}
        </p>
      </div>
      {game.demo && <span className="tag">Demo</span>}
      {game.broken && <span className="tag bad">Cannot be opened</span>}
      <ChevronRight />
    </Link>
  );
}

function Shelf({ title, games }: { title: string; games: HomeGame[] }): ReactElement | null {
  if (games.length === 0) return null;
  return (
    <section className="stack tight">
      <h2 className="eyebrow">{title}</h2>
      {games.map((game) => (
        <GameEntry key={game.id} game={game} />
      ))}
    </section>
  );
}

function StartSomething({ isOwner }: { isOwner: boolean }): ReactElement {
  const [, navigate] = useLocation();
  const demo = useTask(
    (ruleSet: string) => call<{ id: string }>('POST', '/games', { ruleSet, demo: true }),
    {
      onDone({ id }) {
        sessionStorage.setItem(seatKey(id), 'p1');
        navigate(`/games/${id}`);
      },
    },
  );
  return (
    <section className="stack tight">
      <h2 className="eyebrow">Organise</h2>
      {Object.entries(RULE_SETS).map(([id, { name, about }]) => (
        <section key={id} className="card stack tight" aria-label={name}>
          <h3>{name}</h3>
          <p className="faint">{about}</p>
          <div className="row fill">
            <Link href={`/new/${id}`} className="button primary">
              <Plus /> New {name.toLowerCase()}
            </Link>
            <Button disabled={demo.busy} onClick={() => demo.run(id)}>
              <Eye /> Try a demo
            </Button>
          </div>
        </section>
      ))}
      <ErrorNotice error={demo.error} />
      {isOwner && (
        <Link href="/club" className="button">
          <Settings /> Club address and members
        </Link>
      )}
    </section>
  );
}

function ToDo({ games, zone }: { games: HomeGame[]; zone: string }): ReactElement {
  const due = games
    .filter(({ demo }) => !demo)
    .flatMap((game) => game.prompts.map((prompt) => ({ game, prompt })))
    .sort((one, other) => bySoonest(one.prompt, other.prompt));
  return (
    <section className="stack tight" aria-label="To do">
      {due.length === 0 && <Notice>Nothing is waiting for you.</Notice>}
      {due.map(({ game, prompt }) => (
        <PromptCard
          key={game.id + prompt.id}
          prompt={prompt}
          zone={game.zone ?? zone}
          game={game}
        />
      ))}
    </section>
  );
}

function MemberHome({ identity }: { identity: Identity }): ReactElement {
  const query = useGet<HomeGame[]>('/games');
  useLive();
  const isDue = query.data?.some(
    ({ demo, prompts }) => !demo && prompts.some(({ answered }) => !answered),
  );
  return (
    <Page title={`${isDue ? 'Your move' : 'Welcome'}, ${identity.member?.name}`}>
      <Loaded query={query}>
        {(games) => (
          <>
            {games.length === 0 && mayOrganise(identity) ? (
              <p>Start a campaign, or look round a demo in which you play every seat.</p>
            ) : (
              <ToDo games={games} zone={identity.club.zone} />
            )}
            <Shelf title="Yours" games={games.filter((game) => game.mine && !game.finished)} />
            <Shelf
              title="Also in the club"
              games={games.filter((game) => !game.mine && !game.finished)}
            />
            {mayOrganise(identity) && (
              <StartSomething isOwner={identity.member?.role === 'owner'} />
            )}
            <Link href="/odds" className="button">
              <Dices /> Work out the odds
            </Link>
            <Shelf title="Finished" games={games.filter((game) => game.finished)} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Doorstep({ club }: { club: string }): ReactElement {
  return (
    <Page title={club}>
      <div className="card stack">
        <p>To join, scan your organiser's QR code or open their invitation.</p>
        <p>
          Played here before? Open your personal link, or ask your organiser to restore your seat.
        </p>
        <p className="faint small">
          The owner's link is printed where Warclerk was started. For a new one, start it with{' '}
          <code>--owner-link</code>.
        </p>
      </div>
    </Page>
  );
}

export function Home(): ReactElement {
  return (
    <Loaded query={useIdentity()} page="Warclerk">
      {(identity) => {
        if (!identity.member) return <Doorstep club={identity.club.name} />;
        if (identity.member.role === 'owner' && !identity.club.reach) return <FirstRun />;
        return <MemberHome identity={identity} />;
      }}
    </Loaded>
  );
}
