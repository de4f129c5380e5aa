import { useState } from 'react';
import { asEverySeat, pagesOf, withEntry } from '../../../battle/companion/notebook.ts';
import {
  type Attempt,
  type Handful,
  type Trial,
  tryOut,
  withTheRest,
} from '../../../battle/companion/trial.ts';
import type { Dice } from '../../../kernel/dice.ts';
import type { Action } from '../../../kernel/dispatch.ts';
import { Refusal, refuse } from '../../../kernel/refusal.ts';
import { matchAfter } from '../../../kernel/trust.ts';
import type { TypedDice } from '../../../kernel/typed-dice.ts';
import { useKept } from '../../shared/kept.ts';
import { CLERK, type Keeper } from './keeper.ts';

export const PHONE_DICE: Dice = {
  roll(_purpose, sides) {
    const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
    return 1 + Math.floor((random / 2 ** 32) * sides);
  },
};

/** An entry that is waiting for dice. */
export interface Rolling extends Trial {
  attempt: Attempt;
  wanted: Handful;
  /** The dice as they were before each handful that has been given. */
  earlier: TypedDice[];
}

export interface Entering {
  /** Says whether the rules took it, or are waiting only for its dice. */
  enter(action: Action): boolean;
  undo(plays?: number): void;
  error: Error | undefined;
  rolling: Rolling | undefined;
  /** Goes on with all the dice so far. The phone may roll `theRest`. */
  roll(dice: TypedDice, theRest?: boolean): void;
  /** Takes back the last handful. */
  unroll(): void;
  abandon(): void;
  phoneRolls: boolean;
  setPhoneRolls(rolls: boolean): void;
}

/** Runs each entry on this phone, gathering its dice, before it goes in the notebook. */
export function useEntering(keeper: Keeper): Entering {
  const [phoneRolls = false, setPhoneRolls] = useKept<boolean>('phone-rolls');
  const [rolling, setRolling] = useState<Rolling>();
  const [error, setError] = useState<Error>();

  function tried(work: () => void): boolean {
    setError(undefined);
    setRolling(undefined);
    try {
      if (!keeper.read().kept?.mayEnter) refuse('forbidden', 'That is for the players to do.');
      work();
      return true;
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) reportError(thrown);
      setError(thrown as Error);
      return false;
    }
  }

  function pursue(action: Action, given: TypedDice, earlier: TypedDice[], all: boolean): boolean {
    return tried(() => {
      const { book } = keeper;
      const match = matchAfter(CLERK.game, pagesOf(book));
      const attempt = { match, circumstances: asEverySeat(match.state), action, dice: given };
      const trial = all ? undefined : tryOut(attempt);
      if (trial?.wanted) setRolling({ ...trial, wanted: trial.wanted, attempt, earlier });
      else keeper.write(withEntry(CLERK, book, action, withTheRest(attempt, PHONE_DICE)));
    });
  }

  return {
    enter: (action) => pursue(action, {}, [], phoneRolls),
    undo(plays = 1) {
      tried(() => keeper.write(withEntry(CLERK, keeper.book, { type: 'undo', plays })));
    },
    error,
    rolling,
    roll(dice, theRest = false) {
      if (!rolling) return;
      const { attempt, earlier } = rolling;
      pursue(attempt.action, dice, [...earlier, attempt.dice], theRest);
    },
    unroll() {
      if (!rolling) return;
      const { attempt, earlier } = rolling;
      pursue(attempt.action, earlier.at(-1) ?? {}, earlier.slice(0, -1), false);
    },
    abandon: () => setRolling(undefined),
    phoneRolls,
    setPhoneRolls,
  };
}
