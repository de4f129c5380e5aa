import { counted } from '../../forces/checks/wording.ts';
import type { RuleId } from '../../kernel/refusal.ts';
import type { Referee } from '../field.ts';
import { unitOf } from '../state/battle.ts';
import { isBlank } from '../units.ts';
import { type Hits, type Lot, suffer } from '../wounds/hits.ts';

function inWords({ hits, wounding, attack: { strength, ap } }: Lot): string {
  if (wounding) return counted(hits, 'wound');
  return `${counted(hits, 'hit')} at Strength ${strength}${ap ? `, AP ${ap}` : ''}`;
}

/** Hits that come from no unit. CLUB-13: where a unit has no list, its player resolves them. */
export function harm(referee: Referee, hits: Hits, rule: RuleId): void {
  const { battle } = referee;
  if (isBlank(battle, unitOf(battle, hits.target))) {
    const text = `takes ${hits.lots.map(inWords).join(' and ')}. Resolve that, and enter any losses`;
    referee.announce({ type: 'remarked', unit: hits.target, text, rule });
  } else {
    referee.queue(suffer(battle, hits));
  }
}
