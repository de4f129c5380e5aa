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
    const { viewer, prompt } = seatedAt(rehearsal.match, next);
    const answer = simulation.answer(rehearsal.view(viewer), prompt, whims);
    rehearsal.run({ type: 'answer', prompt: prompt.id, answer }, { person: null, viewer, dice });
    if (simulation.isDecision(prompt)) decisions++;
    watch?.(rehearsal);
  }
  const { state } = rehearsal.match;
  return { decisions, ...(game.summary(state).finished && { winners: simulation.winners(state) }) };
}
