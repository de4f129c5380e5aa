import type { SeatId } from '../../kernel/audience.ts';
import { type RuleId, refuse } from '../../kernel/refusal.ts';
import type { Battle, Claim } from './campaign.ts';

export interface Victory {
  winner: SeatId | null;
  because: string;
  rule: RuleId;
}

/** MAP-17 and MAP-18. */
export function judgeVictory(sides: readonly SeatId[], claim: Claim, margin: number): Victory {
  const [one, other] = sides.map((seat) => claim.sides[seat] && { seat, ...claim.sides[seat] });
  if (!one || !other) return refuse('side-missing', 'The report needs both sides of the battle.');
  const pairs = [
    [one, other],
    [other, one],
  ] as const;

  const holder = pairs.find(
    ([side, enemy]) => side.objective === 'strong' && enemy.objective === 'none',
  );
  if (holder) return { winner: holder[0].seat, because: 'holding the objective', rule: 'MAP-18' };
  const leader = pairs.find(([side, enemy]) => side.points - enemy.points >= margin);
  if (leader) return { winner: leader[0].seat, because: 'on victory points', rule: 'MAP-17' };
  return {
    winner: null,
    because: `with neither the objective nor a lead of ${margin}`,
    rule: 'MAP-17',
  };
}

/** CLUB-31: a size's own mission says who won, whatever is on the objective. */
export function victoryIn({ sides, sizing }: Battle, claim: Claim, margin: number): Victory {
  const usual = judgeVictory(sides, claim, margin);
  if (!sizing?.mission) return usual;
  const { victor: winner } = claim;
  if (winner === undefined || (winner && !sides.includes(winner)))
    refuse('no-victor', `Say which side won ${sizing.mission.name}, if either did.`, 'CLUB-31');
  return { winner, because: `in ${sizing.mission.name}`, rule: 'CLUB-31' };
}
