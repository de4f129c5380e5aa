import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../geometry/point.ts';
import { areaOf, betweenPolygons } from '../geometry/polygon.ts';
import { generateTerrain } from './generate.ts';
import { pieceSchema } from './piece.ts';
import { whyUnplayable } from './playable.ts';
import { COVERAGE, THEMES } from './themes.ts';

const usual = { width: 72, depth: 48, coverage: 0.35, theme: 'plains', seed: 1 };
const side = fc.oneof(fc.constantFrom(24, 36, 48, 72), fc.integer({ min: 24, max: 240 }));
const orders = fc.record({
  width: side,
  depth: side,
  coverage: fc.oneof(
    fc.constant(0.75),
    fc.nat(75).map((percent) => percent / 100),
  ),
  theme: fc.constantFrom(...Object.keys(THEMES)),
  seed: fc.nat(),
});

const forAnyTable = (check) =>
  fc.assert(
    fc.property(orders, (order) => check({ ...order, terrain: generateTerrain(order) })),
    { numRuns: 60 },
  );

function isConvex(outline) {
  const turns = outline.map((a, at) => {
    const [b, c] = [1, 2].map((on) => outline[(at + on) % outline.length]);
    return Math.sign((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x));
  });
  return new Set(turns).size === 1;
}

test('TABLE-1: a generated table is playable, and covered as ordered', () => {
  forAnyTable((table) => {
    const area = table.terrain.reduce((sum, { outline }) => sum + areaOf(outline), 0);
    expect(area / (table.width * table.depth)).toBeCloseTo(table.coverage, 2);
    expect(whyUnplayable(table)).toBeUndefined();
  });
});

test('TABLE-1: pieces do not overlap, and each has its like opposite', () => {
  forAnyTable(({ width, depth, terrain }) => {
    for (const piece of terrain) {
      const others = terrain.filter((other) => other !== piece);
      expect(others.every(({ outline }) => betweenPolygons(piece.outline, outline) > 0)).toBe(true);
      const facesIt = ({ name, outline }) =>
        name === piece.name &&
        piece.outline.every(({ x, y }) =>
          outline.some((corner) => distance(corner, { x: width - x, y: depth - y }) < 0.01),
        );
      expect(terrain.some(facesIt)).toBe(true);
    }
  });
});

test('pieces can be stored, and impassable ones are convex with eight corners at most', () => {
  forAnyTable(({ terrain }) => {
    expect(terrain.map((piece) => pieceSchema.parse(piece))).toEqual(terrain);
    expect(new Set(terrain.map(({ id }) => id)).size).toBe(terrain.length);
    for (const { outline } of terrain.filter(({ going }) => going === 'impassable')) {
      expect(outline.length).toBeLessThanOrEqual(8);
      expect(isConvex(outline)).toBe(true);
    }
  });
});

test('a seed gives the same table again, and another gives another', () => {
  expect(generateTerrain(usual)).toEqual(generateTerrain(usual));
  expect(generateTerrain({ ...usual, seed: 2 })).not.toEqual(generateTerrain(usual));
  expect(generateTerrain({ ...usual, coverage: COVERAGE.none })).toEqual([]);
});

test.each(['desert', 'arctic'])('MAP-2: the %s has only rocks and hills', (theme) => {
  const looks = generateTerrain({ ...usual, theme }).map(({ look }) => look);
  expect(new Set(looks)).toEqual(new Set(['rock', 'hill']));
});

test('an order that cannot be met is refused, saying why', () => {
  expect(() => generateTerrain({ ...usual, width: 23 })).toThrow('from 24" to 240"');
  expect(() => generateTerrain({ ...usual, coverage: 0.76 })).toThrow('up to 75%');
  expect(() => generateTerrain({ ...usual, theme: 'constructor' })).toThrow(
    'The themes are plains',
  );
});
