import type { Field } from '../../battle/field.ts';
import { coherencyOf } from '../../battle/movement/pace.ts';
import { unitOf } from '../../battle/state/battle.ts';
import type { Choice, Chosen } from '../../battle/state/choice.ts';
import { type Dice, drawLots, pick } from '../../kernel/dice.ts';
import { anyPoint, oneIn } from './whims.ts';

/** Nothing, where the usual answer is the only one that it can be sure of. */
export function anyAnswer(field: Field, choice: Choice, whims: Dice): Chosen | undefined {
  const { battle, ground } = field;
  switch (choice.type) {
    case 'pick':
      return pick(whims, 'option', choice.options).value;
    case 'count':
      return whims.roll('count', choice.most + 1) - 1;
    case 'allocate': {
      const models = drawLots(whims, 'model', choice.among);
      return choice.wounds.flatMap((_, at) => models[at % models.length] ?? []);
    }
    case 'point':
      return ground.spot(battle, choice.area, anyPoint(battle.table, whims));
    case 'move':
      return choice.toward || oneIn(whims, 4) ? undefined : { to: anyPoint(battle.table, whims) };
    case 'place': {
      const [unit, aim] = [unitOf(battle, choice.unit), { to: anyPoint(battle.table, whims) }];
      return ground.place(battle, unit, aim, choice.area, coherencyOf(field, unit)) && aim;
    }
  }
}
