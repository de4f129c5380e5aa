import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leastWayRound } from './path.ts';
import { Ways } from './ways.ts';

const base = (x, y) => ({ x, y, radius: 1, outline: undefined, keep: 1 });
const table = { width: 100, depth: 100 };

test('a way past a base dead ahead swerves by its clearance at least', () => {
  const least = leastWayRound(base(4, 0), { x: 0, y: 0 }, { x: 8, y: 0 }, 1);
  expect(least).toBeCloseTo(10, 2);
});

test('TABLE-10: a way round is found whenever the limit allows for it', () => {
  const inches = fc.integer({ min: 4400, max: 5600 }).map((count) => count / 100);
  const place = fc.record({ x: inches, y: inches });
  fc.assert(
    fc.property(place, place, (from, to) => {
      const ways = new Ways(table, [base(50, 50)], 0.5);
      const shortest = ways.isOpen(to) && ways.between(from, to, Infinity);
      if (shortest) expect(ways.between(from, to, shortest.length + 1e-9)).toEqual(shortest);
    }),
    { numRuns: 500 },
  );
});
