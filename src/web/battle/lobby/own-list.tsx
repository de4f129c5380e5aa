import { ScrollText } from 'lucide-react';
import { lazy, type ReactElement, Suspense } from 'react';
import { muster } from '../../../battle/lobby/muster.ts';
import type { ArmyList } from '../../../forces/army-list.ts';
import { Loading } from '../../shared/page.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';

const ListPicker = lazy(() => import('../../lists/list-picker.tsx'));

/** A list that cannot be fielded is refused here, where it can be put right. */
export function OwnList({ onPick }: { onPick(list: ArmyList): unknown }): ReactElement {
  const label = (
    <>
      <ScrollText /> Own list
    </>
  );
  return (
    <SheetButton label={label} title="Choose a list">
      {(close) => (
        <Suspense fallback={<Loading />}>
          <ListPicker
            onPick={async (list) => {
              muster([{ side: 0, list }]);
              await onPick(list);
              close();
            }}
          />
        </Suspense>
      )}
    </SheetButton>
  );
}
