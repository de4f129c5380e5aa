import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ArmyList } from '../../../forces/army-list.ts';
import { Button } from '../../shared/button.tsx';
import { UnitCards } from '../cards/unit-cards.tsx';

/** Printing a page that has these prints them alone. */
export function PrintableCards({ list }: { list: ArmyList }): ReactElement {
  return (
    <div className="stack list-cards">
      <p className="screen-only">
        <Button onClick={() => print()}>
          <Printer /> Print cards
        </Button>
      </p>
      <UnitCards list={list} />
    </div>
  );
}
