import { expect, test } from 'vitest';
import {
  away,
  fire,
  firingRange,
  gun,
  gunner,
  hull,
  misses,
  piece,
  rollsOf,
  woundsOf,
} from '../../../test/support/firing-range.ts';
import { squad } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { heavy, ordnance } from '../../forces/samples/armoury.ts';
import { times } from '../../forces/samples/recruits.ts';

const bursts = (game) =>
  game.events.flatMap(({ type, blast }) => (type === 'burst' ? [blast] : []));
const why = (game) => game.whyNot('firers', 'shoot', 'target')?.message;
const hitsOf = (game) => rollsOf(game, 'CORE-19').map(({ dice }) => dice.length);
const arrow = (direction, ...dice) => ({
  scatter: [3],
  direction: [direction],
  'scatter distance': dice,
});
const launcher = gun({}, 'blast');
const flamer = gun({}, 'template');
const mortar = heavy(1)('Mortar', [48, 3], 'barrage');
const screen = piece('building', 10, 25, 30, 27);

test('CORE-28: a template hits all that it touches, with no roll to hit and no cover', () => {
  const target = {
    models: times(3, trooper({ save: undefined })),
    at: [
      [20, 20],
      [20, 18.5],
      [20, 15.8],
    ],
  };
  const game = firingRange({ models: gunner(flamer), at: away(4) }, target, {
    terrain: [piece('wood', 15, 14, 25, 21)],
  });
  expect(woundsOf(fire(game, { wound: [4, 4] }))).toEqual([1]);
});

test.each([
  [8, 7.9, true],
  [8, 8.1, false],
  [10, 9.9, true],
])('CORE-28 †: whether a template of %i" reaches %d" is %s', (templateLength, inches, reaches) => {
  const firers = { models: gunner(flamer), at: away(inches) };
  const game = firingRange(firers, trooper(), { settings: { templateLength } });
  expect(why(game) === undefined).toBe(reaches);
});

test.each([
  [3, 2],
  [1, 1],
])('CORE-28 †: %i" across, it covers %i of a pair', (templateWidth, hits) => {
  const target = {
    models: squad(2),
    at: [
      [18.5, 20],
      [21.5, 20],
    ],
  };
  const game = firingRange({ models: gunner(flamer), at: away(6) }, target, {
    settings: { templateWidth },
  });
  expect(hitsOf(fire(game, { wound: Array(hits).fill(1) }))).toEqual([hits]);
});

test('CORE-32: a twin-linked template re-rolls wounds and penetration', () => {
  const firers = { models: gunner(gun({ s: 6 }, 'template', 'twin-linked')), at: away(5) };
  const troops = fire(firingRange(firers), { wound: [1], 'wound again': [2], save: [3] });
  const tank = fire(firingRange(firers, hull()), {
    penetration: [5],
    'penetration again': [6],
    damage: [1],
  });
  expect([woundsOf(troops), tank.marks('target')]).toEqual([[], ['shaken']]);
});

test.each([
  ['a blast', 1.5, launcher],
  ['a large blast', 2.5, gun({}, 'large-blast')],
  ['ordnance', 2.5, ordnance('Cannon', [48, 3])],
  ['ordnance with a stated marker', 1.5, ordnance('Cannon', [48, 3], 'blast')],
])('CORE-29, CORE-31: %s hits every base within %d" of its centre', (_, radius, weapon) => {
  const at = [
    [20, 20],
    [20.48 + radius, 20],
    [19.48 - radius, 20],
  ];
  const game = firingRange(gunner(weapon), { models: squad(3), at });
  fire(game, { scatter: [2], wound: [1, 1] }, { at: game.models('target')[0].id });
  expect([bursts(game), hitsOf(game)]).toEqual([[{ x: 20, y: 20, radius }], [2]]);
});

test('CORE-29: an arrow moves it 2D6 less BS, and never backwards', () => {
  const far = fire(firingRange(gunner(launcher)), arrow(360, 3, 4));
  const near = fire(firingRange(gunner(launcher)), { ...arrow(360, 1, 1), wound: [1] });
  expect([...bursts(far), ...bursts(near)]).toMatchObject([
    { x: 24, y: 20 },
    { x: 20, y: 20 },
  ]);
});

test('CORE-29: it cannot be put over a friend, but hits one that it strays onto', () => {
  const position = (x) =>
    firingRange(gunner(launcher), trooper(), {
      red: { friend: { models: trooper(), at: [x, 20] } },
    });
  expect(why(position(21.9))).toBeDefined();
  const game = fire(position(24), { ...arrow(360, 3, 4), wound: [4], save: [3] });
  expect([woundsOf(game, 'friend'), woundsOf(game)]).toEqual([[], [1]]);
});

