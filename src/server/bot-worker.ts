import { fightOut } from '../bots/battle/fight.ts';
import { MINDS } from '../bots/minds.ts';
import { seededDice } from '../kernel/dice.ts';
import type { Action } from '../kernel/dispatch.ts';
import { must } from '../kernel/refusal.ts';

export interface Puzzle {
  ruleSet: string;
  /** A seat's `view` and its `prompt`, as JSON: the cheapest copy of a state that changes in place. */
  known: string;
}

export function think({ ruleSet, known, seed }: Puzzle & { seed: string }): Action[] {
  const { view, prompt } = JSON.parse(known);
  return must(MINDS[ruleSet], 'bots')(view as never, prompt, seededDice(seed, 'bots'));
}

/** From a battle's first commit to how it was fought, both as JSON. */
export function fight({ founding, seed }: { founding: string; seed: string }): string {
  return JSON.stringify(fightOut(JSON.parse(founding), seed));
}
