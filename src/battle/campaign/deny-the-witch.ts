import { d6 } from '../../kernel/dice.ts';
import { askWhich } from '../asking.ts';
import type { Rule, Trial } from '../field.ts';
import { task } from '../procedure.ts';
import { show } from '../rolls.ts';
import { bodyOf, unitOf } from '../state/battle.ts';
import { markOf, type Unit, type UnitId } from '../state/unit.ts';
import { enemiesOf } from '../units.ts';

/** A mark whose value is added to the unit's rolls to deny. */
export const WARDED = 'warded';

function denial(unit: Unit): Trial {
  const needed = Math.max(2, 6 - (markOf(unit, WARDED)?.value ?? 0));
  return {
    chance: () => (7 - needed) / 6,
    take(referee, what) {
      const face = d6(referee.dice, 'deny');
      const result = face >= needed ? 'it is cancelled' : 'it takes effect';
      show(referee, [face], { unit: unit.id, what, needed, result, rule: 'CORE-119' });
      return face >= needed;
    },
  };
}

/** Only the players know whom a power that is not a weapon is aimed at. */
const denyPower = task<UnitId>('deny-power', (referee, id) => {
  const { battle } = referee;
  const { side, name } = unitOf(battle, id);
  const title = `Does the power of ${name} target an enemy unit?`;
  const question = { side: side ?? battle.active, title, rule: 'CORE-119' } as const;
  const target = askWhich(battle, question, [undefined, ...enemiesOf(battle, side)], (unit) => ({
    label: unit?.name ?? 'No',
    unit: unit?.id,
  }));
  if (target) denial(target).take(referee, 'to deny the witch');
});

/** Ruling: it is from a later edition, so it holds only where a briefing names it. */
export const denyTheWitch: Rule = {
  id: 'CORE-119',
  name: 'Deny the Witch',
  procedures: [denyPower],
  resists: ({ battle }, unit) => denial(bodyOf(battle, unit)),
  cast: (_field, unit) => [denyPower(unit.id)],
};
