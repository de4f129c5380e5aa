import { expect, test } from 'vitest';
import { bestSave } from './to-wound.ts';

// A save that must pass twice: 2+ stops 25 wounds in 36, 3+ stops 16, and 4+ stops 9.
test.each([
  [2, 2, 'armour'],
  [2, 3, 'cover'],
  [3, 4, 'armour'],
  [3, 5, 'cover'],
  [4, 5, 'armour'],
  [4, 6, 'cover'],
])(
  'CORE-20, CORE-98: of %i+ cover that is re-rolled and %i+ armour, the best is %s',
  (cover, save, kind) => {
    const attack = { strength: 3, edges: ['cover-again'] };
    expect(bestSave(attack, 'wound', { save, cover }).kind).toBe(kind);
  },
);
