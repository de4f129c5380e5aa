import { expect, test } from 'vitest';
import { generateMap } from '../../../games/map-campaign/map/generate.ts';
import { squareMap } from '../../../games/map-campaign/map/squares.ts';
import { placeByKey } from '../../shared/map-keys.ts';
import { borderOf, linesOf } from './geometry.ts';

test('a territory is outlined without the border inside it', () => {
  expect(borderOf(squareMap(2, 1).sectors)).toBe(
    'M0,100 0,0 100,0M100,100 0,100M100,0 200,0 200,100 100,100',
  );
});

test.each(['hexes', 'regions'])('arrow keys reach every sector of a map of %s', (shape) => {
  const { sectors } = generateMap({ players: 20, shape, seed: 1 });
  const reached = new Set([sectors[0]]);
  for (const from of reached) {
    for (const way of ['Left', 'Right', 'Up', 'Down']) {
      reached.add(
        placeByKey(`Arrow${way}`, from, { all: sectors, centreOf: ({ centre }) => centre }),
      );
    }
  }
  expect(reached.size).toBe(sectors.length);
});

test('a name breaks once, near its middle', () => {
  expect(linesOf('A1')).toEqual(['A1']);
  expect(linesOf('The Old Salt Road')).toEqual(['The Old', 'Salt Road']);
});
