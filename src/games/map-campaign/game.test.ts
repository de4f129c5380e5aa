import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playChaos } from '../../../test/support/campaign-chaos.ts';
import { defaultSettings } from './settings.ts';

test('whatever anyone tries, it is done or refused cleanly, survives a restart, and defaults can finish it', () => {
  const happened = new Set();
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => {
      for (const type of playChaos(seed, 250)) happened.add(type);
    }),
    { numRuns: 8 },
  );
  // Chaos that was all refused would prove nothing.
  expect([...happened]).toEqual(
    expect.arrayContaining(['result-corrected', 'battle-postponed', 'honour-gained', 'resumed']),
  );
});

test('MAP-2: the eight terrain types lay out their tables as the rulebook says', () => {
  const tables = defaultSettings().terrains.map(({ name, table }) => [name, table]);
  expect(Object.fromEntries(tables)).toEqual({
    Plains: expect.stringMatching(/hills, small woods and ruins/),
    Desert: expect.stringMatching(/large rocks and hills only, no woods/),
    Forest: expect.stringMatching(/small woods, perhaps a hill/),
    'Dense forest': expect.stringMatching(/whole table is forest, apart from marked clearings/),
    Barren: expect.stringMatching(/No terrain at all/),
    Arctic: expect.stringMatching(/hills only.*on foot.*difficult.*skimmers are unaffected/),
    Ruins: expect.stringMatching(/Ruined buildings and little else/),
    City: expect.stringMatching(/City-fight rules.*dense buildings/),
  });
});
