import type { RuleId } from '../../../kernel/refusal.ts';

export const MISSION_IDS = [
  'kill-team',
  'fog-of-war',
  'secure-resources',
  'capture-the-mutant',
] as const;

export type MissionId = (typeof MISSION_IDS)[number];

/** As much of each as fits on a wall or a result slip. */
export const MISSIONS: Record<MissionId, { name: string; rule: RuleId; goal: string }> = {
  'kill-team': {
    name: 'Kill Team',
    rule: 'KT-17',
    goal: 'Drive the enemy off. A team at half its models or fewer takes a break test each turn.',
  },
  'fog-of-war': {
    name: 'Fog of War',
    rule: 'KT-18',
    goal: 'Every model starts in reserve, and arrives by a random edge. Drive the enemy off.',
  },
  'secure-resources': {
    name: 'Secure Resources',
    rule: 'KT-22',
    goal: 'Carry two of the three counters off by your own corner, or wipe out the enemy.',
  },
  'capture-the-mutant': {
    name: 'Capture the Mutant',
    rule: 'KT-28',
    goal: 'Catch the mutant by assaulting it, and hold it at the end of turn 5.',
  },
};
