import type { Field } from '../field.ts';
import type { Modifier } from '../state/events.ts';
import type { Settings } from '../state/settings.ts';
import type { AttackChange, Clash } from '../terms.ts';
import type { Attack, Twist } from './attack.ts';

export type Changes = Required<Omit<AttackChange, 'by' | 'strikesAt'>> &
  Pick<AttackChange, 'by' | 'strikesAt'> & { why: Modifier[] };

const ROLLS = ['hit', 'wound', 'save', 'penetration'] as const;

function added(one: Attack['by'], other: Attack['by']): Attack['by'] {
  if (!one || !other) return one ?? other;
  return Object.fromEntries(ROLLS.map((roll) => [roll, (one[roll] ?? 0) + (other[roll] ?? 0)]));
}

/** CORE-5: what the players have agreed about natural 1s and 6s. */
export function naturals({ onesFail, sevensImpossible }: Settings): Twist[] {
  const twists: Twist[] = [];
  if (!onesFail) twists.push('ones-succeed');
  if (!sevensImpossible) twists.push('sixes-succeed');
  return twists;
}

/** All that the rules do to one model's attacks, and which rules did it. */
export function changesTo(field: Field, clash: Clash): Changes {
  const edges: Attack['edges'][number][] = [];
  const all: Changes = {
    bs: 0,
    strength: 0,
    initiative: 0,
    attacks: 0,
    edges,
    why: [],
    strikesAt: undefined,
    by: undefined,
  };
  for (const rule of field.rules.on.attack) {
    const change = rule.attack(field, clash);
    if (!change) continue;
    all.bs += change.bs ?? 0;
    all.strength += change.strength ?? 0;
    all.initiative += change.initiative ?? 0;
    all.attacks += change.attacks ?? 0;
    all.strikesAt = change.strikesAt ?? all.strikesAt;
    if (change.edges) edges.push(...change.edges);
    all.by = added(all.by, change.by);
    all.why.push({ rule: rule.id, text: rule.name });
  }
  for (const twist of naturals(field.battle.settings)) edges.push(twist);
  return all;
}
