import { whyNot } from '../../../battle/deeds.ts';
import type { Field } from '../../../battle/field.ts';
import { middle, type Point } from '../../../battle/geometry/point.ts';
import type { Act, March } from '../../../battle/state/acts.ts';
import type { Battle } from '../../../battle/state/battle.ts';
import { standingAt, type Unit } from '../../../battle/state/unit.ts';
import { plural } from '../../../season/words.ts';
import { type Errand, pointOf, shifted } from './errand.ts';
import { marching } from './errands.ts';

function wayIn({ phase }: Battle): 'move' | 'run' {
  return phase === 'shooting' ? 'run' : 'move';
}

export function canMarch(field: Field, unit: Unit): boolean {
  return unit.where === 'table' && !whyNot(field, unit, wayIn(field.battle));
}

function onTable({ table }: Battle, { x, y }: Point): Point {
  const within = (value: number, most: number): number => Math.min(most, Math.max(0, value));
  return { x: within(x, table.width), y: within(y, table.depth) };
}

/** Several units go the same way and as far, the foremost first so that none waits on another. */
export function together(field: Field, units: readonly [Unit, ...Unit[]]): Errand {
  const { rules, ground } = field;
  const way = wayIn(field.battle);
  const all = { ...units[0], models: units.flatMap(({ models }) => models) };
  const centre = middle(all.models);
  const { verb, reach } = marching(field, units[0], way);
  return {
    verb,
    reach,
    hint: `Drag the ${plural(units.length, 'unit')} picked, or tap where they should ${way === 'run' ? 'run' : 'go'}.`,
    mover: all,
    standing: all,
    rehearse(aim) {
      const to = pointOf(aim);
      const by = { x: to.x - centre.x, y: to.y - centre.y };
      const lead = ({ models }: Unit): number => middle(models).x * by.x + middle(models).y * by.y;
      let { battle } = field;
      const plans = units
        .toSorted((one, other) => lead(other) - lead(one))
        .map((unit) => {
          const own = { to: onTable(battle, shifted(middle(unit.models), by)) };
          const plan = marching({ battle, rules, ground }, unit, way).rehearse(own);
          battle = { ...battle, units: battle.units.with(unit.id, standingAt(unit, plan.steps)) };
          return plan;
        });
      const answer: Act = { do: 'together', acts: plans.map((plan) => plan.answer as March) };
      return {
        steps: plans.flatMap(({ steps }) => steps),
        distance: Math.max(...plans.map(({ distance = 0 }) => distance)),
        roll: plans.find(({ roll }) => roll)?.roll,
        answer,
      };
    },
  };
}
