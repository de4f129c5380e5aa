import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import type { Unit } from '../../../forces/army-list.ts';
import type { Book } from '../../../forces/catalogue/book.ts';
import type { Build } from '../../../forces/catalogue/build.ts';
import { builtList, differsFromBook } from '../../../forces/catalogue/built-list.ts';
import { counted } from '../../../forces/checks/wording.ts';
import { totalPoints } from '../../../forces/units.ts';
import { bookLimitsOf, limitOf, type SavedList } from '../../../games/saved-list.ts';
import { Refusal } from '../../../kernel/refusal.ts';
import { Button } from '../../shared/button.tsx';
import { Notice } from '../../shared/notice.tsx';
import { Loaded } from '../../shared/page.tsx';
import { TaskButton } from '../../shared/task-button.tsx';
import { Builder } from '../builder/builder.tsx';
import { useBook } from './use-book.ts';

interface BuildTabProps {
  saved: SavedList;
  build: Build;
  onChange(saved: SavedList): void;
  /** Kept in view beside the running total. */
  children: ReactNode;
}

function ByHand({ saved, onChange }: BuildTabProps): ReactElement {
  return (
    <TaskButton
      work={async () =>
        onChange({ ...saved, build: undefined, list: { ...saved.list, bookFaults: undefined } })
      }
      confirm={{
        title: 'Edit without the catalogue?',
        text: "The list keeps its units, but can no longer be built from the catalogue or checked against the book's limits.",
      }}
    >
      Edit it by hand
    </TaskButton>
  );
}

function FromBook(props: BuildTabProps & { book: Book }): ReactElement {
  const { saved, build, book, onChange, children } = props;
  const limits = bookLimitsOf(saved.rules);
  const rebuilt = (next: Build): SavedList => ({
    ...saved,
    build: next,
    list: builtList(saved.list, book, next, limits),
  });
  // What was built here needs no comparing, which would slow every tap.
  const [fresh, setFresh] = useState<{ book: Book; units: Unit[] }>();
  const isFresh = fresh?.book === book && fresh.units === saved.list.units;
  const isOutdated = useMemo(
    () => !isFresh && differsFromBook(saved.list, book, build),
    [isFresh, saved.list, book, build],
  );
  function change(next: Build): void {
    const changed = rebuilt(next);
    setFresh({ book, units: changed.list.units });
    onChange(changed);
  }
  if (isOutdated) {
    const [was, now] = [saved, rebuilt(build)].map(({ list }) =>
      counted(totalPoints(list), 'point'),
    );
    return (
      <>
        <Notice tone="warn">
          The {book.name} catalogue has changed since this list was saved. The list stays as it is
          until you update it.{' '}
          {was === now ? `It would still cost ${now}.` : `It costs ${was}, and would cost ${now}.`}
        </Notice>
        <Button look="primary" onClick={() => change(build)}>
          Update the list
        </Button>
        <ByHand {...props} />
      </>
    );
  }
  return (
    <Builder
      book={book}
      build={build}
      limits={limits}
      pointsLimit={limitOf(saved)}
      onChange={change}
    >
      {children}
    </Builder>
  );
}

export function BuildTab(props: BuildTabProps): ReactElement {
  const query = useBook(props.build.catalogueId);
  return (
    <>
      <Loaded query={query}>{(book) => <FromBook {...props} book={book} />}</Loaded>
      {query.error instanceof Refusal && <ByHand {...props} />}
    </>
  );
}
