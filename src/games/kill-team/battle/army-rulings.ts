import { rollGifts } from '../../../battle/army-rules/gifts.ts';
import type { Rule } from '../../../battle/field.ts';
import type { Battle } from '../../../battle/state/battle.ts';
import { unitHas } from '../../../battle/units.ts';
import type { Frame } from '../../../kernel/frame.ts';
import { areSquadmates } from './singles.ts';

function rollsFor(battle: Battle, table: 'penal-legion' | 'possessed'): Frame[] {
  const gifted = battle.units.filter((unit) => unitHas(battle, unit, table));
  return gifted.flatMap((unit) => {
    const squad = gifted.filter((other) => areSquadmates(unit, other));
    return squad[0] === unit ? rollGifts({ table, units: squad.map(({ id }) => id) }) : [];
  });
}

/** Ruling: each table is rolled on when it usually is. */
export const oneRollForTheSquad: Rule = {
  id: 'KT-14',
  name: 'One roll for the squad',
  procedures: [rollGifts],
  beforeDeployment: ({ battle }) => rollsFor(battle, 'penal-legion'),
  afterDeployment: ({ battle }) => rollsFor(battle, 'possessed'),
};
