import { expect, test } from 'vitest';
import {
  dummy,
  firefight,
  off,
  padded,
  remarksOf,
  rollsOf,
  thicket,
  woundsOf,
} from '../../../test/support/brawl.ts';
import { carrier, placeOf, rifle, tank } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { rapidFire } from '../../forces/samples/armoury.ts';
import { offersOf } from '../deeds.ts';

const guardsman = trooper({}, rifle);
const officer = (rank, at, ...kit) => ({ models: trooper({ ld: 10 }, rank, rifle, ...kit), at });
const COMPANY = {
  colonel: officer('company-orders', [20, 24]),
  captain: officer('platoon-orders', [22, 24]),
  second: { models: guardsman, at: [17, 23] },
  third: { models: guardsman, at: [24, 21] },
};
const company = (reds = guardsman, { red, blues = dummy(), ...rest } = {}) =>
  firefight(reds, blues, { red: { ...COMPANY, ...red }, ...rest });
const PASS = { leadership: [3, 4] };
const FAIL = { leadership: [4, 4] };

const order = (game, unit, id, target, dice) => game.act({ do: 'special', unit, id, target }, dice);
const ordersOf = (game, name) =>
  offersOf(game.field, game.unit(name)).filter(({ barred }) => !barred);
const hears = (game, name, unit) =>
  ordersOf(game, name).some(({ targets }) => targets.includes(game.unit(unit).id));

test.each([
  ['company-orders', 12, true],
  ['company-orders', 12.1, false],
  ['platoon-orders', 6, true],
  ['platoon-orders', 6.1, false],
])('CORE-97: %s carry %f inches: %s', (rank, gap, heard) => {
  expect(
    hears(company(guardsman, { red: { boss: officer(rank, [20.984 + gap, 20]) } }), 'boss', 'reds'),
  ).toBe(heard);
});

test('CORE-97: a unit tests its own Leadership, once a turn, and may act as usual if it fails', () => {
  const game = order(company(), 'colonel', 'take-cover', 'reds', FAIL);
  expect(game.whyNot('reds', 'shoot', 'blues')).toBeUndefined();
  expect([hears(game, 'captain', 'reds'), hears(game, 'captain', 'second')]).toEqual([false, true]);
});

test('CORE-97: a company commander has two orders, and a platoon commander one', () => {
  const game = order(company(), 'colonel', 'take-cover', 'reds', PASS);
  expect(ordersOf(order(game, 'colonel', 'take-cover', 'second', PASS), 'colonel')).toEqual([]);
  expect(ordersOf(order(game, 'captain', 'take-cover', 'third', PASS), 'captain')).toEqual([]);
});

test("CORE-97: company commanders' orders come first, and all come before other shooting", () => {
  expect(ordersOf(order(company(), 'captain', 'take-cover', 'reds', PASS), 'colonel')).toEqual([]);
  expect(ordersOf(company().shoot('reds', 'blues', padded()), 'colonel')).toEqual([]);
  expect(ordersOf(company(guardsman, { phase: 'movement' }), 'colonel')).toEqual([]);
});

test('CORE-97: a double 1 gives one more order, which needs no test', () => {
  const game = order(company(), 'captain', 'take-cover', 'reds', { leadership: [1, 1] });
  expect(order(game, 'captain', 'take-cover', 'second').marks('second')).toContain(
    'gone-to-ground',
  );
  expect(ordersOf(game, 'captain')).toEqual([]);
});

test('CORE-97: a double 6 ends all orders', () => {
  const game = order(company(), 'colonel', 'take-cover', 'reds', { leadership: [6, 6] });
  expect([ordersOf(game, 'colonel'), ordersOf(game, 'captain')]).toEqual([[], []]);
});

test.each([
  ['locked', { foes: ['blues'] }],
  ['embarked', { aboard: 'truck' }],
  ['falling back', { fallingBack: true }],
  ['gone to ground', { marks: ['gone-to-ground'] }],
  ['done shooting', { marks: ['shot', 'extra-shot'] }],
  ['done running', { marks: ['ran', 'at-the-double'] }],
])('CORE-97: a unit that is %s neither gives nor takes an order', (_, plight) => {
  const truck = { models: carrier(), at: [28, 26] };
  const game = company({ ...officer('platoon-orders', [20, 20]), ...plight }, { red: { truck } });
  expect([ordersOf(game, 'reds'), hears(game, 'captain', 'reds')]).toEqual([[], false]);
  expect([hears(game, 'colonel', 'truck'), hears(game, 'captain', 'second')]).toEqual([
    false,
    true,
  ]);
});

