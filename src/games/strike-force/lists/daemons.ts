import type { ListRule } from '../../../forces/checks/verdict.ts';
import { subject } from '../../../forces/checks/wording.ts';
import { chartSlot } from '../../../forces/units.ts';

/** Two heralds listed apart are two HQ choices, which SF-2 refuses. */
export const oneHerald: ListRule = {
  id: 'SF-47',
  unit(unit) {
    const heralds = unit.models
      .filter(({ name }) => /\bheralds?\b/i.test(name))
      .reduce((sum, { count }) => sum + count, 0);
    if (heralds <= 1 || chartSlot(unit.slot) !== 'HQ') return [];
    const message = `${subject(unit, 'has', 'have')} ${heralds} heralds, and an HQ choice buys one. Drop ${heralds - 1}.`;
    return [{ topic: 'heralds', units: [unit], message }];
  },
};
