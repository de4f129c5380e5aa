import { ALLIANCE_NAMES } from '../../forces/checks/allies-matrix.ts';
import { d6 } from '../../kernel/dice.ts';
import type { Field, Rule } from '../field.ts';
import { against, EVERYTHING } from '../forbidding.ts';
import { mark } from '../marks.ts';
import { task } from '../procedure.ts';
import { show } from '../rolls.ts';
import { type Battle, unitOf } from '../state/battle.ts';
import { isMarked, type Unit, type UnitId } from '../state/unit.ts';
import { isVehicle, typeOf, unitsOf } from '../units.ts';
import { allianceBetween, isDesperate } from './alliances.ts';

const ONE_EYE_OPEN = 6;

function whyNotWith({ battle }: Field, unit: Unit, host?: Unit): string | undefined {
  const alliance = host && allianceBetween(battle, unit, host);
  if (!alliance || !host) return undefined;
  if (isVehicle(battle, host))
    return typeOf(battle, host) === 'building' ? undefined : 'allies do not share transports';
  return alliance === 'battle-brothers' ? undefined : `they are only ${ALLIANCE_NAMES[alliance]}`;
}

function distrusted(battle: Battle, unit: Unit): Unit[] {
  if (unit.where !== 'table' || typeOf(battle, unit) === 'building') return [];
  return unitsOf(battle, unit.side).filter(
    (other) =>
      other.where === 'table' &&
      typeOf(battle, other) !== 'building' &&
      allianceBetween(battle, unit, other) === 'desperate',
  );
}

const keepOneEyeOpen = task<UnitId>('one-eye-open', (referee, id) => {
  const { battle, ground } = referee;
  const unit = unitOf(battle, id);
  if (!ground.isNear(battle, unit, distrusted(battle, unit), ONE_EYE_OPEN, 'a desperate ally'))
    return;
  const face = d6(referee.dice, 'distrust');
  const result = face === 1 ? 'it loses its turn' : 'it carries on';
  show(referee, [face], {
    unit: id,
    what: 'for a desperate ally nearby',
    needed: 2,
    result,
    rule: 'CORE-116',
  });
  if (face === 1) mark(referee, unit, 'watching-its-allies', 'turn-end');
});

const whyIdle = (_field: unknown, unit: Unit): string | undefined =>
  isMarked(unit, 'watching-its-allies') ? 'it is watching its allies' : undefined;

export const allies: Rule = {
  id: 'CORE-116',
  name: 'Allies',
  needs: ['allies'],
  procedures: [keepOneEyeOpen],
  standsAloof: ({ battle }, unit) => isDesperate(battle, unit),
  phaseStarts: ({ battle }) =>
    battle.phase === 'movement'
      ? unitsOf(battle, battle.active)
          .filter((unit) => distrusted(battle, unit).length > 0)
          .map(({ id }) => keepOneEyeOpen(id))
      : undefined,
  forbids: {
    ...against(EVERYTHING, whyIdle),
    attach: whyNotWith,
    embark: (field, unit, transport) => whyIdle(field, unit) ?? whyNotWith(field, unit, transport),
  },
};
