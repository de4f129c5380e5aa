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
}

export function emptyTally(players: number): Tally {
  const wins = Array.from({ length: players }, () => 0);
  return { games: 0, wins, draws: 0, unfinished: 0, errors: 0, decisions: 0 };
}

export function addTallies(earlier: Tally, later: Tally): Tally {
  return {
    games: earlier.games + later.games,
    wins: earlier.wins.map((wins, player) => wins + (later.wins[player] ?? 0)),
    draws: earlier.draws + later.draws,
    unfinished: earlier.unfinished + later.unfinished,
    errors: earlier.errors + later.errors,
    decisions: earlier.decisions + later.decisions,
    fault: earlier.fault ?? later.fault,
  };
}

function tallyGame(contest: Contest, { players, seed }: Batch, number: number): Tally {
  const tally = { ...emptyTally(players), games: 1 };
  try {
    const { winners, decisions } = contest(`${seed}:${number}`, number);
    if (!winners) return { ...tally, decisions, unfinished: 1 };
    if (winners.length !== 1) return { ...tally, decisions, draws: 1 };
    return { ...tally, decisions, wins: tally.wins.map((_, at) => (at === winners[0] ? 1 : 0)) };
  } catch (error) {
    return { ...tally, errors: 1, fault: `Game ${number + 1}: ${error}` };
  }
}

export function playBatch(contest: Contest, batch: Batch): Tally {
  let tally = emptyTally(batch.players);
  for (let number = batch.first; number < batch.first + batch.games; number++) {
    tally = addTallies(tally, tallyGame(contest, batch, number));
  }
  return tally;
}
