import { mayKnow, type Viewer } from '../kernel/audience.ts';
import type { Moment } from '../kernel/history.ts';
import type { GameEvent } from '../kernel/play.ts';
import type { Deadline, Prompt } from '../kernel/prompt.ts';
import type { OpenGame } from './open-game.ts';

/** What one command did, as far as the viewer may know. */
export interface Replayed<Event = GameEvent> {
  at: number;
  events: Event[];
}

/** A game's last command, with all that a page needs to follow it without fetching. */
export interface Update<Event = GameEvent> extends Replayed<Event> {
  /** How many commands the viewer knew of before it. */
  after: number;
  viewer: Viewer;
  /** Without options, which the page works out from its view. */
  prompts: Prompt[];
  deadline: Deadline | null;
}

export function replayed({ at, entries }: Moment, viewer: Viewer): Replayed {
  const known = entries.filter(({ audience }) => mayKnow(viewer, audience));
  return { at, events: known.map(({ event }) => event) };
}

/** Nothing, where the page must fetch its view instead. */
export function updateFor(
  { ruleSet, match, log }: OpenGame,
  viewer: Viewer,
  [moment]: readonly Moment[],
): Update | undefined {
  if (!moment || moment !== log?.moments.at(-1) || !ruleSet.isOpenBook?.(match.state)) return;
  const { at, events } = replayed(moment, viewer);
  return {
    at,
    events,
    after: log.knownTo(viewer).length - 1,
    viewer,
    prompts: match.knownPrompts(viewer),
    deadline: match.game.deadline(match.state),
  };
}
