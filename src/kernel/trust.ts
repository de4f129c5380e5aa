import { z } from 'zod';
import { SPECTATOR } from './audience.ts';
import type { Circumstances } from './circumstances.ts';
import type { Action } from './dispatch.ts';
import type { Frame } from './frame.ts';
import type { Entry, Game, Told } from './game.ts';
import { accept } from './input.ts';
import { Match } from './match.ts';
import { type Patch, patchBetween } from './patch.ts';
import type { GameEvent } from './play.ts';
import { must, refuse } from './refusal.ts';
import { type TypedDice, typedDice } from './typed-dice.ts';

/** What one command left in the journal. */
export interface Written<Event extends GameEvent = GameEvent> {
  entries: readonly Entry<Event>[];
  frames: readonly Frame[];
}

/** A command from players who are taken at their word. */
export interface Word {
  action: Action;
  /** All that it rolls. */
  dice?: TypedDice;
  /** How many plays its sender knew of. If there have been others, it is a clash. */
  after?: number;
}

/** The last so many plays that stood no longer do. A game that allows it applies the patch. */
export interface Undone {
  type: 'undone';
  plays: number;
  patch: Patch;
}

export const undoSchema = z.object({ plays: z.int().min(1).max(10_000).default(1) });

export function needsTrust({ action, dice, after }: Word): boolean {
  return action.type === 'undo' || dice !== undefined || after !== undefined;
}

export function undoneBy({ entries: [first] }: Written): Undone | undefined {
  return first?.event.type === 'undone' ? (first.event as Undone) : undefined;
}

/** The commands since the founding that were part of the game itself, undone or not. */
export function playsIn<Event extends GameEvent, Command extends Written<Event>>(
  { trust }: Pick<Game<unknown, Event>, 'trust'>,
  journal: readonly Command[],
): Command[] {
  return journal.slice(1).filter(({ entries }) => {
    // What was done wholly in secret is no play, or the count of plays would tell of it.
    const first = entries.find(({ audience }) => audience === 'everyone');
    return first ? !trust?.isHousekeeping(first.event) : entries.length === 0;
  });
}

/** Those that are neither an undo nor undone. */
export function standingAmong<Command extends Written>(plays: readonly Command[]): Command[] {
  const standing: Command[] = [];
  for (const play of plays) {
    const undone = undoneBy(play);
    if (undone) standing.length -= undone.plays;
    else standing.push(play);
  }
  return standing;
}

/** The journal as if what was undone, and so many `more` plays, had never been. */
export function withoutUndone<Event extends GameEvent>(
  game: Pick<Game<unknown, Event>, 'trust'>,
  journal: readonly Written<Event>[],
  more = 0,
): Written<Event>[] {
  const plays = playsIn(game, journal);
  const standing = standingAmong(plays);
  const struck = new Set(plays);
  for (const play of standing.slice(0, standing.length - more)) struck.delete(play);
  return journal.filter((command) => !struck.has(command));
}

export function matchAfter<State, Event extends GameEvent, View>(
  game: Game<State, Event, View>,
  journal: readonly Written<Event>[],
): Match<State, Event, View> {
  const events = journal.flatMap(({ entries }) => entries.map(({ event }) => event));
  return Match.reopen(game, events, must(journal.at(-1), 'journal').frames);
}

function tellOpenly<Event extends GameEvent>(
  from: unknown,
  to: unknown,
  plays: number,
): Told<Event>[] {
  const undone: Undone = { type: 'undone', plays, patch: patchBetween(from, to) };
  return [{ event: undone as GameEvent as Event, audience: 'everyone' }];
}

/** Erases nothing: one more event says what differs, which is all that the journal grows by. */
function undo<State, Event extends GameEvent>(
  { game, state, frames }: Match<State, Event>,
  journal: readonly Written<Event>[],
  { plays: count }: z.infer<typeof undoSchema>,
): Entry<Event>[] {
  const standing = standingAmong(playsIn(game, journal));
  if (count > standing.length) refuse('nothing-to-undo', 'There is not that much to undo.');
  const kept = standing.slice(0, -count);
  const without = matchAfter(game, withoutUndone(game, journal, count));
  const told = (game.trust?.tellUndoing ?? tellOpenly<Event>)(state, without.state, count);
  for (const { event } of told) game.apply(state, event);
  frames.splice(0, frames.length, ...must(kept.at(-1) ?? journal[0], 'founding').frames);
  return told.map((each) => ({ ...each, turn: game.turn(state) }));
}

/** `Match.run`, for a command that `needsTrust`. The host and a phone with no signal both use it. */
export function runOnTrust<State, Event extends GameEvent>(
  match: Match<State, Event>,
  journal: readonly Written<Event>[],
  { action, dice, after }: Word,
  circumstances: Circumstances,
): Entry<Event>[] {
  const { game, state } = match;
  const { person, viewer = person ? game.viewerOf(state, person) : SPECTATOR } = circumstances;
  const rewinds = action.type === 'undo' && game.trust?.mayRewind?.(state, viewer);
  if (!rewinds && !game.trust?.holds(state)) {
    refuse('not-trusted', 'Players bring their own dice, and undo, only at a real table.');
  }
  if (viewer.seats.length === 0 && !viewer.organiser) {
    refuse('forbidden', 'That is for the players to do.');
  }
  if (after !== undefined && after !== playsIn(game, journal).length) {
    refuse('clash', 'Another phone made an entry first.');
  }
  const typed = dice && typedDice(dice);
  const entries =
    action.type === 'undo'
      ? undo(match, journal, accept(undoSchema, action))
      : match.run(action, { ...circumstances, dice: typed ?? circumstances.dice });
  // A die too many is found only once the state has changed.
  match.spoiled = true;
  typed?.finish();
  match.spoiled = false;
  return entries;
}
