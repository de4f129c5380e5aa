import { ORGANISER, type Person, SPECTATOR, type Viewer } from '../kernel/audience.ts';
import { type Dice, seededDice } from '../kernel/dice.ts';
import type { Action } from '../kernel/dispatch.ts';
import type { Game } from '../kernel/game.ts';
import type { Match } from '../kernel/match.ts';
import type { GameEvent } from '../kernel/play.ts';
import type { Prompt } from '../kernel/prompt.ts';
import { must } from '../kernel/refusal.ts';
import { Rehearsal } from '../kernel/rehearsal.ts';

/** How bots play one rule set from start to finish. */
export interface Simulation<State = unknown, View = unknown> {
  game: Game<State, GameEvent, View>;
  /** How its battles are settled, in words for whoever reads the results. */
  method: string;
  players: { least: number; usual: number; most: number };
  setup(players: number, seed: string): unknown;
  /** What an organiser does to seat the players and start. */
  opening(players: number): Action[];
  /** What a bot does unasked before it answers a prompt, which must leave that prompt open. */
  unprompted?(view: View, prompt: Prompt, dice: Dice): Action[];
  /** With no answer, the prompt's default is applied. */
  answer(view: View, prompt: Prompt, dice: Dice): unknown;
  /** Whether the prompt has two or more answers. */
  isDecision(prompt: Prompt): boolean;
  /** Those in first place, counted from 0 in the order in which they were seated. */
  winners(state: State): number[];
}

export interface Outcome {
  /** Left out if the game did not finish. */
  winners?: number[];
  decisions: number;
}

export const BOT_ORGANISER: Person = { id: 'simulator', name: 'The simulator' };

/** Far more than any game needs; a game that goes round in circles is unfinished, not a hang. */
const MAX_ANSWERS = 1_000_000;

/** An open prompt as the first seat that may answer it sees it, options included. */
export function seatedAt(match: Match, { id, seats }: Prompt): { viewer: Viewer; prompt: Prompt } {
  const seat = must(seats[0], 'seat');
  const viewer = { ...SPECTATOR, seats: [seat], organiser: seat === ORGANISER };
  const prompt = match.prompts(viewer).find((open) => open.id === id);
  return { viewer, prompt: must(prompt, 'prompt') };
}

/** A bot deals with one prompt, rolling `whims` for its own choices. Returns the prompt as it saw it. */
export function playPrompt<State, View>(
  simulation: Simulation<State, View>,
  rehearsal: Rehearsal<State, View>,
  open: Prompt,
  dice: Dice,
  whims: Dice,
): Prompt {
  const { viewer, prompt } = seatedAt(rehearsal.match, open);
  const view = rehearsal.view(viewer);
  const asBot = { person: null, viewer, dice };
  for (const action of simulation.unprompted?.(view, prompt, whims) ?? []) {
    rehearsal.run(action, asBot);
  }
  const answer = simulation.answer(view, prompt, whims);
  if (answer === undefined) {
    const organiser = { ...asBot, viewer: { ...viewer, organiser: true } };
    rehearsal.run({ type: 'apply-default', prompt: prompt.id }, organiser);
  } else {
    rehearsal.run({ type: 'answer', prompt: prompt.id, answer }, asBot);
  }
  return prompt;
}

/** Plays one game. `watch` is shown it after each answer. */
export function playOut<State, View>(
  simulation: Simulation<State, View>,
  players: number,
  seed: string,
  watch?: (rehearsal: Rehearsal<State, View>) => void,
): Outcome {
  const { game } = simulation;
  const rehearsal = new Rehearsal(game, simulation.setup(players, seed), BOT_ORGANISER);
  const [dice, whims] = [seededDice(seed), seededDice(seed, 'bots')];
  for (const action of simulation.opening(players)) {
    rehearsal.run(action, { person: BOT_ORGANISER, dice });
  }
  let decisions = 0;
  for (let answers = 0; answers < MAX_ANSWERS; answers++) {
    const next = rehearsal.match.openPrompts().find(({ answered }) => !answered);
    if (!next) break;
    if (simulation.isDecision(playPrompt(simulation, rehearsal, next, dice, whims))) decisions++;
    watch?.(rehearsal);
  }
  const { state } = rehearsal.match;
  return { decisions, ...(game.summary(state).finished && { winners: simulation.winners(state) }) };
}
