import './companion.css';
import { useQuery } from '@tanstack/react-query';
import { lazy, type ReactElement, useState, useSyncExternalStore } from 'react';
import { Route, Switch } from 'wouter';
import { Button } from '../../shared/button.tsx';
import { useLive } from '../../shared/live.ts';
import { ErrorNotice } from '../../shared/notice.tsx';
import { Loading, Page } from '../../shared/page.tsx';
import { Keeper, type Keeping } from './keeper.ts';
import { useOffline } from './offline.ts';
import { Room } from './room.tsx';
import { unsentOf } from './shelf.ts';
import { CompanionContext, useNotebook } from './use-companion.ts';

const MissionSheet = lazy(() => import('./mission-sheet.tsx'));

const TRY_AGAIN_AFTER = 3000;

function Pages({ keeper, keeping }: { keeper: Keeper; keeping: Keeping }): ReactElement {
  const companion = useNotebook(keeper, keeping);
  const isWaiting = keeping.trouble !== undefined && unsentOf(companion.book).length > 0;
  useOffline(isWaiting, keeping.isUnsaved ?? false);
  return (
    <CompanionContext value={companion}>
      <Switch>
        <Route path="/sheet" component={MissionSheet} />
        <Route component={Room} />
      </Switch>
    </CompanionContext>
  );
}

function Opened({ id }: { id: string }): ReactElement {
  const [keeper] = useState(() => Keeper.of(id));
  const keeping = useSyncExternalStore(keeper.subscribe, keeper.read);
  useLive(id);
  // A query only so that it is run again whenever the club says that something has happened.
  useQuery({
    queryKey: [`${keeper.path}/journal`],
    queryFn: () => keeper.sync().then(() => null),
    refetchInterval: keeping.trouble ? TRY_AGAIN_AFTER : false,
  });
  if (keeping.kept) return <Pages keeper={keeper} keeping={keeping} />;
  if (!keeping.trouble) return <Loading />;
  return (
    <Page title="This battle cannot be opened" back={['~/', 'Home']}>
      <ErrorNotice error={keeping.trouble} />
      <Button onClick={() => keeper.sync()}>Try again</Button>
    </Page>
  );
}

/** It stands outside the other games' pages, since it must open with no word from the club. */
export default function CompanionPage({ params }: { params: { id: string } }): ReactElement {
  return <Opened key={params.id} id={params.id} />;
}
