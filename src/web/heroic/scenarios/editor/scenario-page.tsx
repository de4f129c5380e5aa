import '../../../season/war-room.css';
import { BookOpen, Swords, Trees, Undo2, Users } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import type { Point } from '../../../../battle/geometry/point.ts';
import { faultsOf } from '../../../../games/heroic/scenario/faults.ts';
import type { Scenario } from '../../../../games/heroic/scenario/scenario.ts';
import { Refusal } from '../../../../kernel/refusal.ts';
import type { StoredScenario } from '../../../../store/scenarios.ts';
import { useGet } from '../../../shared/api.ts';
import { Button } from '../../../shared/button.tsx';
import { Notice } from '../../../shared/notice.tsx';
import { Loaded, Masthead, Page, useTitle } from '../../../shared/page.tsx';
import { SaveTrouble } from '../../../shared/save-trouble.tsx';
import { TaskButton } from '../../../shared/task-button.tsx';
import { forgetEdit, unsavedEdit, useDraft } from '../../../shared/use-draft.ts';
import { addCopy, addScenario } from '../scenario-api.ts';
import { Stage } from '../stage/stage.tsx';
import { BandDesk } from './band-desk.tsx';
import { PlayDesk } from './play-desk.tsx';
import { RoleDesk } from './role-desk.tsx';
import { ScriptContext, useScript, useScriptOf } from './script.ts';
import { SidesDesk } from './sides-desk.tsx';
import { StoryDesk } from './story-desk.tsx';
import { TableDesk, TablePlan } from './table-desk.tsx';

const TABS = [
  { path: '/', label: 'Story', Icon: BookOpen },
  { path: '/table', label: 'Table', Icon: Trees },
  { path: '/forces', label: 'Forces', Icon: Users },
  { path: '/play', label: 'Play', Icon: Swords },
];

/** Keeps the table on a phone's screen, so that the last tap's result is seen. */
const PLACED = { ask: 'It is placed.' };

/** A tap answers what is being asked, or else opens the unit that was tapped. */
function Theatre(): ReactElement {
  const [here, go] = useLocation();
  const { scenario, recast, aim, setAim } = useScript();
  const [objection, setObjection] = useState<{ to: unknown; why: string }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: an aim belongs to the desk that set it
  useEffect(() => () => setAim(undefined), [here, setAim]);

  function tap(point: Point, band: string | undefined): void {
    const why = aim?.whyNot?.(point);
    if (why) setObjection({ to: aim, why });
    else if (aim?.take) recast((sides) => setAim(aim.take?.(point, sides) ?? PLACED));
    else if (band) go(`/forces/unit/${band}`);
  }

  return (
    <>
      <Stage scenario={scenario} chosen={/\/unit\/(.+)/.exec(here)?.[1]} onTap={tap} />
      {aim && (
        <div className="scenario-ask">
          <p className="grow" role="status">
            {objection?.to === aim && `That is ${objection.why}. `}
            <b>{aim.ask}</b>
          </p>
          <Button onClick={() => setAim(undefined)}>Done</Button>
        </div>
      )}
    </>
  );
}

function Editor({ stored }: { stored: StoredScenario }): ReactElement {
  const [here] = useLocation();
  const draft = useDraft<Scenario>(`/scenarios/${stored.id}`, stored, (typed) => typed);
  const script = useScriptOf(draft);
  const { scenario, undo } = script;
  const faults = useMemo(() => faultsOf(scenario), [scenario]);
  const [piece, setPiece] = useState<string>();
  const current = TABS.findLast(({ path }) => here.startsWith(path));
  useTitle(`${current?.label} · ${scenario.name}`);
  return (
    <ScriptContext value={script}>
      <div
        className="war-room scenario-editor"
        data-map={['/table', '/forces'].includes(here) || Boolean(script.aim)}
        data-aiming={Boolean(script.aim?.take)}
      >
        <Masthead>
          <div className="row nowrap">
            <div className="grow">
              <h1>{scenario.name}</h1>
              <p role="status">
                {draft.trouble ? 'Not saved' : draft.unsaved ? 'Saving…' : 'Saved'}
              </p>
            </div>
            <Button look="quiet" aria-label="Undo" title="Undo" disabled={!undo} onClick={undo}>
              <Undo2 />
            </Button>
          </div>
        </Masthead>
        <div className="ribbons">
          <SaveTrouble draft={draft} addCopy={addCopy} />
        </div>
        <section className="theatre" aria-label="Map">
          {here === '/table' ? <TablePlan selected={piece} onSelect={setPiece} /> : <Theatre />}
        </section>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do */}
        <main key={here} className="desk" tabIndex={0}>
          <div className="stack">
            <Switch>
              <Route path="/" component={StoryDesk} />
              <Route path="/table">
                <TableDesk selected={piece} onSelect={setPiece} />
              </Route>
              <Route path="/forces" component={SidesDesk} />
              <Route path="/forces/unit/:id">{({ id }) => <BandDesk id={id} />}</Route>
              <Route path="/forces/:side/:player">
                {({ side, player }) => <RoleDesk side={Number(side)} player={Number(player)} />}
              </Route>
              <Route path="/play">
                <PlayDesk id={stored.id} faults={faults} />
              </Route>
              <Redirect to="/" replace />
            </Switch>
          </div>
        </main>
        <nav className="tabs" aria-label="Scenario">
          {TABS.map((tab) => (
            <Link
              key={tab.path}
              href={tab.path}
              aria-current={tab === current ? 'page' : undefined}
            >
              <tab.Icon />
              {tab.label}
              {tab.path === '/play' && faults.length > 0 && <b>{faults.length}</b>}
            </Link>
          ))}
        </nav>
      </div>
    </ScriptContext>
  );
}

export function ScenarioPage({ id }: { id: string }): ReactElement {
  const [, go] = useLocation();
  const path = `/scenarios/${id}`;
  const query = useGet<StoredScenario>(path);
  const isGone = query.error instanceof Refusal && query.error.reason.code === 'not-found';
  const orphan = isGone && unsavedEdit<Scenario>(path)?.saved;
  if (orphan) {
    const rescue = async (): Promise<void> => {
      const rescued = await addScenario(orphan);
      forgetEdit(path);
      go(`~/scenarios/${rescued}`, { replace: true });
    };
    return (
      <Page title={orphan.name} back={['~/scenarios', 'Heroic games']}>
        <Notice tone="warn">This scenario was deleted, but this device has changes to it.</Notice>
        <TaskButton look="primary" work={rescue}>
          Save it as a new scenario
        </TaskButton>
      </Page>
    );
  }
  return (
    <Loaded query={query} page="Heroic games">
      {(stored) => <Editor stored={stored} />}
    </Loaded>
  );
}
