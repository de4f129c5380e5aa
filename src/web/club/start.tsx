import { Bot, Dices, Drama, Eye, Plus, Settings, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { RULE_SETS } from '../rule-sets.tsx';
import { call, type Task, useTask } from '../shared/api.ts';
import { Button } from '../shared/button.tsx';
import { seatKey } from '../shared/game.tsx';
import { ErrorNotice } from '../shared/notice.tsx';
import { ImportButton } from './import-button.tsx';

function useDemo(): Task<string, { id: string }> {
  const [, navigate] = useLocation();
  return useTask(
    (ruleSet: string) => call<{ id: string }>('POST', '/games', { ruleSet, demo: true }),
    {
      onDone({ id }) {
        sessionStorage.setItem(seatKey(id), 'p1');
        navigate(`/games/${id}`);
      },
    },
  );
}

export function StartBattle(): ReactElement {
  const [, navigate] = useLocation();
  const demo = useDemo();
  const quick = useTask(async () => (await import('../battle/lobby/quick-battle.ts')).playABot(), {
    onDone: (id) => navigate(`/games/${id}`),
  });
  return (
    <section className="card stack tight" aria-label="Battle">
      <h2>Play a battle</h2>
      <p className="faint">
        A standard game, Strike Force or Kill Team. With miniatures, the phone keeps track, and two
        names are enough.
      </p>
      <Link href="/table/new" className="button primary">
        <Dices /> Play at a real table
      </Link>
      <p className="faint">{RULE_SETS.battle?.about} No list is needed to try it.</p>
      <div className="row fill">
        <Button look="primary" disabled={quick.busy} onClick={() => quick.run()}>
          <Bot /> Play a bot
        </Button>
        <Link href="/new/battle" className="button">
          <Swords /> Set up a battle
        </Link>
        <Button disabled={demo.busy} onClick={() => demo.run('battle')}>
          <Eye /> Try a demo
        </Button>
      </div>
      <ErrorNotice error={quick.error ?? demo.error} />
    </section>
  );
}

export function StartHeroicGame(): ReactElement {
  const [, navigate] = useLocation();
  const demo = useTask(
    () => call<{ id: string }>('POST', '/games', { ruleSet: 'battle', demo: 'night-raid' }),
    { onDone: ({ id }) => navigate(`/games/${id}`) },
  );
  return (
    <section className="card stack tight" aria-label="Heroic game">
      <h2>Run a story</h2>
      <p className="faint">Sentries, secrets and improvised feats, with you as game master.</p>
      <div className="row fill">
        <Link href="/scenarios" className="button">
          <Drama /> Heroic games
        </Link>
        <Button disabled={demo.busy} onClick={() => demo.run()}>
          <Eye /> Try a night raid
        </Button>
      </div>
      <ErrorNotice error={demo.error} />
    </section>
  );
}

export function StartCampaign({ isOwner }: { isOwner: boolean }): ReactElement {
  const demo = useDemo();
  const campaigns = Object.entries(RULE_SETS).filter(([, { casual }]) => !casual);
  return (
    <section className="stack tight">
      <h2 className="eyebrow">Organise</h2>
      {campaigns.map(([id, { name, about }]) => (
        <section key={id} className="card stack tight" aria-label={name}>
          <h3>{name}</h3>
          <p className="faint">{about}</p>
          <div className="row fill">
            <Link href={`/new/${id}`} className="button primary">
              <Plus /> New {name.replace(/^\w+ campaign$/, (words) => words.toLowerCase())}
            </Link>
            <Button disabled={demo.busy} onClick={() => demo.run(id)}>
              <Eye /> Try a demo
            </Button>
          </div>
        </section>
      ))}
      <ErrorNotice error={demo.error} />
      <ImportButton />
      {isOwner && (
        <Link href="/club" className="button">
          <Settings /> Club address, members and backups
        </Link>
      )}
    </section>
  );
}
