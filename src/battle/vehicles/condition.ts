import type { Field, Rule } from '../field.ts';
import { against } from '../forbidding.ts';
import { type Battle, kitOf } from '../state/battle.ts';
import type { Arm } from '../state/kit.ts';
import { isMarked, type Mark, type Model, type Unit } from '../state/unit.ts';
import { anyHas, speedOf, typeOf } from '../units.ts';

/** The weapons that it has not lost. */
export function armsOf(battle: Battle, unit: Unit, model: Model): Arm[] {
  const { weapons } = kitOf(battle, model);
  if (!unit.marks.some(isLostWeapon)) return weapons;
  return weapons.filter(({ mount }) => !isMarked(unit, `weapon-lost:${mount}`, model));
}

export function isHalted(unit: Unit, model?: Model): boolean {
  return isMarked(unit, 'stunned', model) || isMarked(unit, 'immobilised', model);
}

export function isSilenced(unit: Unit, model?: Model): boolean {
  return isMarked(unit, 'shaken', model) || isMarked(unit, 'stunned', model);
}

function isLostWeapon({ id }: Mark): boolean {
  return id.startsWith('weapon-lost');
}

/** CORE-107. */
export function isDamaged({ marks }: Unit): boolean {
  return marks.some((mark) => mark.id === 'immobilised' || isLostWeapon(mark));
}

export function isSkimmingFlatOut(battle: Battle, unit: Unit): boolean {
  return speedOf(unit) === 'flat-out' && anyHas(battle, unit, 'skimmer');
}

export const damagedVehicles: Rule = {
  id: 'CORE-64',
  name: 'Damaged',
  needs: ['armour'],
  forbids: against(['move', 'run', 'tank-shock', 'assault'], (_field: unknown, unit: Unit) => {
    if (isMarked(unit, 'immobilised')) return 'it is immobilised';
    return isMarked(unit, 'stunned') ? 'it is stunned' : undefined;
  }),
};

export const skimmers: Rule = {
  id: 'CORE-68',
  name: 'Flat out',
  needs: ['skimmer'],
  shelter: ({ battle }, unit) => (isSkimmingFlatOut(battle, unit) ? 4 : undefined),
};

export const buildings: Rule = {
  id: 'CORE-74',
  name: 'Buildings',
  needs: ['armour'],
  forbids: against(['move', 'reserve'], ({ battle }: Field, unit: Unit) =>
    typeOf(battle, unit) === 'building' ? 'it is a building' : undefined,
  ),
};
