import type { Bot } from './bot.ts';
import { random } from './random.ts';
import { rush } from './rush.ts';
import { sneak } from './sneak.ts';
import { tactician } from './tactician/tactician.ts';

/** By the ids that seats and `warclerk simulate` know them by. */
export const BOTS: Record<string, Bot> = { tactician, random, rush, sneak };

/** It plays wherever nobody has chosen another. */
export const USUAL_BOT = 'tactician';
