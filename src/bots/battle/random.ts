import { offersOf, targetsOf, whyNot } from '../../battle/deeds.ts';
import type { Field } from '../../battle/field.ts';
import { waysOf } from '../../battle/movement/pace.ts';
import { weaponsOf } from '../../battle/shooting/gunners.ts';
import type { Act, Deed } from '../../battle/state/acts.ts';
import type { Unit } from '../../battle/state/unit.ts';
import { canDrive } from '../../battle/vehicles/tank-shock.ts';
import { type Dice, drawLots, pick } from '../../kernel/dice.ts';
import { type Bot, canAlight, commandOf } from './bot.ts';
import { anyAnswer } from './random-choices.ts';
import { anyDeployment } from './random-deployment.ts';
import { anyPoint, oneIn } from './whims.ts';

const DEEDS = [
  'move',
  'run',
  'embark',
  'disembark',
  'tank-shock',
  'shoot',
  'assault',
  'special',
] as const;

function anyOffer(field: Field, unit: Unit, whims: Dice): Act | undefined {
  const offers = offersOf(field, unit).filter(
    ({ barred, targets }) => !barred && targets?.length !== 0,
  );
  if (offers.length === 0) return undefined;
  const { id, targets } = pick(whims, 'offer', offers);
  return { do: 'special', unit: unit.id, id, target: targets && pick(whims, 'target', targets) };
}

function anyAim(
  field: Field,
  unit: Unit,
  deed: 'shoot' | 'assault' | 'embark',
  whims: Dice,
): Act | undefined {
  const targets = targetsOf(field, unit, deed);
  if (targets.length === 0) return undefined;
  const target = pick(whims, 'target', targets).id;
  if (deed !== 'shoot' || !oneIn(whims, 4)) return { do: deed, unit: unit.id, target };
  const { name } = pick(whims, 'weapon', weaponsOf(field, unit));
  return { do: deed, unit: unit.id, target, weapons: [name] };
}

function anyWayTo(field: Field, unit: Unit, deed: Deed, whims: Dice): Act | undefined {
  if (whyNot(field, unit, deed)) return undefined;
  const to = anyPoint(field.battle.table, whims);
  switch (deed) {
    case 'move': {
      const way = drawLots(whims, 'way', [undefined, ...waysOf(field, unit)])[0];
      return { do: deed, unit: unit.id, aim: { to }, way };
    }
    case 'run':
      return { do: deed, unit: unit.id, aim: { to } };
    case 'tank-shock':
      return canDrive(field, unit, to) ? { do: deed, unit: unit.id, to } : undefined;
    case 'disembark':
      return canAlight(field, unit, to) ? { do: deed, unit: unit.id, to } : undefined;
    default:
      return anyAim(field, unit, deed, whims);
  }
}

/** It may stop at any time, so it cannot go round in circles. */
function anyAct(field: Field, units: Unit[], whims: Dice): Act {
  if (oneIn(whims, 4 * units.length + 1)) return { do: 'done' };
  const last = field.battle.trail.at(-1);
  const undoable = last && !last.rolled && units.some(({ id }) => id === last.unit);
  if (undoable && oneIn(whims, 12)) return { do: 'take-back' };
  const deeds = drawLots(whims, 'deed', DEEDS);
  for (const unit of drawLots(whims, 'unit', units)) {
    for (const deed of deeds) {
      const act =
        deed === 'special' ? anyOffer(field, unit, whims) : anyWayTo(field, unit, deed, whims);
      if (act) return act;
    }
  }
  return { do: 'done' };
}

export const random: Bot = {
  name: 'Random',
  about: 'Does anything that the rules allow, for no reason. Anyone can beat it.',
  answer(field, prompt, whims) {
    const { choice } = field.battle;
    if (prompt.kind === 'phase') return anyAct(field, commandOf(field, prompt), whims);
    if (prompt.kind === 'deploy') return anyDeployment(field, commandOf(field, prompt), whims);
    return prompt.kind === 'choice' && choice ? anyAnswer(field, choice, whims) : undefined;
  },
};
