import type { Rule } from '../field.ts';
import { anyHas, modelHas } from '../units.ts';

export const relentless: Rule = {
  id: 'CORE-88',
  name: 'Relentless',
  needs: ['relentless'],
  steady: ({ battle }, unit, model) => modelHas(battle, unit, model, 'relentless'),
};

export const slowAndPurposeful: Rule = {
  id: 'CORE-88',
  name: 'Slow and Purposeful',
  needs: ['slow-and-purposeful'],
  steady: ({ battle }, unit, model) => modelHas(battle, unit, model, 'slow-and-purposeful'),
  pace: ({ battle }, unit, way) =>
    (way === 'move' || way === 'walk' || way === 'assault') &&
    anyHas(battle, unit, 'slow-and-purposeful')
      ? { slowed: true }
      : undefined,
};
