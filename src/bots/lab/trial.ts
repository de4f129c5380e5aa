import type { Table } from '../../battle/state/battle.ts';
import type { Matchup } from '../battle/matchup.ts';
import type { Staging } from '../battle/staging.ts';
import type { Setting } from './dials.ts';

export interface Event {
  event: string;
  players: number;
  /** Those that differ from the rulebook's, by the game's own names. */
  settings: Record<string, Setting>;
}

/** All that a worker needs to play a design's games. */
export type Playing = Matchup | Staging | Event;

export interface Entrant {
  name: string;
  /** The bot's name, in a battle. */
  bot?: string;
  units: { name: string; points: number }[];
  /** The rules in its force that the engine does not apply. */
  unautomated: string[];
}

/** Of an event: what a turn is called, and what is read off after each. */
export interface Course {
  turn: string;
  measures: string[];
}

/** What a report says of a design, whatever its games show. */
export interface Bill {
  /** What sets it apart from the other designs of its run. */
  label: string;
  /** How it is set up, in a few words each. */
  terms: string[];
  contestants: Entrant[];
  /** How many of them are in each game. */
  sides: number;
  method: string;
  /** What else a reader should know before trusting it. */
  cautions: string[];
  /** Of a battle. It has `terrain` only if that is the same in every game. */
  table?: Table;
  course?: Course;
}

/** A design, made ready to play. */
export interface Trial {
  playing: Playing;
  bill: Bill;
}

export interface Plan {
  title: string;
  seed: string;
  /** Of each trial. */
  games: number;
  trials: Trial[];
}
