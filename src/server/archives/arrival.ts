import { runInNewContext } from 'node:vm';
import { z } from 'zod';
import { type Person, SPECTATOR } from '../../kernel/audience.ts';
import type { Action } from '../../kernel/dispatch.ts';
import { logOf } from '../../kernel/history.ts';
import { matchAfter } from '../../kernel/trust.ts';
import { instant } from '../../store/archive/unpacking.ts';
import type { Commit } from '../../store/journal.ts';
import type { Index } from '../../store/listings.ts';
import { indexOf, liveDice } from '../host.ts';
import type { RuleSet } from '../rule-set.ts';
import { ruleSetNamed } from '../rule-sets.ts';

export interface Arrival {
  importer: Person;
  exportedAt: number;
  now: number;
  /** The club has the original too. */
  copy: boolean;
}

export interface Newcomer {
  ruleSet: string;
  /** Each commit, as JSON. */
  journal: string[];
  arrival: Arrival;
}

export interface Settled {
  /** The commits that hand it over. */
  added: Commit[];
  index: Index;
}

/** In milliseconds, and far longer than a real game takes to reopen. */
export const TRIAL_TIME = 10_000;

const words = z.string().max(1000);
const indexSchema = z.object({
  title: words,
  stage: words,
  billing: z.string().max(5000).optional(),
  finished: z.boolean(),
  demo: z.boolean(),
  dueAt: instant.nullable(),
  people: z.array(z.string()).max(1),
});

/** Draws all that a page would, so that a game which cannot be shown is refused and not listed. */
function settle(ruleSet: RuleSet, commits: Commit[], arrival: Arrival): Index {
  const { importer: person, exportedAt, now, copy } = arrival;
  const { game } = ruleSet;
  const match = matchAfter(game, commits);
  const actions: Action[] = [
    { type: 'move-in', copy },
    { type: 'make-up-time', why: 'moved', from: Math.min(exportedAt, now) },
  ];
  for (const action of actions) {
    const entries = match.run(action, { person, byHost: true, dice: liveDice, now });
    const frames = [...match.frames];
    if (entries.length > 0) commits.push({ command: action.type, at: now, entries, frames });
  }
  const players = ruleSet.seats(match.state).map(({ id }) => ({ ...SPECTATOR, seats: [id] }));
  const own = game.viewerOf(match.state, person);
  for (const viewer of [own, SPECTATOR, ...players]) {
    game.view(match.state, viewer);
    match.prompts(viewer);
  }
  logOf(match, commits, { ...own, seesSecrets: true });
  const index = indexOf(ruleSet, match);
  indexSchema.parse(index);
  return index;
}

/**
 * Hands a game from a file to its importer. Anybody may have written its events, so they are given
 * only so long, and any fault in them is the file's. It is run by `trials.ts`.
 */
export function moveIn({ ruleSet, journal, arrival }: Newcomer): Settled | undefined {
  function trial(): Settled {
    const commits = journal.map((text): Commit => JSON.parse(text));
    const index = settle(ruleSetNamed(ruleSet), commits, arrival);
    return { added: commits.slice(journal.length), index };
  }
  try {
    return runInNewContext('trial()', { trial }, { timeout: TRIAL_TIME });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return undefined;
  }
}
