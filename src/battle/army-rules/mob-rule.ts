import type { Rule } from '../field.ts';
import { fearlessly } from '../special-rules/courage.ts';
import { unitHas } from '../units.ts';

const FEARLESS_MOB = 11;

export const mobRule: Rule = {
  id: 'CORE-95',
  name: 'Mob Rule',
  needs: ['mob-rule'],
  nerve({ battle }, unit, test) {
    if (!unitHas(battle, unit, 'mob-rule')) return undefined;
    const size = unit.models.length;
    return { ld: Math.min(10, size), ...(size >= FEARLESS_MOB && fearlessly(test)) };
  },
};
