import { type ParsedSetup, termsOf } from '../../battle/lobby/founding.ts';
import { seatOf } from '../../battle/lobby/seats.ts';
import type { Battle } from '../../battle/state/battle.ts';
import type { BattleEvent } from '../../battle/state/events.ts';
import { asKnownTo } from '../../battle/state/papers.ts';
import { fieldOf, battle as game, REGISTRY } from '../../games/battle.ts';
import { type Dice, seededDice } from '../../kernel/dice.ts';
import type { Action } from '../../kernel/dispatch.ts';
import type { Entry } from '../../kernel/game.ts';
import { Match } from '../../kernel/match.ts';
import type { Prompt } from '../../kernel/prompt.ts';
import { must } from '../../kernel/refusal.ts';
import { BOT_ORGANISER } from '../simulator.ts';
import { BOTS } from './bots.ts';

export type BattleMatch = Match<Battle, BattleEvent, Battle>;

interface BotCommand {
  prompt: Prompt;
  action: Action;
}

/** A battle that is still going after so many game turns is given up. */
export const MAX_TURNS = 30;
/** Far more than any battle needs; one that goes round in circles is unfinished, not a hang. */
const MAX_COMMANDS = 100_000;

/** What the bot in the prompt's first seat does about it. */
export function botAction(battle: Battle, prompt: Prompt, whims: Dice): Action {
  const { id, bot = '' } = seatOf(battle, must(prompt.seats[0], 'seat'));
  const field = fieldOf(asKnownTo(battle, [id]));
  const answer = prompt.kind === 'ready' ? {} : must(BOTS[bot], 'bot').answer(field, prompt, whims);
  return { type: answer === undefined ? 'apply-default' : 'answer', prompt: prompt.id, answer };
}

/** A battle with a bot in every seat, played one command at a time through the kernel. */
export class Bout {
  match: BattleMatch;
  commands = 0;
  /** Every prompt but the one to be ready has two answers or more: the rest are never asked. */
  decisions = 0;
  private readonly dice: Dice;
  private readonly whims: Dice;

  constructor(setup: ParsedSetup | BattleEvent, seed: string) {
    const founding = 'type' in setup ? setup : termsOf(REGISTRY, setup, BOT_ORGANISER, false);
    this.match = Match.reopen(game, [founding], [game.firstFrame]);
    this.dice = seededDice(seed);
    this.whims = seededDice(seed, 'bots');
  }

  get isOutOfTurns(): boolean {
    return this.match.state.turn > MAX_TURNS;
  }

  /** What a bot does next. Nothing, once the battle is over or has been given up. */
  think(): BotCommand | undefined {
    if (this.isOutOfTurns || this.commands >= MAX_COMMANDS) return undefined;
    const prompt = this.match.firstPrompt();
    return prompt && { prompt, action: botAction(this.match.state, prompt, this.whims) };
  }

  obey({ prompt, action }: BotCommand): Entry<BattleEvent>[] {
    const viewer = { seats: prompt.seats, organiser: false, seesSecrets: false };
    this.commands++;
    if (prompt.kind !== 'ready') this.decisions++;
    return this.match.run(action, { person: null, viewer, byHost: true, dice: this.dice, now: 0 });
  }

  step(): Entry<BattleEvent>[] | undefined {
    const command = this.think();
    return command && this.obey(command);
  }

  playOut(): Battle {
    while (this.step());
    return this.match.state;
  }
}
