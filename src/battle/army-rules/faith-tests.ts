import { chanceOf } from '../../kernel/chances.ts';
import type { Field, Trial } from '../field.ts';
import { chanceOfPassing, nerveOf, testNerve } from '../morale/nerve.ts';
import { rollDice, show, sum } from '../rolls.ts';
import type { Unit } from '../state/unit.ts';
import { isCharacter } from '../units.ts';

function chanceOnTwoDice(passes: (roll: number) => boolean): number {
  return chanceOf((dice) => passes(sum(rollDice(dice, 'faith', 2))));
}

/** A lone character's test. A rule set gives it to every unit with `faithTest: onLeadership`. */
export function onLeadership(field: Field, unit: Unit): Trial {
  return {
    chance: () => chanceOfPassing(nerveOf(field, unit, 'leadership')),
    take: (referee, what) =>
      testNerve(referee, unit, 'leadership', { what, rule: 'CORE-96' }).passed,
  };
}

function onNumbers({ id, models }: Unit, low: boolean): Trial {
  const size = models.length;
  const isGranted = (roll: number): boolean => (low ? roll <= size && roll < 12 : roll >= size);
  return {
    chance: () => chanceOnTwoDice(isGranted),
    take(referee, what) {
      const dice = rollDice(referee.dice, 'faith', 2);
      const granted = isGranted(sum(dice));
      const result = `${sum(dice)} against a unit of ${size}, ${granted ? 'granted' : 'unanswered'}`;
      show(referee, dice, { unit: id, what, result, rule: 'CORE-96' });
      return granted;
    },
  };
}

/** CORE-96. A `low` act is granted on no more than the unit's size, and any other on no less. */
export function faithTestOf(field: Field, unit: Unit, low: boolean): Trial {
  const alone = unit.models.length === 1 && isCharacter(field.battle, unit);
  return field.rules.on.faithTest.reduce(
    (trial, rule) => rule.faithTest(field, unit) ?? trial,
    alone ? onLeadership(field, unit) : onNumbers(unit, low),
  );
}
