import type { Rule } from '../field.ts';
import { mark } from '../marks.ts';
import { fallBack } from '../morale/fall-back.ts';
import { procedure } from '../procedure.ts';
import { rollDice, show } from '../rolls.ts';
import { kitOf, unitOf } from '../state/battle.ts';
import type { Aim } from '../state/places.ts';
import { isMarked, type UnitId } from '../state/unit.ts';
import { sharesRule } from '../units.ts';
import { attainable } from './leg.ts';
import { compulsion, move } from './move.ts';
import { paceOf } from './pace.ts';
import { askWhere } from './travel.ts';

/** CORE-13. Without an aim, the player is asked for one once the die is rolled. */
export const run = procedure<{ unit: UnitId; aim?: Aim; reach?: number }>('run', {
  roll(referee, locals) {
    const unit = unitOf(referee.battle, locals.unit);
    const pace = paceOf(referee, unit, 'run');
    const dice = rollDice(referee.dice, 'run', pace.dice);
    const reach = dice.length > 0 ? Math.max(...dice) : pace.reach;
    show(referee, dice, { unit: unit.id, what: 'to run', result: `${reach}"`, rule: 'CORE-13' });
    mark(referee, unit, 'ran', 'turn-end');
    if (!unit.fallingBack) return { go: 'go', locals: { unit: unit.id, aim: locals.aim, reach } };
    referee.queue(fallBack({ unit: unit.id, inches: reach }));
    return 'done';
  },

  go(referee, { unit: id, aim: given, reach = 0 }) {
    const unit = unitOf(referee.battle, id);
    const pace = paceOf(referee, unit, 'run', { reach });
    const asking = { title: `${unit.name} can run ${reach}"`, rule: 'CORE-13' } as const;
    const aim = given
      ? attainable(referee, unit, given, pace)
      : (compulsion(referee, unit, 'run') ?? askWhere(referee, unit, pace, asking));
    if (aim) referee.queue(move({ unit: id, aim, way: 'run', stride: { reach } }));
    return 'done';
  },
});

const NO_LEGS = ['bike', 'jetbike', 'vehicle', 'building'];

export const running: Rule = {
  id: 'CORE-13',
  name: 'Running',
  procedures: [run],
  forbids: {
    run({ battle }, unit) {
      if (isMarked(unit, 'ran')) return 'it has already run';
      if (isMarked(unit, 'shot')) return 'it has shot';
      const rides = unit.models.some((model) => NO_LEGS.includes(kitOf(battle, model).type));
      return rides ? 'bikes and vehicles do not run' : undefined;
    },
    shoot: (_field, unit) => (isMarked(unit, 'ran') ? 'it ran instead' : undefined),
    // CORE-83.
    assault: ({ battle }, unit) =>
      isMarked(unit, 'ran') && !sharesRule(battle, unit, 'fleet')
        ? 'it ran, and is not Fleet'
        : undefined,
  },
};
