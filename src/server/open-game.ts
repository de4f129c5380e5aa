import type { Frame } from '../kernel/frame.ts';
import type { Match } from '../kernel/match.ts';
import type { Index } from '../store/listings.ts';
import type { GameLog } from './game-log.ts';
import type { RuleSet } from './rule-set.ts';

/** A game in memory, level with its journal. */
export interface OpenGame {
  id: string;
  ruleSet: RuleSet;
  match: Match;
  /** How many commits it has, and the stamp of the last. */
  length: number;
  stamp: string;
  /** As they were last stored. */
  frames: Frame[];
  index: Index;
  /** Unknown until this process has stored it, since another version may have worked it out otherwise. */
  storedIndex?: Index;
  /** Read when it is first wanted. */
  log?: GameLog;
}
