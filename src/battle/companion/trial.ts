import type { Circumstances } from '../../kernel/circumstances.ts';
import { type Dice, diceByPurpose } from '../../kernel/dice.ts';
import type { Action } from '../../kernel/dispatch.ts';
import { Match } from '../../kernel/match.ts';
import { must } from '../../kernel/refusal.ts';
import { type TypedDice, type TypedDie, typedDice } from '../../kernel/typed-dice.ts';
import type { Battle } from '../state/battle.ts';
import type { BattleEvent, Roll } from '../state/events.ts';

/** An action that has been begun, with the dice that have been given for it so far. */
export interface Attempt {
  match: Match<Battle, BattleEvent>;
  circumstances: Omit<Circumstances, 'dice'>;
  action: Action;
  dice: TypedDice;
}

/** The dice to roll next, which are alike. */
export interface Handful {
  purpose: string;
  sides: number;
  count: number;
  /** What the log will say of them, if anything. */
  roll?: Pick<Roll, 'unit' | 'side' | 'what' | 'needed' | 'rule' | 'why'>;
}

export interface Trial {
  /** What follows from the dice that have been given, and the battle as it is after that. */
  events: BattleEvent[];
  battle: Battle;
  wanted?: Handful;
}

/** Thrown to end a run that has found what it came for. */
const ENOUGH = Symbol('enough');

/** Runs the action on a copy. Dice that have not been given are made up, and `onGuess` is told. */
function rehearse(
  { match, circumstances, action, dice: given }: Attempt,
  onEvent: (event: BattleEvent) => void,
  onGuess?: (purpose: string, sides: number, face: number) => void,
  guesses = diceByPurpose('trial'),
): void {
  const dice = typedDice(given, {
    roll(purpose, sides) {
      const face = guesses.roll(purpose, sides);
      onGuess?.(purpose, sides, face);
      return face;
    },
  });
  const game = {
    ...match.game,
    apply(battle: Battle, event: BattleEvent): void {
      onEvent(event);
      match.game.apply(battle, event);
    },
  };
  try {
    Match.resume(game, structuredClone(match.state), [], match.frames).run(action, {
      ...circumstances,
      dice,
    });
  } catch (thrown) {
    if (thrown !== ENOUGH) throw thrown;
  }
}

/** Finds out which dice an action wants next, by running the rules until they are shown. */
export function tryOut(attempt: Attempt): Trial {
  const events: BattleEvent[] = [];
  let wanted: Handful | undefined;
  rehearse(
    attempt,
    (event) => {
      if (!wanted) {
        events.push(event);
        return;
      }
      if (event.type === 'rolled') wanted.roll = event;
      throw ENOUGH;
    },
    (purpose, sides) => {
      wanted ??= { purpose, sides, count: 0 };
      if (purpose === wanted.purpose && sides === wanted.sides) wanted.count++;
    },
  );
  const { game, state } = attempt.match;
  return { events, battle: Match.resume(game, structuredClone(state), events, []).state, wanted };
}

export function withDice(dice: TypedDice, purpose: string, more: readonly TypedDie[]): TypedDice {
  return { ...dice, [purpose]: [...(dice[purpose] ?? []), ...more] };
}

/** The attempt's dice, with all that it still wants rolled by `spare`. */
export function withTheRest(attempt: Attempt, spare: Dice): TypedDice {
  let { dice } = attempt;
  const note = (purpose: string, _sides: number, face: number): void => {
    dice = withDice(dice, purpose, [face]);
  };
  rehearse(attempt, () => {}, note, spare);
  return dice;
}

/** Stand-ins for a handful of which so many passed. */
export function passing({ count, roll }: Handful, passes: number): TypedDie[] {
  const needed = must(roll?.needed, 'score needed');
  return Array.from({ length: count }, (_, at) => ({ like: at < passes ? needed : needed - 1 }));
}

/**
 * Whether it is enough to know how many pass. It is not if a 6 rends or a 1 overheats, say, which is
 * found by playing on from the best and the worst faces that could stand for the same count.
 */
export function isCountEnough(attempt: Attempt, { purpose, sides, count, roll }: Handful): boolean {
  const { needed = 0 } = roll ?? {};
  if (sides !== 6 || needed < 2 || needed > 6 || purpose.endsWith(' again')) return false;
  function storyOf(pass: number, fail: number, passes: number): string {
    const faces = Array.from({ length: count }, (_, at) => ({ like: at < passes ? pass : fail }));
    const events: BattleEvent[] = [];
    rehearse({ ...attempt, dice: withDice(attempt.dice, purpose, faces) }, (event) =>
      events.push(event),
    );
    return JSON.stringify(events);
  }
  return [0, count].every(
    (passes) => storyOf(needed, needed - 1, passes) === storyOf(6, 1, passes),
  );
}
