import { counted } from '../../forces/checks/wording.ts';
import { d6 } from '../../kernel/dice.ts';
import type { Field, Referee } from '../field.ts';
import { rollDice, show, Tray } from '../rolls.ts';
import { kitOf } from '../state/battle.ts';
import type { Move } from '../state/places.ts';
import type { Model, ModelId, Unit } from '../state/unit.ts';
import type { Stride } from '../terms.ts';
import { isVehicle, modelHas } from '../units.ts';
import { takeDamage } from '../vehicles/damage.ts';
import { suffer, woundsFrom } from '../wounds/hits.ts';

export function isSlowed(stride: Stride, move: Move | undefined): boolean {
  return (
    stride.slowed === true || (stride.terrain === 'slows' && (move?.difficult.length ?? 0) > 0)
  );
}

/** CORE-11: how far it may now go. */
export function rollDifficult(referee: Referee, unit: Unit, stride: Stride): number {
  const dice = rollDice(referee.dice, 'difficult', stride.dice);
  const inches = Math.min(stride.reach, Math.max(...dice) * stride.perPip);
  show(referee, dice, {
    unit: unit.id,
    what: 'for difficult terrain',
    result: `up to ${inches}"`,
    rule: 'CORE-11',
  });
  return inches;
}

const RIDDEN = ['bike', 'jetbike'];

/** CORE-12, CORE-14 and CORE-15: the models that must test. */
export function endangered({ battle }: Field, unit: Unit, move: Move, stride: Stride): ModelId[] {
  if (stride.surefooted) return [];
  if (move.difficult.length === 0) return move.dangerous;
  const rides = (id: ModelId): boolean =>
    unit.models.some((model) => model.id === id && RIDDEN.includes(kitOf(battle, model).type));
  return move.difficult.filter(
    (id) => stride.terrain === 'dangerous' || move.dangerous.includes(id) || rides(id),
  );
}

/** CORE-12, with Skilled Rider (CORE-83). */
function failures(referee: Referee, unit: Unit, tested: readonly ModelId[]): Model[] {
  const { battle } = referee;
  const models = unit.models.filter(({ id }) => tested.includes(id));
  if (models.length === 0) return [];
  const tray = new Tray(referee.dice);
  const knack = referee.rules.on.testsAgain.find((rule) => rule.testsAgain(referee, unit));
  const skilled = (model: Model): boolean =>
    knack !== undefined ||
    ([...RIDDEN, 'cavalry'].includes(kitOf(battle, model).type) &&
      modelHas(battle, unit, model, 'skilled-rider'));
  const failed = models.filter(
    (model) => d6(tray, 'dangerous') === 1 && !(skilled(model) && d6(tray, 'dangerous again') > 1),
  );
  const result = counted(failed.length, 'failure');
  const why = tray.again && [
    { rule: knack?.id ?? 'CORE-83', text: knack?.name ?? 'Skilled Rider' },
  ];
  const rule = isVehicle(battle, unit) ? 'CORE-59' : 'CORE-12';
  show(referee, tray, {
    unit: unit.id,
    what: 'for dangerous terrain',
    needed: 2,
    result,
    rule,
    why,
  });
  return failed;
}

/** CORE-59. Says whether any of the vehicles is immobilised. */
export function boggedDown(referee: Referee, unit: Unit, tested: readonly ModelId[]): boolean {
  const failed = failures(referee, unit, tested);
  referee.queue(
    ...failed.map(({ id }) => takeDamage({ unit: unit.id, model: id, damage: 'immobilised' })),
  );
  return failed.length > 0;
}

export function testDangerous(referee: Referee, unit: Unit, tested: readonly ModelId[]): void {
  if (tested.length === 0) return;
  if (isVehicle(referee.battle, unit)) {
    boggedDown(referee, unit, tested);
    return;
  }
  for (const { id, home } of failures(referee, unit, tested)) {
    const lots = [woundsFrom('Dangerous terrain', 'CORE-12', 1, 'no-armour-save')];
    referee.queue(suffer(referee.battle, { target: home, only: [id], lots }));
  }
}
