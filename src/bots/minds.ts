import type { Battle } from '../battle/state/battle.ts';
import type { Dice } from '../kernel/dice.ts';
import type { Action } from '../kernel/dispatch.ts';
import type { Prompt } from '../kernel/prompt.ts';
import { botAction } from './battle/bout.ts';

/** What a bot does about a prompt, knowing only its seat's view. The last action answers it. */
type Mind = (view: never, prompt: Prompt, whims: Dice) => Action[];

/** The bots of live games, by their rule set's id. */
export const MINDS: Record<string, Mind> = {
  battle: (battle: Battle, prompt, whims) => [botAction(battle, prompt, whims)],
};
