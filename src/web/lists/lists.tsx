import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { DataPage } from './data/data-page.tsx';
import { Library } from './library/library.tsx';
import { ListPage } from './library/list-page.tsx';
import { SharedListPage } from './library/shared-list.tsx';
import './lists.css';

export default function Lists(): ReactElement {
  return (
    <Switch>
      <Route path="/" component={Library} />
      <Route path="/data" component={DataPage} />
      <Route path="/shared/:link" component={SharedListPage} />
      <Route path="/:id" nest>
        {({ id }) => <ListPage key={id} id={id} />}
      </Route>
    </Switch>
  );
}
