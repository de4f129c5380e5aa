import { z } from 'zod';
import { holdsAny, type SeatId, SPECTATOR, type Viewer } from './audience.ts';
import type { Circumstances, Credit } from './circumstances.ts';
import type { Clerk } from './clerk.ts';
import { compiled } from './compiled.ts';
import type { Command, Game } from './game.ts';
import { accept, key } from './input.ts';
import type { GameEvent } from './play.ts';
import type { Prompt } from './prompt.ts';
import { must, refuse } from './refusal.ts';

/** A command by name, with its arguments: one of the game's own, or one of the three below. */
export interface Action {
  type: string;
  [argument: string]: unknown;
}

const aSeat = z.object({ seat: key });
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

/** An action that is being heard, and who asks. */
interface Hearing {
  match: {
    game: Game;
    openPrompts(): Prompt[];
    openPrompt(id: string): Prompt | undefined;
  };
  clerk: Clerk;
  circumstances: Circumstances;
  viewer: Viewer;
}

function asOrganiser({ viewer, clerk }: Hearing): Credit {
  if (!viewer.organiser) refuse('forbidden', 'Only an organiser can do that.');
  return { organiser: clerk.person?.name ?? 'An organiser' };
}

function asSeat(hearing: Hearing, seat: SeatId): Credit | undefined {
  const { seats, organiser } = hearing.viewer;
  if (seats.includes(seat)) return undefined;
  if (!organiser) refuse('forbidden', 'That is for another player to do.');
  return asOrganiser(hearing);
}

function asDefault(hearing: Hearing): Credit {
  return hearing.circumstances.byHost
    ? { byDefault: true }
    : { ...asOrganiser(hearing), byDefault: true };
}

/** A secret prompt is refused in the same words as a stale one, which gives nothing away. */
function findPrompt({ match, viewer }: Hearing, id: string): Prompt {
  const prompt = match.openPrompt(id);
  const known =
    prompt &&
    (viewer.seesSecrets ||
      holdsAny(viewer, prompt.seats) ||
      match.game.questions[prompt.kind]?.public);
  return known ? prompt : refuse('stale', 'The game has moved on since this page was drawn.');
}

function applyDefault({ match, clerk }: Hearing, prompt: Prompt): void {
  must(match.game.questions[prompt.kind], 'question').byDefault(clerk, prompt);
}

function answer(hearing: Hearing, args: z.infer<typeof KERNEL_ACTIONS.answer>): void {
  const { match, clerk, viewer } = hearing;
  const prompt = findPrompt(hearing, args.prompt);
  const own = prompt.seats.find((seat) => viewer.seats.includes(seat));
  const seat = args.seat ?? own ?? must(prompt.seats[0], 'seat');
  clerk.credit = asSeat(hearing, seat);
  if (!prompt.seats.includes(seat)) refuse('forbidden', 'That is for another player to answer.');
  const question = must(match.game.questions[prompt.kind], 'question');
  question.resolve(clerk, prompt, accept(question.answer, args.answer), seat);
}

function close(hearing: Hearing, id: string): void {
  const { match, clerk } = hearing;
  clerk.credit = asDefault(hearing);
  if (match.game.deadline(clerk.state)?.id !== id)
    refuse('stale', 'That deadline has already passed.');
  const due = (): Prompt[] =>
    match.openPrompts().filter((prompt) => prompt.deadline?.id === id && !prompt.answered);
  // One kind at a time, since a default may open any prompt, or close one of another kind.
  for (let prompts = due(); prompts.length > 0; prompts = due()) {
    for (const prompt of prompts)
      if (prompt.kind === prompts[0]?.kind) applyDefault(hearing, prompt);
  }
}

function obey(hearing: Hearing, command: Command<unknown, GameEvent>, action: Action): void {
  const { clerk, circumstances } = hearing;
  const { byHost, person, viewer } = circumstances;
  if (command.by === 'organiser') clerk.credit = asOrganiser(hearing);
  if (command.by === 'host' ? !byHost : !person && !viewer)
    refuse('forbidden', 'You cannot do that here.');
  if (command.by === 'seat') clerk.credit = asSeat(hearing, accept(aSeat, action).seat);
  command.run(clerk, accept(command.args, action));
}

/** Decides whether the person may do this, and hands it to the rule that does it. */
export function dispatch(
  match: Hearing['match'],
  clerk: Clerk,
  circumstances: Circumstances,
  action: Action,
): void {
  const { game } = match;
  const { person } = circumstances;
  const viewer = circumstances.viewer ?? (person ? game.viewerOf(clerk.state, person) : SPECTATOR);
  const hearing = { match, clerk, circumstances, viewer };
  if (action.type === 'answer') {
    answer(hearing, accept(KERNEL_ACTIONS.answer, action));
  } else if (action.type === 'apply-default') {
    clerk.credit = asDefault(hearing);
    const prompt = findPrompt(hearing, accept(KERNEL_ACTIONS['apply-default'], action).prompt);
    if (prompt.answered) refuse('stale', 'That has been answered.');
    applyDefault(hearing, prompt);
  } else if (action.type === 'close') {
    close(hearing, accept(KERNEL_ACTIONS.close, action).deadline);
  } else if (Object.hasOwn(game.commands, action.type)) {
    obey(hearing, must(game.commands[action.type], 'command'), action);
  } else {
    refuse('unknown-command', `${game.name} has no command "${action.type}".`);
  }
  clerk.credit = undefined;
}
