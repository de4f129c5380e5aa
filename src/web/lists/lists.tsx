import { type ReactElement, useState } from 'react';
import { Route, Switch, useSearchParams } from 'wouter';
import { DataPage } from './data/data-page.tsx';
import { FixedSlots, fixedSlotsIn } from './fixed-slots.ts';
import { Library } from './library/library.tsx';
import { ListPage } from './library/list-page.tsx';
import { SharedListPage } from './library/shared-list.tsx';
import { SentFrom } from './way-back.ts';
import './lists.css';

export default function Lists(): ReactElement {
  const [wish] = useState(useSearchParams()[0]);
  const [slots] = useState(() => fixedSlotsIn(wish));
  return (
    <SentFrom value={wish.get('from')}>
      <FixedSlots value={slots}>
        <Switch>
          <Route path="/" component={Library} />
          <Route path="/data" component={DataPage} />
          <Route path="/shared/:link" component={SharedListPage} />
          <Route path="/:id" nest>
            {({ id }) => <ListPage key={id} id={id} />}
          </Route>
        </Switch>
      </FixedSlots>
    </SentFrom>
  );
}
