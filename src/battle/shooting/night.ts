import type { Field, Referee, Rule } from '../field.ts';
import { rollDice, show, sum } from '../rolls.ts';
import type { Unit } from '../state/unit.ts';

export const nightFighting: Rule = {
  id: 'CORE-75',
  name: 'Night fighting',
  dark: ({ battle }) => battle.settings.night,
};

export function isDark(field: Field, to?: Unit): boolean {
  const { dark, lit } = field.rules.on;
  return dark.some((rule) => rule.dark(field)) && !lit.some((rule) => rule.lit(field, to));
}

export function sightOf(dice: readonly number[]): number {
  return 3 * sum(dice);
}

/** CORE-75: how far it can see. */
export function rollSight(referee: Referee, unit: Unit, again: boolean): number {
  const dice = rollDice(referee.dice, again ? 'night again' : 'night', 2);
  const why = again ? [{ rule: 'CORE-86', text: 'Night Vision' } as const] : [];
  show(referee, dice, {
    unit: unit.id,
    what: 'to see in the dark',
    result: `${sightOf(dice)}"`,
    rule: 'CORE-75',
    why,
  });
  return sightOf(dice);
}
