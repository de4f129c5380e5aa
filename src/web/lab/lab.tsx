import './charts.css';
import './lab.css';
import { lazy, type ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { NotFound } from '../shared/page.tsx';
import { NewRun } from './new-run.tsx';
import { RunPage } from './run-page.tsx';
import { Runs } from './runs.tsx';

const ReplayPage = lazy(() => import('./replay-page.tsx'));

export default function Lab(): ReactElement {
  return (
    <Switch>
      <Route path="/" component={Runs} />
      <Route path="/new" component={NewRun} />
      <Route path="/:run">{({ run }) => <RunPage key={run} id={run} />}</Route>
      <Route path="/:run/:design/:game">{(game) => <ReplayPage {...game} />}</Route>
      <Route component={NotFound} />
    </Switch>
  );
}
