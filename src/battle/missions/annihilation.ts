import type { Mission } from '../field.ts';
import { deployArmies, layOut, seizeTheInitiative } from '../set-up/armies.ts';
import { chooseSides } from '../set-up/zones.ts';
import type { Battle } from '../state/battle.ts';
import type { Unit } from '../state/unit.ts';
import { typeOf } from '../units.ts';
import { STANDARD } from './standard-terms.ts';
import { countsFor } from './victory-points.ts';

/** Ruling: a building that came with the ground, and so cost nothing, is no kill point. */
function isKill(battle: Battle, unit: Unit): boolean {
  return unit.where === 'destroyed' && (unit.points > 0 || typeOf(battle, unit) !== 'building');
}

export const annihilation: Mission = {
  ...STANDARD,
  id: 'annihilation',
  name: 'Annihilation',
  text: 'Destroy more units than you lose. Characters and transports count separately.',
  setUp: [layOut(), chooseSides(), deployArmies(), seizeTheInitiative()],
  goals: () => [{ to: 'destroy' }],
  scoreName: 'Kill points',
  score: ({ battle }) =>
    battle.sides.map(
      ({ id }) => battle.units.filter((unit) => isKill(battle, unit) && countsFor(unit, id)).length,
    ),
};
