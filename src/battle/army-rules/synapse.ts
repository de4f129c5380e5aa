import type { Field, Rule } from '../field.ts';
import { against, prohibition } from '../forbidding.ts';
import { mark } from '../marks.ts';
import { testNerve } from '../morale/nerve.ts';
import { hasGoneToGround } from '../morale/pinning.ts';
import { run } from '../movement/run.ts';
import { task } from '../procedure.ts';
import { shoot } from '../shooting/shoot.ts';
import { fearlessly } from '../special-rules/courage.ts';
import { type Battle, unitOf } from '../state/battle.ts';
import { isLocked, isMarked, type Unit, type UnitId } from '../state/unit.ts';
import { anyHas, enemiesOf, isPresent, unitHas, unitsOf } from '../units.ts';

export const SYNAPSE_RANGE = 12;

function hasInstincts(battle: Battle, unit: Unit): boolean {
  return unitHas(battle, unit, 'lurk') || unitHas(battle, unit, 'feed');
}

/** The synapse creatures of its side, each without the unit that it may have joined. */
export function hiveMinds(battle: Battle, { side }: Unit): Unit[] {
  return unitsOf(battle, side).flatMap((unit) => {
    const models = unit.models.filter((model) =>
      anyHas(battle, { ...unit, models: [model] }, 'synapse'),
    );
    return models.length > 0 && isPresent(battle, unit) ? [{ ...unit, models }] : [];
  });
}

export function isInSynapse({ battle, ground }: Field, unit: Unit): boolean {
  if (anyHas(battle, unit, 'synapse')) return true;
  if (!hasInstincts(battle, unit)) return false;
  return ground.isNear(battle, unit, hiveMinds(battle, unit), SYNAPSE_RANGE, 'a synapse creature');
}

const instinctTest = task<UnitId>('instinct', (referee, id) => {
  const unit = unitOf(referee.battle, id);
  if (unit.where !== 'table' || isLocked(unit) || unit.fallingBack || hasGoneToGround(unit)) return;
  if (isInSynapse(referee, unit)) return;
  if (
    testNerve(referee, unit, 'leadership', { what: 'against its instincts', rule: 'CORE-93' })
      .passed
  )
    return;
  if (unitHas(referee.battle, unit, 'feed'))
    mark(referee, unit, 'feeding', 'turn-end', { grants: 'rage' });
  else mark(referee, unit, 'lurking', 'turn-end');
});

function prey(field: Field, unit: Unit): Unit | undefined {
  const { battle, ground } = field;
  return ground.nearestSeen(
    battle,
    unit,
    enemiesOf(battle, unit.side).filter((enemy) => !isLocked(enemy)),
  );
}

/** What a lurking unit does if its player has not seen to it. */
const lurk = task<UnitId>('lurk', (referee, id) => {
  const { battle, ground } = referee;
  const unit = unitOf(battle, id);
  if (unit.where !== 'table' || battle.table.real) return;
  const target = prey(referee, unit);
  const shelter = ground.nearestShelter(battle, unit);
  if (target && !prohibition(referee, unit, 'shoot', target))
    referee.queue(shoot({ unit: id, target: target.id }));
  else if (shelter && !prohibition(referee, unit, 'run'))
    referee.queue(run({ unit: id, aim: { to: shelter } }));
});

function isLurking(unit: Unit): boolean {
  return isMarked(unit, 'lurking');
}

export const synapse: Rule = {
  id: 'CORE-93',
  name: 'Synapse',
  procedures: [instinctTest, lurk],
  nerve(field, unit, test) {
    const change =
      test === 'regroup' ? ({ passes: true, waives: 'all' } as const) : fearlessly(test);
    return change && isInSynapse(field, unit) ? change : undefined;
  },
  phaseStarts({ battle }) {
    if (battle.phase !== 'movement') return undefined;
    return unitsOf(battle, battle.active).flatMap((unit) =>
      hasInstincts(battle, unit) ? [instinctTest(unit.id)] : [],
    );
  },
  phaseCloses: ({ battle }) =>
    battle.phase === 'shooting'
      ? battle.units.filter(isLurking).map(({ id }) => lurk(id))
      : undefined,
  compels({ battle, ground }, unit, way) {
    const to = way === 'run' && isLurking(unit) ? ground.nearestShelter(battle, unit) : undefined;
    return to && { to };
  },
  forbids: {
    ...against(['move', 'assault', 'embark'], (_field: Field, unit: Unit) =>
      isLurking(unit) ? 'it is lurking' : undefined,
    ),
    shoot(field, unit, target) {
      if (isMarked(unit, 'feeding')) return 'it is feeding';
      const nearest = target && isLurking(unit) ? prey(field, unit) : undefined;
      return nearest && nearest !== target
        ? `it is lurking, so it must shoot at ${nearest.name}`
        : undefined;
    },
    run(field, unit) {
      const nearest = isLurking(unit) ? prey(field, unit) : undefined;
      return nearest && !prohibition(field, unit, 'shoot', nearest)
        ? 'it is lurking, so it must shoot'
        : undefined;
    },
  },
};