test.each([
  [['vox-caster'], ['vox-caster'], { 'leadership again': [3, 4] }, true],
  [['vox-caster'], [], {}, false],
  [[], ['vox-caster'], {}, false],
])(
  'CORE-97: with %j and %j, a failure is rolled again or stands',
  (giving, taking, again, obeyed) => {
    const game = company(trooper({}, ...taking), {
      red: { colonel: officer('company-orders', [20, 24], ...giving) },
    });
    order(game, 'colonel', 'take-cover', 'reds', { ...FAIL, ...again });
    expect(game.marks('reds').includes('gone-to-ground')).toBe(obeyed);
  },
);

test('CORE-97: a real table is asked the range, and an order that does not carry is kept', () => {
  const game = order(
    company(guardsman, { table: { real: true } }),
    'captain',
    'take-cover',
    'reds',
  ).pick('No');
  expect(remarksOf(game)).toEqual(['was too far from captain for an order']);
  expect([hears(game, 'captain', 'reds'), hears(game, 'captain', 'second')]).toEqual([false, true]);
});

test.each([
  [rifle, 3],
  [rapidFire('Bolter', [24, 4]), 2],
])('CORE-98: a rapid volley adds a shot to lasguns alone, at once', (weapon, shots) => {
  const game = order(company(trooper({}, weapon)), 'captain', 'extra-shot', 'reds', padded(PASS));
  expect(rollsOf(game, /to hit/)[0].dice).toHaveLength(shots);
});

test('CORE-98: taking cover is going to ground at +2', () => {
  const game = company(dummy({ save: 6 }), {
    blues: guardsman,
    terrain: [
      {
        ...thicket(5)[0],
        outline: [
          { x: 19, y: 19 },
          { x: 21, y: 19 },
          { x: 21, y: 21 },
          { x: 19, y: 21 },
        ],
      },
    ],
  });
  order(game, 'captain', 'take-cover', 'reds', PASS).done().done();
  game.shoot('blues', 'reds', { hit: [6, 6], wound: [6, 6], save: [2, 3] });
  expect(woundsOf(game, 'reds')).toBe(4);
});

test('CORE-98: at the double, it runs the best of three dice', () => {
  const game = order(company(), 'captain', 'at-the-double', 'reds', { ...PASS, run: [2, 1, 5] });
  expect(placeOf(game.answer({ to: { x: 20, y: 10 } }), 'reds')).toEqual([20, 15]);
});

test('CORE-98: three of the orders are for company commanders alone', () => {
  const game = company({ models: guardsman, marks: ['gone-to-ground'] });
  const [senior, junior] = ['colonel', 'captain'].map((name) =>
    ordersOf(game, name).map(({ id }) => id),
  );
  expect(junior).toEqual(['extra-shot', 'take-cover', 'at-the-double']);
  expect(senior).toEqual([...junior, 'big-game', 'flush-out', 'rally']);
});

test('CORE-98: bring it down is twin-linked, and only at a vehicle or monster', () => {
  const dice = { ...PASS, hit: [3, 4], 'hit again': [3], penetration: [1] };
  const game = order(
    company(guardsman, { blue: { hull: { models: tank(), at: off(8, 14) } } }),
    'colonel',
    'big-game',
    'reds',
    dice,
  );
  expect(game.events.find(({ type }) => type === 'fired').target).toBe(game.unit('hull').id);
  expect(remarksOf(order(company(), 'colonel', 'big-game', 'reds', PASS))).toEqual([
    'had no target for its order',
  ]);
});

test('CORE-98: flush them out has passed cover saves rolled again', () => {
  const game = company(guardsman, { blues: dummy({ save: undefined }), terrain: thicket(4) });
  order(game, 'colonel', 'flush-out', 'reds', {
    ...PASS,
    hit: [6, 6],
    wound: [6, 6],
    save: [4, 4],
    'save again': [3, 4],
  });
  expect(woundsOf(game, 'blues')).toBe(4);
});

test.each([{ fallingBack: true }, { marks: ['gone-to-ground'] }])(
  'CORE-98: a unit with %j rallies',
  (plight) => {
    const game = order(company({ models: guardsman, ...plight }), 'colonel', 'rally', 'reds', PASS);
    expect([game.unit('reds').fallingBack, game.whyNot('reds', 'shoot', 'blues')]).toEqual([
      false,
      undefined,
    ]);
  },
);

test('CORE-98: a unit that has no order runs on one die', () => {
  expect(placeOf(company().run('third', [40, 21], { run: [3] }), 'third')).toEqual([27, 21]);
});
