import { FOUNDED } from '../campaign/building.ts';
import type { Mission } from '../field.ts';
import { deployArmies, layOut, seizeTheInitiative } from '../set-up/armies.ts';
import { chooseSides } from '../set-up/zones.ts';
import { isMarked, type Unit } from '../state/unit.ts';
import { STANDARD } from './standard-terms.ts';
import { countsFor } from './victory-points.ts';

/** Ruling: what was built before the battle is no kill point. */
function isKill(unit: Unit): boolean {
  return unit.where === 'destroyed' && !isMarked(unit, FOUNDED);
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
      ({ id }) => battle.units.filter((unit) => isKill(unit) && countsFor(unit, id)).length,
    ),
};
