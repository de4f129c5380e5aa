import { expect, test } from 'vitest';
import { defaultSettings } from '../settings.ts';
import { checkMap } from './check-map.ts';
import { squareMap } from './squares.ts';

const check = (changes, map = squareMap(3, 3)) =>
  checkMap(
    { ...map, sectors: map.sectors.map((sector) => ({ ...sector, ...changes[sector.id] })) },
    defaultSettings(),
  );
const hive = (...ids) => Object.fromEntries(ids.map((id) => [id, { hive: true }]));
const city = hive('A1', 'A2', 'B1', 'B2');

test('a hive city with rolled and fixed specials beside it is allowed', () => {
  const specials = { C1: { special: 'unknown' }, C2: { special: 'spaceport' } };
  expect(() => check({ ...city, ...specials })).not.toThrow();
});

test.each([
  ['MAP-1', { C3: { id: 'A1' } }, 'A1 has the same id as C3'],
  ['MAP-1', { A1: { neighbours: ['Z9'] } }, 'A1 borders "Z9", which is not on the map'],
  ['MAP-1', { A1: { neighbours: ['A1'] } }, 'A1 cannot border itself'],
  ['MAP-1', { A1: { neighbours: ['B1', 'B1'] } }, 'A1 lists B1 as a neighbour twice'],
  ['MAP-1', { A1: { neighbours: ['B1'] } }, 'A2 borders A1, which does not border it in return'],
  ['MAP-2', { B2: { name: 'Fen', terrain: 'swamp' } }, 'Fen (B2) has the terrain "swamp"'],
  ['MAP-24', { B2: { special: 'shrine' } }, 'B2 has the special "shrine"'],
  ['MAP-24', { ...city, B2: { hive: true, special: 'unknown' } }, 'B2 is part of a hive city'],
  ['MAP-22', hive('A1', 'A2', 'B1', 'C3'), 'A1 is in a hive city that needs four touching'],
  ['MAP-22', { ...city, ...hive('C1') }, 'and has 5'],
])('%s: %j is refused', (_rule, changes, message) => {
  expect(() => check(changes)).toThrow(message);
});

test('MAP-4: a map needs somewhere to land', () => {
  const changes = { A1: { special: 'unknown' }, B1: { edge: false } };
  expect(() => check(changes, squareMap(2, 1))).toThrow('needs an edge sector to land on');
});

test('MAP-1: a map in pieces is refused, naming the smaller piece', () => {
  const changes = { A1: { neighbours: [] }, B1: { neighbours: ['C1'] } };
  expect(() => check(changes, squareMap(3, 1))).toThrow('A1 is cut off');
});