test('CORE-29: a centre off the table misses', () => {
  const position = () => firingRange(gunner(launcher), { models: trooper(), at: [0.9, 20] });
  expect(hitsOf(fire(position(), arrow(180, 2, 2)))).toEqual([]);
  expect(hitsOf(fire(position(), { ...arrow(360, 2, 2), wound: [1] }))).toEqual([1]);
});

test('CORE-32: a twin-linked blast re-rolls the scatter die with its 2D6, once', () => {
  const game = firingRange(gunner(gun({}, 'blast', 'twin-linked')));
  const again = {
    'scatter again': [3],
    'direction again': [180],
    'scatter distance again': [6, 6],
  };
  expect(bursts(fire(game, { ...arrow(360, 3, 4), ...again }))).toMatchObject([{ x: 11 }]);
});

test('CORE-32: a master-crafted weapon re-rolls only one of its blasts', () => {
  const game = firingRange(gunner(gun({ shots: 2 }, 'blast', 'master-crafted')));
  const wide = { scatter: [3, 3], direction: [360, 360], 'scatter distance': [6, 6, 6, 6] };
  fire(game, { ...wide, 'scatter again': [1], wound: [1] });
  expect(bursts(game)).toMatchObject([{ x: 20 }, { x: 29 }]);
});

test('CORE-30: only a barrage fires unseen, and then its BS is not subtracted', () => {
  expect(why(firingRange(gunner(launcher), trooper(), { terrain: [screen] }))).toMatch(
    'cannot see',
  );
  const unseen = fire(
    firingRange(gunner(mortar), trooper(), { terrain: [screen] }),
    arrow(360, 3, 4),
  );
  const seen = fire(firingRange(gunner(mortar)), arrow(360, 3, 4));
  expect([...bursts(unseen), ...bursts(seen)]).toMatchObject([{ x: 27 }, { x: 24 }]);
});

test('CORE-30: a barrage pins, and cover is judged from its centre', () => {
  const position = (weapon) =>
    firingRange(gunner(weapon), trooper({ w: 2, save: undefined }), {
      terrain: [piece('wall', 10, 22, 30, 22.5)],
    });
  expect(woundsOf(fire(position(launcher), { scatter: [1], wound: [4], save: [4] }))).toEqual([2]);
  const game = fire(position(mortar), { scatter: [1], wound: [4], leadership: [4, 4] });
  expect([woundsOf(game), game.marks('target')]).toEqual([[1], ['gone-to-ground']]);
});

test('CORE-30: aimed inside its minimum range, it misses', () => {
  const position = (inches) =>
    firingRange({ models: gunner({ ...mortar, minimumRange: 12 }), at: away(inches) }, trooper(), {
      settings: { measuring: false },
    });
  expect(bursts(fire(position(11.9), {}))).toEqual([]);
  expect(bursts(fire(position(12), { scatter: [1], wound: [1] }))).toHaveLength(1);
});

test('CORE-30: further markers touch the first, on the side that an arrow shows', () => {
  const game = firingRange(squad(3, mortar));
  fire(game, { scatter: [3, 3, 1], direction: [360, 90], 'scatter distance': [4, 4] });
  expect(bursts(game)).toMatchObject([
    { x: 25, y: 20 },
    { x: 25, y: 23 },
    { x: 25, y: 20 },
  ]);
});

test('CORE-31: a vehicle that fires ordnance fires nothing else', () => {
  const position = () => firingRange(hull(ordnance('Cannon', [48, 8, 3]), gun()));
  expect(rollsOf(fire(position(), { scatter: [1], wound: [1] }), 'CORE-18')).toEqual([]);
  expect(bursts(fire(position(), misses(1), { weapons: ['Gun'] }))).toEqual([]);
});

test('CORE-31: an ordnance barrage needs a stationary firer, and pins at -1', () => {
  const position = (marks, ...traits) =>
    firingRange(
      { models: hull(ordnance('Shell', [48, 3, 1], ...traits)), marks },
      trooper({ w: 2 }),
    );
  const moved = [{ id: 'moved', until: 'own-turn', value: 1 }];
  expect([why(position(moved)), why(position(moved, 'barrage'))]).toEqual([
    undefined,
    expect.stringMatching('no weapon'),
  ]);
  const after = (leadership) =>
    fire(position([], 'barrage'), { scatter: [1], wound: [4], leadership }).marks('target');
  expect([after([3, 3]), after([3, 4])]).toEqual([[], ['gone-to-ground']]);
});

test('CORE-29: at a real table, the players say whom the marker touches', () => {
  const game = firingRange(gunner(launcher), squad(9), { table: { real: true } });
  fire(game)
    .pick('Within')
    .pick('None', arrow(360, 3, 4));
  expect(game.battle.choice.title).toMatch('4" toward the right');
  game.answer(2).pick('No', { wound: [4, 4], save: [3, 3] });
  expect(woundsOf(game)).toHaveLength(7);
});
