import type { Figure } from '../../terms.ts';

/** Places among the battle's sides. */
export const [ATTACKER, DEFENDER] = [0, 1];

function figure(label: string, rule: Figure['rule'], usual: number, least = 0, most = 1): Figure {
  return { label, rule, usual, least, most };
}

/** What CORE-121 to CORE-123 leave unconfirmed. */
export const FIGURES = {
  objectives: figure('Objectives', 'CORE-121', 3, 1, 6),
  'free-fortifications': figure('Free fortifications, at most', 'CORE-121', 6, 0, 12),
  'strikes-an-objective': figure('Firestorm strikes for each objective', 'CORE-122', 1, 0, 3),
  'firestorm-strength': figure("The firestorm's Strength", 'CORE-122', 9, 1, 10),
  'firestorm-ap': figure("The firestorm's AP", 'CORE-122', 3, 1, 6),
  'attacker-first': figure('The attacker goes first', 'CORE-122', 1),
  'second-turn-roll': figure('The roll for reserves in turn 2', 'CORE-122', 2, 1, 6),
  'defender-hurries': figure("The defender's reserves use the attacker's rolls", 'CORE-122', 1),
  'defender-holds-rest': figure('The defender holds what no attacker touches', 'CORE-123', 1),
};
