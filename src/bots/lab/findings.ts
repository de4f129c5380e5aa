import { addTallies, emptyTally, type Tally } from '../tally.ts';

/** Whole numbers, by what they count and then by which: `length` and `5` are the games of five turns. */
type Ledger = Record<string, Record<string, number>>;

/** What is learned from games. It does not grow with them, and merges exactly in any order. */
export interface Notes {
  counts: Ledger;
  /** The number of the earliest game of each kind. */
  examples: Ledger;
}

export interface Findings extends Tally, Notes {}

/** Points are counted in tenths, since only whole numbers add up alike in any order. */
export const TENTHS = 10;

type Which = string | number;

function enter(ledger: Ledger, topic: string, which: Which, by: number, merge = add): void {
  ledger[topic] ??= {};
  const had = ledger[topic][which];
  ledger[topic][which] = had === undefined ? by : merge(had, by);
}

function add(one: number, other: number): number {
  return one + other;
}

export function count({ counts }: Notes, topic: string, which: Which, by = 1): void {
  enter(counts, topic, which, by);
}

/** Counts a game that a reader may want to see one of. */
export function countGame(notes: Notes, topic: string, which: Which, game: number): void {
  count(notes, topic, which);
  enter(notes.examples, topic, which, game, Math.min);
}

/** Counts a chance to win, and whether it was taken. */
export function countChance(notes: Notes, topic: string, which: Which, won: boolean): void {
  count(notes, topic, which);
  if (won) count(notes, `${topic} won`, which);
}

/** Counts toward a mean and its interval. */
export function countAmount(notes: Notes, topic: string, which: Which, amount: number): void {
  count(notes, topic, which);
  count(notes, `${topic} sum`, which, amount);
  count(notes, `${topic} squares`, which, amount ** 2);
}

function merged(ledgers: Ledger[], merge = add): Ledger {
  const all: Ledger = {};
  for (const [topic, entries] of ledgers.flatMap((ledger) => Object.entries(ledger))) {
    for (const [which, by] of Object.entries(entries)) enter(all, topic, which, by, merge);
  }
  return all;
}

export function noFindings(contestants: number): Findings {
  return { ...emptyTally(contestants), counts: {}, examples: {} };
}

export function addFindings(one: Findings, other: Findings): Findings {
  return {
    ...addTallies(one, other),
    counts: merged([one.counts, other.counts]),
    examples: merged([one.examples, other.examples], Math.min),
  };
}
