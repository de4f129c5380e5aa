import { expect, test } from 'vitest';
import { chartOf } from '../../../games/star-campaign/map/chart.ts';
import { rulerOf, sceneOf } from './scene.ts';
import { describeWorld } from './words.ts';

const planet = (name, ...places) => ({
  id: name,
  name,
  locations: places.map((place) => ({ id: place, name: place })),
});
const chart = chartOf({
  planets: [planet('Aster', 'Forge', 'Farm', 'Mine'), planet('Brume', 'Port')],
  routes: [{ from: 'Aster', to: 'Brume', turns: 2 }],
});
const flags = [
  { id: 'a', name: 'Ada', colour: 0 },
  { id: 'b', name: 'Ben', colour: 1 },
];

test('a screen reader is told what is drawn at a planet, starting with its name', () => {
  const scene = sceneOf(chart, flags, {
    planets: { Aster: { inSight: true, ships: [{ seat: 'b', name: 'Resolute' }] } },
    locations: {
      Forge: { controller: 'a', battle: true },
      Farm: { controller: 'a' },
      Mine: { controller: 'neutral' },
      Port: { controller: 'b', lastSeen: true },
    },
    passages: [{ from: 'Aster', to: 'Brume', kind: 'order' }],
  });
  expect([...scene.worlds.values()].map((world) => describeWorld(world, scene))).toEqual([
    'Aster, 3 locations: Ada 2 and Neutral 1, battle at Forge, ships: Resolute (Ben), ordered to travel to Brume, routes to Brume (2 turns)',
    'Brume, out of sight, 1 location: Ben (last seen) 1, routes to Aster (2 turns)',
  ]);
});

test.each([
  [['a', 'b', 'b'], 'Ben'],
  [['a', 'b', 'neutral'], undefined],
  [['a', 'neutral', 'neutral'], 'Ada'],
])('a planet held by %j takes the colour of %s', ([Forge, Farm, Mine], name) => {
  const locations = {
    Forge: { controller: Forge },
    Farm: { controller: Farm },
    Mine: { controller: Mine },
  };
  const scene = sceneOf(chart, flags, { planets: {}, locations, passages: [] });
  expect(rulerOf(scene.worlds.get('Aster'), scene.flags)?.name).toBe(name);
});
