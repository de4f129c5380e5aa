import type { Rule } from '../field.ts';
import { isVehicle, modelHas, sharesRule, unitHas } from '../units.ts';

export const moveThroughCover: Rule = {
  id: 'CORE-83',
  name: 'Move Through Cover',
  needs: ['move-through-cover'],
  pace: ({ battle }, unit, _way, { terrain, dice }) =>
    terrain === 'slows' && sharesRule(battle, unit, 'move-through-cover')
      ? { dice: dice + 1 }
      : undefined,
};

export const stealth: Rule = {
  id: 'CORE-86',
  name: 'Stealth',
  needs: ['stealth'],
  coverBonus: ({ battle }, unit) => (unitHas(battle, unit, 'stealth') ? 1 : undefined),
};

export const tankHunters: Rule = {
  id: 'CORE-86',
  name: 'Tank Hunters',
  needs: ['tank-hunters'],
  attack: ({ battle }, { unit, model, target }) =>
    modelHas(battle, unit, model, 'tank-hunters') && isVehicle(battle, target)
      ? { by: { penetration: 1 } }
      : undefined,
  nerve: ({ battle }, unit, test) =>
    test === 'tank-shock' && unitHas(battle, unit, 'tank-hunters') ? { passes: true } : undefined,
};
