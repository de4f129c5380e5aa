import { ChevronLeft } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { ArmyList } from '../../forces/army-list.ts';
import { counted } from '../../forces/checks/wording.ts';
import { emptyList, finished } from '../../forces/edit-list.ts';
import type { ImportedList } from '../../forces/import/import-list.ts';
import { totalPoints } from '../../forces/units.ts';
import { toSave } from '../../games/saved-list.ts';
import type { ListSummary, StoredList } from '../../store/lists.ts';
import { call, useGet, useTask } from '../shared/api.ts';
import { Button } from '../shared/button.tsx';
import { TextField } from '../shared/fields.tsx';
import { keep, useKept } from '../shared/kept.ts';
import { ErrorNotice } from '../shared/notice.tsx';
import { QuickEditor } from './editor/quick-editor.tsx';
import { addToLibrary } from './library/library-api.ts';
import { ListEntry } from './library/list-entry.tsx';
import { Sources } from './sources.tsx';
import { Warnings } from './warnings.tsx';

interface Candidate extends ImportedList {
  /** Not yet in the library, where it goes when it is used. */
  isNew: boolean;
}

interface ListPickerProps {
  /** If it fails, the picker says why and keeps the list. */
  onPick(list: ArmyList): unknown;
  /** How the list stands for what it is wanted for. */
  check?(list: ArmyList, change: (list: ArmyList) => void): ReactNode;
}

const CANDIDATE = 'picked-list';

function FromLibrary({ onChoose }: { onChoose(candidate: Candidate): void }): ReactElement | null {
  const { data: lists = [] } = useGet<ListSummary[]>('/lists');
  const open = useTask(async (id: string) => {
    const { list, warnings } = (await call<StoredList>('GET', `/lists/${id}`)).saved;
    onChoose({ list, warnings, isNew: false });
  });
  if (lists.length === 0) return null;
  return (
    <section className="stack tight">
      <h3 className="eyebrow">From your library</h3>
      <ErrorNotice error={open.error} />
      {lists.map((list) => (
        <button
          key={list.id}
          type="button"
          className="entry card list-entry"
          onClick={() => open.run(list.id)}
        >
          <ListEntry {...list} />
        </button>
      ))}
    </section>
  );
}

interface ReviewProps extends ListPickerProps {
  candidate: Candidate;
  onChange(candidate: Candidate | undefined): void;
}

function Review({ candidate, onChange, onPick, check }: ReviewProps): ReactElement {
  const { list, warnings, isNew } = candidate;
  const [wasKept, setWasKept] = useState(!isNew);
  const whole = finished(list);
  const change = (changed: ArmyList): void => onChange({ ...candidate, list: changed });
  const use = useTask(async (saving: boolean) => {
    if (saving) await addToLibrary(toSave(whole));
    setWasKept(true);
    await onPick(whole);
    keep(CANDIDATE, undefined);
  });
  return (
    <div className="stack">
      <Button look="quiet" className="back" onClick={() => onChange(undefined)}>
        <ChevronLeft /> {isNew ? 'Discard and choose another' : 'Choose another'}
      </Button>
      <Warnings warnings={warnings} />
      <TextField
        label="List name"
        value={list.name}
        maxLength={200}
        onChange={(name) => change({ ...list, name })}
      />
      {whole.units.length > 0 &&
        check?.(whole, ({ leader, specialists, answers }) =>
          change({ ...list, leader, specialists, answers }),
        )}
      <QuickEditor list={list} onChange={change} />
      <p className="faint small">
        {isNew ? 'It is also saved in your library.' : 'Changes here are for this entry only.'}
      </p>
      <div className="list-bar">
        {use.error && (
          <div className="stack tight list-bar-news">
            <ErrorNotice error={use.error} />
            {!wasKept && <Button onClick={() => use.run(false)}>Use it without saving</Button>}
          </div>
        )}
        <div className="list-bar-totals">
          <p className="grow" role="status">
            {counted(totalPoints(whole), 'point')}, {counted(whole.units.length, 'unit')}
          </p>
          <Button
            look="primary"
            disabled={use.busy || whole.units.length === 0}
            onClick={() => use.run(!wasKept)}
          >
            Use this list
          </Button>
        </div>
      </div>
    </div>
  );
}

/** Takes a list from anywhere, shows what was read, and lets the player put it right before using it. */
export default function ListPicker(props: ListPickerProps): ReactElement {
  const [candidate, setCandidate] = useKept<Candidate>(CANDIDATE);
  if (candidate) return <Review candidate={candidate} onChange={setCandidate} {...props} />;
  return (
    <div className="stack">
      <Sources
        onRead={(read, isSample) => setCandidate({ ...read, isNew: !isSample })}
        onType={() => setCandidate({ list: emptyList('My list'), warnings: [], isNew: true })}
      />
      <FromLibrary onChoose={setCandidate} />
    </div>
  );
}
