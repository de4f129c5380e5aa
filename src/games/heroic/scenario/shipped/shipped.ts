import type { Scenario } from '../scenario.ts';
import { nightRaid } from './night-raid.ts';
import { shoreRaid } from './shore-raid.ts';

/** Scenarios of our own invention, by id. */
export const SHIPPED_SCENARIOS = {
  'night-raid': nightRaid,
  'shore-raid': shoreRaid,
} satisfies Record<string, Scenario>;
