import type { Mission } from '../field.ts';
import { deployArmies, layOut, seizeTheInitiative } from '../set-up/armies.ts';
import { chooseSides } from '../set-up/zones.ts';
import { STANDARD } from './standard-terms.ts';
import { countsFor } from './victory-points.ts';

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
      ({ id }) =>
        battle.units.filter((unit) => unit.where === 'destroyed' && countsFor(unit, id)).length,
    ),
};
