import { type Battle, kitOf } from '../../src/battle/state/battle.ts';
import { isMarked, type Unit } from '../../src/battle/state/unit.ts';
import { canLock, charactersWith, isCharacter, isVehicle } from '../../src/battle/units.ts';
import { whyNoRoom } from '../../src/battle/vehicles/transports.ts';
import { faultsOf } from './table-faults.ts';

/** Each says what is wrong with a unit, or something false. */
type Check = (battle: Battle, unit: Unit) => unknown;

const hasRepeats = (items) => new Set(items).size < items.length;

const CHECKS: Record<string, Check> = {
  'has a foe twice': (_, { foes }) => hasRepeats(foes),
  'has a foe that is not fighting it': ({ units }, { id, foes }) =>
    foes.some((foe) => !units[foe].foes.includes(id)),
  'is in combat off the table': (_, { foes, where }) => foes.length > 0 && where !== 'table',
  'is fighting a friend': ({ units }, { side, foes }) =>
    side !== null && foes.some((foe) => units[foe].side === side),
  'is still in combat with a vehicle': (battle, unit) =>
    battle.phase === 'shooting' && unit.foes.length > 0 && !canLock(battle, unit),

  'has a host that it should not, or lacks one': (_, { where, host }) =>
    (where === 'aboard' || where === 'joined') !== (host !== undefined),
  'has joined a unit that is gone': ({ units }, { where, host }) =>
    where === 'joined' && ['destroyed', 'joined'].includes(units[host].where),
  'has joined a unit, but is no character': (battle, unit) =>
    unit.where === 'joined' && !isCharacter(battle, unit),
  'is aboard what cannot carry it': (battle, unit) =>
    unit.where === 'aboard' &&
    !isSettling(battle) &&
    (battle.units[unit.host].where === 'destroyed' ||
      whyNoRoom(battle, unit, battle.units[unit.host])),
  'has a stranger among its models': (battle, unit) =>
    unit.models.some(
      ({ home }) => home !== unit.id && !charactersWith(battle, unit).some(({ id }) => id === home),
    ),
  'has models though it is gone, or none though it is not': (battle, { where, models }) =>
    !isSettling(battle) &&
    where !== 'away' &&
    (where === 'destroyed' || where === 'joined') !== (models.length === 0),
  'is waiting to deploy in the middle of the battle': ({ stage }, { where, side }) =>
    stage === 'playing' && where === 'waiting' && side !== null,

  'has a model with impossible wounds': (battle, { models, fallen }) =>
    fallen.some(({ wounds }) => wounds !== 0) ||
    models.some(
      (model) =>
        !Number.isInteger(model.wounds) ||
        model.wounds < 1 ||
        model.wounds > kitOf(battle, model).profile.w,
    ),
  'has a position that is not rounded': (_, { models }) =>
    models.some(({ x, y }) => [x, y].some((inches) => Math.round(inches * 1000) / 1000 !== inches)),

  'has a mark twice': (_, { marks }) => hasRepeats(marks.map(({ id, model }) => `${id} ${model}`)),
  'has a mark with no number in it': (_, { marks }) =>
    marks.some(({ value }) => value !== undefined && !Number.isFinite(value)),
  'is arriving though it has arrived': (_, unit) =>
    unit.where === 'table' && isMarked(unit, 'arriving'),
  'is a vehicle that is falling back': (battle, unit) =>
    unit.fallingBack && isVehicle(battle, unit),
};

/** A player is being asked something half-way through an attack, whose dead are not yet counted. */
function isSettling({ choice }: Battle): boolean {
  return choice !== null;
}

export function modelIdsOf({ units }: Battle): number[] {
  const models = units.flatMap(({ models, fallen }) => [...models, ...fallen]);
  return models.map(({ id }) => id).sort((one, other) => one - other);
}

/** What is wrong with a battle that began with those models. It holds between any two commands. */
export function faultsIn(battle: Battle, mustered: number[]): string[] {
  const faults = faultsOf(battle);
  if (`${modelIdsOf(battle)}` !== `${mustered}`) faults.push('Models have come or gone');
  for (const unit of battle.units) {
    for (const [fault, isSo] of Object.entries(CHECKS)) {
      if (isSo(battle, unit)) faults.push(`${unit.name} ${fault}`);
    }
  }
  return faults;
}
