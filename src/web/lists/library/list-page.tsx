import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useMemo } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { series } from '../../../forces/checks/wording.ts';
import { totalPoints } from '../../../forces/units.ts';
import { limitOf } from '../../../games/saved-list.ts';
import { Refusal } from '../../../kernel/refusal.ts';
import type { StoredList } from '../../../store/lists.ts';
import { call } from '../../shared/api.ts';
import { Button } from '../../shared/button.tsx';
import { Notice, RuleLink } from '../../shared/notice.tsx';
import { Loaded, Page } from '../../shared/page.tsx';
import { SaveTrouble } from '../../shared/save-trouble.tsx';
import { TaskButton } from '../../shared/task-button.tsx';
import { forgetEdit, unsavedEdit, useDraft } from '../../shared/use-draft.ts';
import { BuildTab } from '../data/build-tab.tsx';
import { QuickEditor } from '../editor/quick-editor.tsx';
import { YamlEditor } from '../editor/yaml-editor.tsx';
import { useFixedSlots, verdictBeside } from '../fixed-slots.ts';
import { Total } from '../total.tsx';
import { VerdictLine } from '../verdict/verdict-line.tsx';
import { Warnings } from '../warnings.tsx';
import { useWayBack } from '../way-back.ts';
import { CheckTab } from './check-tab.tsx';
import { addCopy, addToLibrary, POLL_EVERY, ready } from './library-api.ts';
import { ListActions } from './list-actions.tsx';
import { PrintableCards } from './printable-cards.tsx';

const LIBRARY: [string, string] = ['~/lists', 'Lists'];
const TABS = { '/': 'Verdict', '/units': 'Units', '/cards': 'Cards', '/yaml': 'YAML' };

function Tabs(): ReactElement {
  const [here] = useLocation();
  return (
    <nav className="list-tabs" aria-label="This list">
      {Object.entries(TABS).map(([path, label]) => (
        <Link key={path} href={path} replace aria-current={path === here ? 'page' : undefined}>
          {label}
        </Link>
      ))}
    </nav>
  );
}

function OwnList({ stored }: { stored: StoredList }): ReactElement {
  const [here] = useLocation();
  const back = useWayBack(LIBRARY);
  const draft = useDraft(`/lists/${stored.id}`, stored, ready);
  const { saved, change } = draft;
  const whole = useMemo(() => ready(saved), [saved]);
  const fixed = useFixedSlots(whole);
  const verdict = useMemo(() => verdictBeside(fixed, whole), [fixed, whole]);
  const news = (
    <>
      <SaveTrouble draft={draft} addCopy={addCopy} />
      <VerdictLine verdict={verdict} waivers={stored.waivers} />
    </>
  );
  return (
    <Page title={whole.list.name} back={back}>
      <Tabs />
      {here !== '/units' && <SaveTrouble draft={draft} addCopy={addCopy} />}
      {['/', '/units'].includes(here) && (
        <Warnings warnings={saved.warnings}>
          <Button onClick={() => change({ ...saved, warnings: [] })}>Got it</Button>
        </Warnings>
      )}
      {fixed.length > 0 && ['/', '/units'].includes(here) && (
        <p className="small">
          Leave out your fixed units ({series([...fixed])}). They are paid for, and count on the
          force chart. <RuleLink rule="STAR-14" />
        </p>
      )}
      <Switch>
        <Route path="/units">
          {saved.build ? (
            <BuildTab saved={saved} build={saved.build} onChange={change}>
              {news}
            </BuildTab>
          ) : (
            <>
              <QuickEditor list={saved.list} onChange={(list) => change({ ...saved, list })} />
              <div className="list-bar">
                <div className="list-bar-news">{news}</div>
                <p className="list-bar-totals" role="status">
                  <Total label="Army" points={totalPoints(whole.list)} limit={limitOf(whole)} />
                </p>
              </div>
            </>
          )}
        </Route>
        <Route path="/cards">
          <PrintableCards list={whole.list} />
        </Route>
        <Route path="/yaml">
          <YamlEditor id={stored.id} saved={whole} onChange={change} />
        </Route>
        <Route>
          <CheckTab saved={whole} verdict={verdict} waivers={stored.waivers} onChange={change} />
          <ListActions id={stored.id} saved={whole} onChange={change} />
        </Route>
      </Switch>
      <p className="faint small">
        {draft.trouble ? 'Not saved.' : draft.unsaved ? 'Saving…' : 'All changes saved.'}
      </p>
    </Page>
  );
}

export function ListPage({ id }: { id: string }): ReactElement {
  const [, go] = useLocation();
  const path = `/lists/${id}`;
  const query = useQuery({
    queryKey: [path],
    queryFn: () => call<StoredList>('GET', path),
    refetchInterval: ({ state }) => (state.data?.share ? POLL_EVERY : false),
  });
  const isGone = query.error instanceof Refusal && query.error.reason.code === 'not-found';
  const orphan = isGone && unsavedEdit<StoredList['saved']>(path)?.saved;
  if (orphan) {
    const rescue = async (): Promise<void> => {
      const rescued = await addToLibrary(orphan);
      forgetEdit(path);
      go(`~/lists/${rescued}`, { replace: true });
    };
    return (
      <Page title={orphan.list.name} back={LIBRARY}>
        <Notice tone="warn">
          This list is no longer in your library, but this device has changes that were not saved.
        </Notice>
        <TaskButton look="primary" work={rescue}>
          Save it as a new list
        </TaskButton>
      </Page>
    );
  }
  return (
    <Loaded query={query} page="Lists">
      {(stored) => <OwnList stored={stored} />}
    </Loaded>
  );
}
