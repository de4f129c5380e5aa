import { expect, test } from 'vitest';
import { squareMap } from '../../../games/map-campaign/map/squares.ts';
import { byId } from '../../../games/map-campaign/map/steps.ts';
import { defaultSettings } from '../../../games/map-campaign/settings.ts';
import { describeSector } from './marks.ts';

const [sector] = squareMap(2, 1).sectors;
const flags = byId([
  { id: 'a', name: 'Ana', colour: 0 },
  { id: 'b', name: 'Ben', colour: 1 },
]);
const words = (details, mark) =>
  describeSector({ ...sector, ...details }, mark, defaultSettings(), flags);

test('a sector is described by its name, then only what is on it', () => {
  expect(words({ bonusVp: 0 }, { fortification: 0, pins: [] })).toBe('A1, Plains');
  expect(words({ special: 'unknown' }, { legal: 'pin' })).toBe(
    'A1, Plains, unexplored special sector, you can pin here',
  );
  expect(words({ special: 'spaceport' }, { controller: 'a', battle: true, pins: ['b'] })).toBe(
    'A1, Plains, Spaceport, held by Ana, battle pending, pinned by Ben',
  );
});
