import type { Field, Rule } from '../field.ts';
import { against, EVERYTHING } from '../forbidding.ts';
import { isWithin } from '../geometry/point.ts';
import { isMarked, markOf, type Unit } from '../state/unit.ts';

const BLUR = 18;

export const turboBoosters: Rule = {
  id: 'CORE-90',
  name: 'Turbo-boosters',
  needs: ['turbo-boosters'],
  shelter: (_field, unit) => (isWithin(BLUR, markOf(unit, 'turbo')?.value ?? 0) ? 3 : undefined),
  forbids: against([...EVERYTHING, 'go-to-ground'], (_field: Field, unit: Unit) =>
    isMarked(unit, 'turbo') ? 'it turbo-boosted' : undefined,
  ),
};
