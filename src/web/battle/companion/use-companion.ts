import { createContext, use, useMemo } from 'react';
import { type Notebook, pagesOf } from '../../../battle/companion/notebook.ts';
import { storyOf, type Told } from '../../../battle/companion/story.ts';
import type { Field } from '../../../battle/field.ts';
import type { Act, Deploy } from '../../../battle/state/acts.ts';
import type { Battle } from '../../../battle/state/battle.ts';
import type { Chosen } from '../../../battle/state/choice.ts';
import type { BattleEvent } from '../../../battle/state/events.ts';
import { fieldOf } from '../../../games/battle.ts';
import type { Match } from '../../../kernel/match.ts';
import { must } from '../../../kernel/refusal.ts';
import { matchAfter, playsIn, standingAmong } from '../../../kernel/trust.ts';
import { CLERK, type Keeper, type Keeping } from './keeper.ts';
import { type Entering, useEntering } from './use-entering.ts';

export interface Companion extends Entering, Omit<Keeping, 'kept'> {
  keeper: Keeper;
  book: Notebook;
  mayEnter: boolean;
  match: Match<Battle, BattleEvent>;
  battle: Battle;
  field: Field;
  /** The entries that stand, oldest first. */
  story: Told[];
  /** The turns are being played, nothing is being asked, and this phone has a say. */
  isFree: boolean;
  /** Answers whatever is open: a question, deployment or the phase. */
  answer(answer: Chosen | Act | Deploy): boolean;
}

export const CompanionContext = createContext<Companion | null>(null);

export function useCompanion(): Companion {
  return must(use(CompanionContext), 'companion');
}

export function useNotebook(keeper: Keeper, { kept, ...keeping }: Keeping): Companion {
  const { book, mayEnter } = must(kept, 'notebook');
  const entering = useEntering(keeper);
  const read = useMemo(() => {
    const pages = pagesOf(book);
    const match = matchAfter(CLERK.game, pages);
    const battle = match.state;
    const story = storyOf(battle, standingAmong(playsIn(CLERK.game, pages)));
    return { match, battle, field: fieldOf(battle), story };
  }, [book]);
  const { match, battle } = read;
  return {
    ...entering,
    ...keeping,
    ...read,
    keeper,
    book,
    mayEnter,
    isFree: mayEnter && battle.stage === 'playing' && !battle.choice,
    answer(answer) {
      const unit = typeof answer === 'object' && 'unit' in answer && battle.units[answer.unit];
      const seat = unit ? unit.seat : undefined;
      const prompt = match.openPrompts()[0]?.id ?? 'none';
      return entering.enter({ type: 'answer', prompt, answer, ...(seat && { seat }) });
    },
  };
}
