import type { Field, Rule } from '../../../battle/field.ts';
import { finish, judge } from '../../../battle/missions/ending.ts';
import { task } from '../../../battle/procedure.ts';

function isLastTurn({ battle }: Field): boolean {
  return battle.turn === battle.settings.turns;
}

const runOut = task('out-of-turns', (referee) => {
  if (!judge(referee))
    finish(referee, { winner: null, because: 'at the agreed turn limit', rule: 'CORE-111' });
});

/** Ruling: there is no turn limit unless the players agree one, and a game that reaches it is a draw. */
export const agreedLimit: Rule = {
  id: 'CORE-111',
  name: 'Agreed turn limit',
  procedures: [runOut],
  gameTurnEnds: (field) => (isLastTurn(field) ? [runOut()] : undefined),
  bulletins: (field) =>
    isLastTurn(field)
      ? [{ text: 'This is the last turn', rule: 'CORE-111', reminder: true }]
      : undefined,
};
