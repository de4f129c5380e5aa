import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reallocated } from './choice-panel.tsx';

test('CORE-24: however wounds are handed round, no model has two more than another', () => {
  const handings = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 20 });
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 8 }),
      fc.integer({ min: 1, max: 20 }),
      handings,
      (size, count, all) => {
        let models = Array.from({ length: count }, (_, wound) => wound % size);
        for (const [wound, model] of all) {
          models = reallocated(models, wound % count, model % size);
          expect(models[wound % count]).toBe(model % size);
          const loads = Array.from(
            { length: size },
            (_, id) => models.filter((each) => each === id).length,
          );
          expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(1);
        }
      },
    ),
  );
});
