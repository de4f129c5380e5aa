import { has } from '../attacks/attack.ts';
import type { Rule } from '../field.ts';
import { modelHas } from '../units.ts';

export const eternalWarrior: Rule = {
  id: 'CORE-81',
  name: 'Eternal Warrior',
  needs: ['eternal-warrior'],
  defence: ({ battle }, unit, model) =>
    modelHas(battle, unit, model, 'eternal-warrior') ? { noInstantDeath: true } : undefined,
};

export const feelNoPain: Rule = {
  id: 'CORE-81',
  name: 'Feel No Pain',
  needs: ['feel-no-pain'],
  defence: ({ battle }, unit, model) =>
    modelHas(battle, unit, model, 'feel-no-pain') ? { shrugsOn: 4 } : undefined,
};

export const vulnerableToBlasts: Rule = {
  id: 'CORE-89',
  name: 'Vulnerable to Blasts/Templates',
  needs: ['vulnerable-to-blasts'],
  defence: ({ battle }, unit, model, attack) =>
    has(attack, 'area') && modelHas(battle, unit, model, 'vulnerable-to-blasts')
      ? { doubled: true }
      : undefined,
};
