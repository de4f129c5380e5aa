import { askWhich } from '../../../../battle/asking.ts';
import type { ExtraRule } from '../../../../battle/briefing.ts';
import { byHand } from '../../../../battle/campaign/by-hand.ts';
import type { Rule } from '../../../../battle/field.ts';
import { finish } from '../../../../battle/missions/ending.ts';
import { task } from '../../../../battle/procedure.ts';
import { seatsOf } from '../../../../battle/state/battle.ts';

const JUDGED = '_terms-judged';

/** Bots cannot read the terms, so have no say. */
export const judgeTerms = task('judge-terms', (referee) => {
  const { battle } = referee;
  const verdicts = battle.sides
    .filter(({ id }) => seatsOf(battle, id).some(({ bot }) => !bot))
    .map(({ id: side, name }) => {
      const title = `${name}, who has won by the terms of this boarding action?`;
      return askWhich(
        battle,
        { side, title, rule: 'STAR-38' },
        [undefined, ...battle.sides],
        (each) => ({
          label: each?.name ?? 'Go by the score',
        }),
      );
    });
  referee.announce({ type: 'tallied', name: JUDGED, count: 1 });
  const [winner] = verdicts;
  if (winner && verdicts.every((verdict) => verdict === winner))
    finish(referee, { winner: winner.id, because: 'by the terms of the action', rule: 'STAR-38' });
});

/** STAR-38. Ruling: after the last turn the players say who met its terms. Unless they agree, the score decides. */
export function boardingAction(extra: ExtraRule): Rule[] {
  if (!extra.text) return [];
  const precedes: Rule['precedes'] = ({ battle }, { procedure, step }) =>
    procedure === 'last-turn' && step === 'count' && !battle.tallies[JUDGED]
      ? [judgeTerms()]
      : undefined;
  return [...byHand(extra), { id: 'STAR-38', name: extra.title, precedes }];
}
