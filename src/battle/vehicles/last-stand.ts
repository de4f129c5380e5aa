import { must } from '../../kernel/refusal.ts';
import { answeringFor, askWhich } from '../asking.ts';
import { chanceToPenetrate, hullBlows } from '../assault/blows.ts';
import type { Field } from '../field.ts';
import { attackWith } from '../shooting/salvo.ts';
import { kitOf } from '../state/battle.ts';
import type { Model, Unit } from '../state/unit.ts';
import type { Lot } from '../wounds/hits.ts';
import { armsOf } from './condition.ts';
import { armourOf } from './hull-hits.ts';

/** A model in a tank's way, with its one hit. */
export interface LastStand {
  model: Model;
  lot: Lot;
  /** That it gets through the armour. */
  chance: number;
}

/** Ruling: its best blow, grenade or gun, at point-blank range, but nothing that needs a roll to fire. */
function bestHit(field: Field, unit: Unit, model: Model, tank: Unit): LastStand {
  const { battle } = field;
  const armour = armourOf(battle, must(tank.models[0], 'tank'), { facing: 'front' });
  const clash = { unit, model, target: tank, melee: false };
  const shots = armsOf(battle, unit, model)
    .filter(
      ({ kind, rolled, traits }) => kind !== 'melee' && !rolled && !traits.includes('psychic'),
    )
    .map((arm) => attackWith(field, clash, arm, true));
  return [...hullBlows(field, clash), ...shots]
    .map(
      ({ name, attack }): LastStand => ({
        model,
        lot: { name, attack: { ...attack, edges: [...attack.edges, 'no-cover'] }, hits: 1 },
        chance: chanceToPenetrate(attack, armour),
      }),
    )
    .reduce((best, stand) => (stand.chance > best.chance ? stand : best));
}

/** CORE-73: who, if anyone, stands in the tank's way. It asks, offering one of each kind of model. */
export function askForLastStand(field: Field, unit: Unit, tank: Unit): LastStand | undefined {
  const { battle } = field;
  const stands = [...new Map(unit.models.map((model) => [model.kit, model])).values()]
    .map((model) => bestHit(field, unit, model, tank))
    .sort((one, other) => other.chance - one.chance);
  const title = `Does one of ${unit.name} stand in the way of ${tank.name}? They die unless they stop it.`;
  const question = { ...answeringFor(battle, unit), title, rule: 'CORE-73' } as const;
  return askWhich(battle, question, [undefined, ...stands], (stand) => ({
    label: stand ? `${kitOf(battle, stand.model).name}, with ${stand.lot.name}` : 'Let it pass',
  }));
}
