import { type ReactElement, type ReactNode, useId, useMemo } from 'react';
import { type Play, type Settlement, settled } from '../../../battle/companion/notebook.ts';
import { storyOf } from '../../../battle/companion/story.ts';
import { matchAfter, playsIn } from '../../../kernel/trust.ts';
import { Button } from '../../shared/button.tsx';
import { RuleLink } from '../../shared/notice.tsx';
import { CLERK } from './keeper.ts';
import { Entry } from './log.tsx';
import { useCompanion } from './use-companion.ts';

interface AccountProps {
  title: string;
  /** What came before the plays. */
  journal: Play[];
  plays: Play[];
}

export function Account({ title, journal, plays }: AccountProps): ReactElement | null {
  const story = useMemo(() => {
    const whole = [...journal, ...plays];
    const own = playsIn(CLERK.game, whole).filter((play) => plays.includes(play));
    const asked = matchAfter(CLERK.game, journal).state.choice ?? undefined;
    return storyOf(matchAfter(CLERK.game, whole).state, own, asked);
  }, [journal, plays]);
  if (story.length === 0) return null;
  return (
    <section className="card" aria-label={title}>
      <h3>{title}</h3>
      {[...story.entries()].map(([place, told]) => (
        <Entry key={place} told={told} />
      ))}
    </section>
  );
}

/** It cannot be closed without a choice, so that no entry goes unseen. */
export function Reckoning({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactElement {
  const titleId = useId();
  return (
    <dialog
      ref={(dialog) => {
        if (dialog && !dialog.open) dialog.showModal();
      }}
      className="sheet"
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => currentTarget.showModal()}
    >
      <div className="stack tight">
        <h2 id={titleId}>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}

/** CLUB-14. */
export function Clash(): ReactElement {
  const { book, keeper, abandon } = useCompanion();
  const { why, theirs = [] } = book.clash ?? {};
  const isRival = playsIn(CLERK.game, [...book.journal.slice(0, 1), ...theirs]).length > 0;
  const ways = useMemo(() => {
    const labels: [Settlement, string][] = [
      ['both', isRival ? 'Keep both' : 'Send them again'],
      ['theirs', isRival ? "Keep only the other phone's" : 'Throw them away'],
      ['mine', "Keep only this phone's"],
    ];
    return labels.map(([how, label]) => ({ label, next: settled(CLERK, book, how) }));
  }, [book, isRival]);
  return (
    <Reckoning title={isRival ? 'The phones disagree' : 'The club refused an entry'}>
      <p>
        {isRival ? 'Each made entries without knowing of the other’s. Which are true?' : why}{' '}
        <RuleLink rule="CLUB-14" />
      </p>
      <Account title="On the other phone" journal={book.journal} plays={theirs} />
      <Account title="On this phone" journal={book.journal} plays={book.notes} />
      {isRival && !ways[0]?.next && (
        <p className="faint small">
          They cannot both stand: they are the same thing twice, or one rules out the other.
        </p>
      )}
      {ways.map(
        ({ label, next }) =>
          next && (
            <Button
              key={label}
              onClick={() => {
                abandon();
                keeper.write(next);
              }}
            >
              {label}
            </Button>
          ),
      )}
    </Reckoning>
  );
}
