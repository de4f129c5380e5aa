import type { Bot } from './bot.ts';
import { random } from './random.ts';
import { rush } from './rush.ts';
import { sneak } from './sneak.ts';

/** By the ids that seats and `warclerk simulate` know them by. */
export const BOTS: Record<string, Bot> = { random, rush, sneak };
