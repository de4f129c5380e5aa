import { z } from 'zod';
import { holdsAny, type SeatId, SPECTATOR, type Viewer } from './audience.ts';
import type { Circumstances, Credit } from './circumstances.ts';
import { compiled } from './compiled.ts';
import type { Command, Game } from './game.ts';
import { accept, key } from './input.ts';
import type { GameEvent, Play } from './play.ts';
import type { Prompt } from './prompt.ts';
import { must, refuse } from './refusal.ts';

/** A command by name, with its arguments: one of the game's own, or one of the three below. */
export interface Action {
  type: string;
  [argument: string]: unknown;
}

const promptId = z.string().max(200);

/** What every game understands. */
export const KERNEL_ACTIONS = {
  /** Answers a prompt. `seat` says for whom, where an organiser answers for somebody. */
  answer: compiled(
    z.object({ prompt: promptId, seat: key.optional(), answer: z.unknown().optional() }),
  ),
  /** An organiser applies one prompt's default, or the host does for a bot. */
  'apply-default': z.object({ prompt: promptId }),
  /** A deadline passes, or an organiser brings it on. */
  close: z.object({ deadline: promptId }),
};

interface Dispatch<State, Event extends GameEvent> {
  match: {
    game: Game<State, Event>;
    openPrompts(): Prompt[];
    openPrompt(id: string): Prompt | undefined;
  };
  play: Play<State, Event>;
  circumstances: Circumstances;
  credit(credit: Credit): void;
}

/** Decides whether the person may do this, and hands it to the rule that does it. */
export function dispatch<State, Event extends GameEvent>(
  { match, play, circumstances, credit }: Dispatch<State, Event>,
  action: Action,
): void {
  const { game } = match;
  const { person, byHost } = circumstances;
  const viewer: Viewer =
    circumstances.viewer ?? (person ? game.viewerOf(play.state, person) : SPECTATOR);

  function asOrganiser(): Credit {
    if (!viewer.organiser) refuse('forbidden', 'Only an organiser can do that.');
    return { organiser: person?.name ?? 'An organiser' };
  }

  function asSeat(seat: SeatId): Credit {
    if (viewer.seats.includes(seat)) return {};
    if (!viewer.organiser) refuse('forbidden', 'That is for another player to do.');
    return asOrganiser();
  }

  /** A secret prompt is refused in the same words as a stale one, which gives nothing away. */
  function findPrompt(id: string): Prompt {
    const prompt = match.openPrompt(id);
    const known =
      prompt &&
      (game.questions[prompt.kind]?.public || viewer.seesSecrets || holdsAny(viewer, prompt.seats));
    return known ? prompt : refuse('stale', 'The game has moved on since this page was drawn.');
  }

  function applyDefault(prompt: Prompt): void {
    must(game.questions[prompt.kind], 'question').byDefault(play, prompt);
  }

  function answer(args: z.infer<typeof KERNEL_ACTIONS.answer>): void {
    const prompt = findPrompt(args.prompt);
    const own = prompt.seats.find((seat) => viewer.seats.includes(seat));
    const seat = args.seat ?? own ?? must(prompt.seats[0], 'seat');
    credit(asSeat(seat));
    if (!prompt.seats.includes(seat)) refuse('forbidden', 'That is for another player to answer.');
    const question = must(game.questions[prompt.kind], 'question');
    question.resolve(play, prompt, accept(question.answer, args.answer), seat);
  }

  function close(id: string): void {
    credit({ ...(byHost ? {} : asOrganiser()), byDefault: true });
    if (game.deadline(play.state)?.id !== id) refuse('stale', 'That deadline has already passed.');
    const due = (): Prompt[] =>
      match.openPrompts().filter((prompt) => prompt.deadline?.id === id && !prompt.answered);
    // One kind at a time, since a default may open any prompt, or close one of another kind.
    for (let prompts = due(); prompts.length > 0; prompts = due()) {
      prompts.filter(({ kind }) => kind === prompts[0]?.kind).forEach(applyDefault);
    }
  }

  function obey(command: Command<State, Event>): void {
    if (command.by === 'organiser') credit(asOrganiser());
    if (command.by === 'host' ? !byHost : !person && !circumstances.viewer) {
      refuse('forbidden', 'You cannot do that here.');
    }
    if (command.by === 'seat') credit(asSeat(accept(z.object({ seat: key }), action).seat));
    command.run(play, accept(command.args, action));
  }

  if (action.type === 'answer') {
    answer(accept(KERNEL_ACTIONS.answer, action));
  } else if (action.type === 'apply-default') {
    credit({ ...(byHost ? {} : asOrganiser()), byDefault: true });
    const prompt = findPrompt(accept(KERNEL_ACTIONS['apply-default'], action).prompt);
    if (prompt.answered) refuse('stale', 'That has been answered.');
    applyDefault(prompt);
  } else if (action.type === 'close') {
    close(accept(KERNEL_ACTIONS.close, action).deadline);
  } else if (Object.hasOwn(game.commands, action.type)) {
    obey(must(game.commands[action.type], 'command'));
  } else {
    refuse('unknown-command', `${game.name} has no command "${action.type}".`);
  }
}
