import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { ScenarioPage } from './editor/scenario-page.tsx';
import { Library } from './library.tsx';
import './scenarios.css';

export default function Scenarios(): ReactElement {
  return (
    <Switch>
      <Route path="/" component={Library} />
      <Route path="/:id" nest>
        {({ id }) => <ScenarioPage key={id} id={id} />}
      </Route>
    </Switch>
  );
}
