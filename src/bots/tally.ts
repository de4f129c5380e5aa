import type { Outcome } from './simulator.ts';

/** Plays one game of a run. They are numbered from 0. */
export type Contest = (seed: string, number: number) => Outcome;

/** Some of a run's games. Each is seeded by its number, so the way a run is split changes nothing. */
export interface Batch {
  players: number;
  seed: string;
  first: number;
  games: number;
}

export interface Tally {
  games: number;
  wins: number[];
  draws: number;
  unfinished: number;
  errors: number;
  decisions: number;
  /** What went wrong in the earliest game that had an error. */
  fault?: string;
  faultIn?: number;
}

export function emptyTally(players: number): Tally {
  const wins = Array.from({ length: players }, () => 0);
  return { games: 0, wins, draws: 0, unfinished: 0, errors: 0, decisions: 0 };
}

export function gameSeed(seed: string, number: number): string {
  return `${seed}:${number}`;
}

export function addTallies(one: Tally, other: Tally): Tally {
  const { fault, faultIn } = (one.faultIn ?? Infinity) < (other.faultIn ?? Infinity) ? one : other;
  return {
    games: one.games + other.games,
    wins: one.wins.map((wins, player) => wins + (other.wins[player] ?? 0)),
    draws: one.draws + other.draws,
    unfinished: one.unfinished + other.unfinished,
    errors: one.errors + other.errors,
    decisions: one.decisions + other.decisions,
    fault,
    faultIn,
  };
}

function tallyGame(contest: Contest, { players, seed }: Batch, number: number): Tally {
  const tally = { ...emptyTally(players), games: 1 };
  try {
    const { winners, decisions } = contest(gameSeed(seed, number), number);
    if (!winners) return { ...tally, decisions, unfinished: 1 };
    if (winners.length !== 1) return { ...tally, decisions, draws: 1 };
    return { ...tally, decisions, wins: tally.wins.map((_, at) => (at === winners[0] ? 1 : 0)) };
  } catch (error) {
    return { ...tally, errors: 1, fault: `Game ${number + 1}: ${error}`, faultIn: number };
  }
}

export function playBatch(contest: Contest, batch: Batch): Tally {
  let tally = emptyTally(batch.players);
  for (let number = batch.first; number < batch.first + batch.games; number++) {
    tally = addTallies(tally, tallyGame(contest, batch, number));
  }
  return tally;
}
