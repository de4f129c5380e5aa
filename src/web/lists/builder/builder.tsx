import { Check, Plus, Undo2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import type { Book } from '../../../forces/catalogue/book.ts';
import type { BookLimits } from '../../../forces/catalogue/book-limits.ts';
import type { Build } from '../../../forces/catalogue/build.ts';
import {
  addUnit,
  duplicateUnit,
  removePick,
  setCount,
  splitOff,
} from '../../../forces/catalogue/edits.ts';
import { evaluate, type UnitView } from '../../../forces/catalogue/evaluate.ts';
import { Refusal } from '../../../kernel/refusal.ts';
import { Button } from '../../shared/button.tsx';
import { ErrorNotice } from '../../shared/notice.tsx';
import { Total } from '../total.tsx';
import { BookNotes } from './book-notes.tsx';
import { Faults } from './faults.tsx';
import type { Edits } from './options.tsx';
import { UnitList } from './unit-list.tsx';
import { UnitPanel } from './unit-panel.tsx';
import { UnitPicker } from './unit-picker.tsx';
import './builder.css';

interface BuilderProps {
  book: Book;
  build: Build;
  limits: BookLimits;
  pointsLimit: number;
  onChange(build: Build): void;
  /** Kept in view beside the running total: the place for a live verdict. */
  children?: ReactNode;
}

export function Builder({
  book,
  build,
  limits,
  pointsLimit,
  onChange,
  children,
}: BuilderProps): ReactElement {
  const army = useMemo(() => evaluate(book, build, limits), [book, build, limits]);
  const [openId, setOpenId] = useState<number>();
  const [lastOpenId, setLastOpenId] = useState<number>();
  const [picking, setPicking] = useState(false);
  const [removed, setRemoved] = useState<{ name: string; before: Build }>();
  const [refusal, setRefusal] = useState<Refusal>();
  const unit = army.units.find(({ id }) => id === openId);

  const change = (edit: () => Build): void => {
    setRemoved(undefined);
    setRefusal(undefined);
    try {
      onChange(edit());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefusal(error);
    }
  };
  const edits: Edits = {
    setCount: (place, count) => change(() => setCount(book, build, place, count, limits)),
    splitOff: (id) => change(() => splitOff(book, build, id)),
    remove: (id) => change(() => removePick(build, id)),
  };
  const addAndOpen = (edit: () => Build): void => {
    change(edit);
    setPicking(false);
    setOpenId(build.nextId);
  };
  const close = (): void => {
    setLastOpenId(openId);
    setOpenId(undefined);
  };
  const remove = ({ id, name }: UnitView): void => {
    edits.remove(id);
    setRemoved({ name, before: build });
    close();
  };

  return (
    <div className="builder">
      <div className={`builder-panes ${unit ? 'open' : ''}`}>
        <div className="builder-army stack">
          <Faults faults={army.armyFaults} onRemove={edits.remove} />
          <UnitList
            units={army.units}
            openId={unit?.id}
            focusId={unit ? undefined : lastOpenId}
            onOpen={setOpenId}
          />
          <BookNotes book={book} />
        </div>
        {unit && (
          <UnitPanel
            key={unit.id}
            unit={unit}
            edits={edits}
            onBack={close}
            onCopy={() => addAndOpen(() => duplicateUnit(book, build, unit.id))}
            onRemove={() => remove(unit)}
          />
        )}
      </div>
      <div className="list-bar">
        {/* Down here, so that a fault coming or going never moves the button under a thumb. */}
        <div className="list-bar-news">
          <ErrorNotice error={refusal} />
          {unit && <Faults faults={unit.faults} onRemove={edits.remove} />}
          {removed && (
            <p className="row spread nowrap" role="status">
              Removed {removed.name}.
              <Button look="quiet" onClick={() => change(() => removed.before)}>
                <Undo2 /> Undo
              </Button>
            </p>
          )}
          {children}
        </div>
        <div className="list-bar-totals">
          <p className="row nowrap grow" role="status">
            {unit && <Total label="Unit" points={unit.points} />}
            <Total label="Army" points={army.points} limit={unit ? undefined : pointsLimit} />
          </p>
          {unit ? (
            <Button look="primary" className="screen-only" onClick={close}>
              <Check /> Done
            </Button>
          ) : (
            <Button look="primary" className="screen-only" onClick={() => setPicking(true)}>
              <Plus /> Add a unit
            </Button>
          )}
        </div>
      </div>
      {picking && (
        <UnitPicker
          book={book}
          build={build}
          limits={limits}
          onPick={(key) => addAndOpen(() => addUnit(book, build, key, limits))}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
