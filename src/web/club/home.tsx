import { difference, uniqBy } from 'es-toolkit';
import { Dices, Scale, Settings, SlidersHorizontal } from 'lucide-react';
import { lazy, type ReactElement } from 'react';
import { Link } from 'wouter';
import { andList } from '../../season/words.ts';
import type { Identity } from '../../server/routes/club.ts';
import type { HomeGame } from '../../server/routes/home.ts';
import { RULE_SETS } from '../rule-sets.tsx';
import { useGet } from '../shared/api.ts';
import { mayOrganise, useIdentity } from '../shared/identity.ts';
import { OUT_OF_TOUCH, useLive } from '../shared/live.ts';
import { Notice } from '../shared/notice.tsx';
import { Loaded, Page } from '../shared/page.tsx';
import { bySoonest, PromptCard } from '../shared/prompt-card.tsx';
import { Doorstep } from './doorstep.tsx';
import { ImportButton } from './import-button.tsx';
import { LooseEnds } from './loose-ends.tsx';
import { GameEntry, isMyMove, Shelf } from './shelf.tsx';
import { StartEvent, StartGame } from './start.tsx';

const FirstRun = lazy(() => import('./first-run.tsx'));

function isBattle({ ruleSet }: HomeGame): boolean {
  return RULE_SETS[ruleSet]?.casual ?? false;
}

/** A bot can wait, so only a battle with another person in it is something to do. */
function isPressing(game: HomeGame): boolean {
  return !game.demo && !game.solo && isMyMove(game);
}

function PaperMoves({ game: { id, title, onPaper } }: { game: HomeGame }): ReactElement {
  return (
    <div className="card task urgent">
      <p className="faint small">{title}</p>
      <h3>Enter moves for {andList(onPaper)}, on paper</h3>
      <Link href={`/games/${id}/organise`} className="button primary">
        Organise
      </Link>
    </div>
  );
}

function ToDo({ games, zone }: { games: HomeGame[]; zone: string }): ReactElement {
  const due = games
    .filter((game) => !game.demo && !isBattle(game))
    .flatMap((game) => game.prompts.map((prompt) => ({ game, prompt })))
    .sort((one, other) => bySoonest(one.prompt, other.prompt));
  const battles = games.filter((game) => isBattle(game) && isPressing(game));
  const onPaper = games.filter((game) => game.onPaper.length > 0);
  return (
    <section className="stack tight" aria-label="To do">
      {due.length + onPaper.length === 0 &&
        !games.some((game) => isBattle(game) && isMyMove(game)) && (
          <Notice>Nothing is waiting for you.</Notice>
        )}
      {due.map(({ game, prompt }) => (
        <PromptCard
          key={game.id + prompt.id}
          prompt={prompt}
          zone={game.zone ?? zone}
          game={game}
        />
      ))}
      {onPaper.map((game) => (
        <PaperMoves key={game.id} game={game} />
      ))}
      {battles.map((game) => (
        <GameEntry key={game.id} game={game} urgent />
      ))}
    </section>
  );
}

function Tools({ identity }: { identity: Identity }): ReactElement {
  return (
    <section className="stack tight">
      <h2 className="eyebrow">Tools</h2>
      <div className="row fill">
        <Link href="/odds" className="button">
          <Dices /> Work out the odds
        </Link>
        <Link href="/variants" className="button">
          <SlidersHorizontal /> The club's variants
        </Link>
        <Link href="/lab" className="button">
          <Scale /> The balance lab
        </Link>
        {mayOrganise(identity) && <ImportButton />}
        {identity.member?.role === 'owner' && (
          <Link href="/club" className="button">
            <Settings /> Club address, members and backups
          </Link>
        )}
      </div>
    </section>
  );
}

function Shelves({ games, identity }: { games: HomeGame[]; identity: Identity }): ReactElement {
  const live = games.filter(({ finished }) => !finished);
  const campaigns = live.filter((game) => !isBattle(game));
  const battles = live.filter((game) => isBattle(game) && !isPressing(game));
  const finished = games.filter((game) => game.finished);
  const organises = mayOrganise(identity);
  const isIdle = campaigns.every(({ demo }) => demo);
  const past = finished.filter((game) => !isBattle(game));
  // An event can end at a deadline, with nobody looking, so the newest of each kind stays in sight.
  const latest = isIdle ? uniqBy(past, ({ ruleSet }) => ruleSet) : [];
  return (
    <>
      {games.length === 0 && organises ? (
        <p>Start a campaign, or look round a demo in which you play every seat.</p>
      ) : (
        <ToDo games={games} zone={identity.club.zone} />
      )}
      <Shelf title="Yours" games={campaigns.filter(({ mine }) => mine)} />
      <Shelf title="Your battles" games={battles.filter(({ mine }) => mine)} most={3} />
      <Shelf title="Also in the club" games={campaigns.filter(({ mine }) => !mine)} />
      <Shelf title="Last played" games={latest} />
      {organises && isIdle && <StartEvent urged />}
      <StartGame />
      <Shelf
        title="Battles to watch or join"
        games={battles.filter(({ mine }) => !mine)}
        most={3}
      />
      {organises && !isIdle && <StartEvent urged={false} />}
      <Tools identity={identity} />
      <Shelf title="Finished" games={difference(past, latest)} />
      <Shelf title="Finished battles" games={finished.filter(isBattle)} most={3} />
    </>
  );
}

function MemberHome({ identity }: { identity: Identity }): ReactElement {
  const query = useGet<HomeGame[]>('/games');
  const inTouch = useLive();
  const isDue = query.data?.some(isPressing);
  return (
    <Page title={`${isDue ? 'Your move' : 'Welcome'}, ${identity.member?.name}`}>
      {!inTouch && <Notice tone="warn">{OUT_OF_TOUCH}</Notice>}
      <LooseEnds {...identity} />
      <Loaded query={query}>{(games) => <Shelves games={games} identity={identity} />}</Loaded>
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
