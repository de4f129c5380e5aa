import { mapValues } from 'es-toolkit';
import { expect, test } from 'vitest';
import { said } from '../../../test/support/briefings.ts';
import { hull, piece, rollsOf, woundsOf } from '../../../test/support/firing-range.ts';
import { skirmish, trooper } from '../../../test/support/skirmish.ts';
import { times } from '../../forces/samples/recruits.ts';
import { strike } from './strike.ts';

const SHELL = { name: 'the shell', rule: 'CORE-122', side: 0, strength: 9, ap: 3 };

/** Red is asked to aim it as its turn's Movement phase starts. */
const called = (but = {}, { rules = [], ...rest } = {}) =>
  skirmish({
    rules: [
      { id: 'CORE-122', name: 'Test', phaseStarts: () => [strike({ ...SHELL, ...but })] },
      ...rules,
    ],
    red: { reds: { models: trooper(), at: [70, 46] } },
    blue: {
      target: { models: times(2, trooper({ save: 3 })), at: [20, 20], points: 200 },
      blues: { models: trooper(), at: [60, 5] },
    },
    ...rest,
  });
const centres = (game) => game.events.flatMap(({ blast }) => (blast ? [[blast.x, blast.y]] : []));

test('CORE-122: a strike is a large blast with its own Strength and AP, aimed by default where it covers most', () => {
  const game = called().usual({ scatter: [1], wound: [2, 1], leadership: [3, 4] });
  expect(centres(game)).toEqual([[20, 20]]);
  expect(woundsOf(game)).toEqual([1]);
  // CORE-31: a 7 would have passed on Leadership 7.
  expect(game.marks('target')).toContain('gone-to-ground');
});

test('CORE-30: it scatters the whole 2D6, and its cover is judged from its centre', () => {
  const game = called({}, { terrain: [piece('wood', 18, 18, 24, 22)] });
  const arrow = { scatter: [3], direction: [360], 'scatter distance': [4, 6] };
  game.answer({ x: 10, y: 20 }, { ...arrow, wound: [6, 6], save: [4, 4] });
  expect([centres(game), woundsOf(game)]).toEqual([[[20, 20]], [1, 1]]);
});

test.each([
  ['all', 47],
  ['lowest', 42],
])('a strike can scatter %s of its dice even on a hit', (onHit, x) => {
  const dice = { scatter: [1], direction: [360], 'scatter distance': [2, 5] };
  expect(centres(called({ onHit }).answer({ x: 40, y: 30 }, dice))).toEqual([[x, 30]]);
});

test('a rule can add scatter to a strike, or turn it aside', () => {
  const storm = { id: 'CORE-75', name: 'Storm', strikes: () => ({ scatterDice: 3 }) };
  const dice = { scatter: [3], direction: [360], 'scatter distance': [1, 1, 1] };
  expect(centres(called({}, { rules: [storm] }).answer({ x: 40, y: 30 }, dice))).toEqual([
    [43, 30],
  ]);
  const shield = { id: 'CORE-75', name: 'Shield', deflects: () => ({ take: () => true }) };
  expect(centres(called({}, { rules: [shield] }).usual())).toEqual([]);
});

test('CORE-61: it meets side armour under its centre, at full Strength', () => {
  const blue = { tank: { models: hull(), at: [20, 20] } };
  const game = called({}, { blue }).usual({ scatter: [1], penetration: [1, 1] });
  expect(rollsOf(game, 'CORE-62')[0].what).toMatch(/Strength 9 against side armour 11/);
});

test('CLUB-13: at a real table it asks who is under it, and leaves a unit with no list to its player', () => {
  const game = called({}, { table: { real: true }, blue: { horde: {}, chief: {} } });
  game
    .pick('horde', { scatter: [1] })
    .answer(1)
    .pick('No')
    .pick('None');
  expect(said(game)).toMatch(/horde takes 1 hit at Strength 9, AP 3/);
});

test.each([
  ['the dearer of two', {}, { cheap: [10, 10, 100], dear: [40, 10, 110] }, [40, 10]],
  [
    'two bases that it can just cover',
    {},
    { one: [10, 10, 100], two: [12.9, 10, 100], dear: [40, 10, 150] },
    [10, 10],
  ],
  [
    'one base, where two are just too far apart',
    {},
    { one: [10, 10, 100], two: [13.1, 10, 100], dear: [40, 10, 150] },
    [40, 10],
  ],
  [
    'an enemy with no friend beside it',
    { friend: [42, 10, 60] },
    { cheap: [10, 10, 100], dear: [40, 10, 200] },
    [10, 10],
  ],
])('TABLE-21: by default a strike is aimed at %s', (_, friends, enemies, [x, y]) => {
  const unitsAt = (places) =>
    mapValues(places, ([across, down, points]) => ({
      models: trooper(),
      at: [across, down],
      points,
    }));
  const red = unitsAt({ reds: [70, 46, 100], ...friends });
  const { usual, shape } = called({}, { red, blue: unitsAt(enemies) }).battle.choice;
  expect(usual).toEqual({ x, y });
  for (const point of shape[0]) expect(Math.hypot(point.x, point.y)).toBeCloseTo(2.5);
});

test('TABLE-21: a strike that has its point is not aimed, and its scatter is logged', () => {
  const dice = { scatter: [4], direction: [360], 'scatter distance': [2, 3] };
  const game = called({ at: { x: 40, y: 30 } }, { dice });
  expect(centres(game)).toEqual([[45, 30]]);
  expect(said(game)).toMatch('rolled to scatter the shell: 5"');
});

test.each([
  [[20, 20], 2],
  [[20, 23], 7],
])('CORE-61: a Strength 9 strike at %j needs a %i to glance side armour 11', ([x, y], needed) => {
  const blue = {
    target: { models: hull(), at: [20, 20] },
    blues: { models: trooper(), at: [60, 5] },
  };
  const damage = needed === 2 && { damage: [1] };
  const face = Math.min(6, needed);
  const game = called({}, { blue }).answer(
    { x, y },
    { scatter: [1], penetration: [face, 1], ...damage },
  );
  expect(game.marks('target').includes('shaken')).toBe(needed === 2);
});
