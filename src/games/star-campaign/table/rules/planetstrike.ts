import type { ExtraRule } from '../../../../battle/briefing.ts';
import { canDrop } from '../../../../battle/campaign/planetfall/landings.ts';
import { strike } from '../../../../battle/campaign/strike.ts';
import type { Rule } from '../../../../battle/field.ts';
import { task } from '../../../../battle/procedure.ts';
import { show } from '../../../../battle/rolls.ts';
import type { SideId } from '../../../../battle/state/unit.ts';
import { counted } from '../../../../forces/checks/wording.ts';
import { d6 } from '../../../../kernel/dice.ts';

export const ownFirestorm = task<SideId>('own-firestorm', (referee, side) => {
  const count = d6(referee.dice, 'firestorm');
  const [what, result] = ['for the firestorm', counted(count, 'strike')];
  show(referee, [count], { side, what, result, rule: 'STAR-30' });
  for (let number = 1; number <= count; number++) {
    const name = `firestorm strike ${number} of ${count}`;
    referee.queue(strike({ name, side, rule: 'STAR-30', strength: 9, ap: 3 }));
  }
});

/** STAR-30 and STAR-37. Ruling: Planetfall has one attacker, so rivals who both strike have this. */
export function rivalPlanetstrikes({ parameters }: ExtraRule): Rule {
  const defender = Number(parameters?.defender);
  return {
    id: 'STAR-30',
    name: 'Planetstrike',
    mayArrive: ({ battle }, unit, arrival) =>
      (arrival === 'deep-strike' && unit.side !== defender && canDrop(battle, unit)) || undefined,
    afterDeployment: ({ battle }) =>
      battle.order.filter((side) => side !== defender).map(ownFirestorm),
  };
}
