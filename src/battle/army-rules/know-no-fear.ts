import type { Rule } from '../field.ts';
import { anyHas } from '../units.ts';

export const knowNoFear: Rule = {
  id: 'CORE-92',
  name: 'And They Shall Know No Fear',
  needs: ['know-no-fear'],
  nerve: ({ battle }, unit, test) =>
    (test === 'regroup' || test === 'swept') && anyHas(battle, unit, 'know-no-fear')
      ? { passes: true, waives: 'strength', unshaken: true }
      : undefined,
};
