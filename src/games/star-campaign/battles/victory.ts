import type { SeatId } from '../../../kernel/audience.ts';
import { must, refuse } from '../../../kernel/refusal.ts';
import type { Judgement } from '../../../season/season.ts';
import { type Battle, type Claim, defendersOf } from './battle.ts';

export function defendingLeader(battle: Battle): SeatId {
  return must(defendersOf(battle)[0], 'defender');
}

/** STAR-32 and STAR-37: the sole highest score wins, and a tie for first goes to the defender. */
export function judgeVictory(
  battle: Battle,
  scores: Claim['scores'],
): Pick<Judgement, 'score' | 'because' | 'rule'> & { winner: SeatId } {
  const sides = battle.teams.map(([leader = '']): [SeatId, number] => [
    leader,
    scores[leader] ?? refuse('side-missing', "The report needs every side's score."),
  ]);
  const best = Math.max(...sides.map(([, points]) => points));
  const [first, tied] = sides.filter(([, points]) => points === best);
  const score = Object.fromEntries(sides);
  const melee = sides.length > 2;
  if (first && !tied)
    return {
      score,
      winner: first[0],
      because: 'on the mission',
      rule: melee ? 'STAR-37' : 'STAR-29',
    };
  return {
    score,
    winner: defendingLeader(battle),
    because: 'as a tie goes to the defender',
    rule: melee ? 'STAR-37' : 'STAR-32',
  };
}
