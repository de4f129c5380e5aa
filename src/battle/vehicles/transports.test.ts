import { expect, test } from 'vitest';
import {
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
import {
  drill,
  hero,
  mounted,
  placeOf,
  playTo,
  rifle,
  squad,
  tank,
} from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { heavy } from '../../forces/samples/armoury.ts';
import { seats } from '../../forces/samples/recruits.ts';
import { whyNoRoom } from './transports.ts';

const hold = (text) => ({ name: 'Transport', rule: 'transport', text });
const carrier = (...kit) => hull(hold('Carries 3 models, with 2 fire points.'), ...kit);
const building = { ...carrier(), type: 'building' };

/** The carrier faces up the table, with its rear door at (20, 32.25) and an enemy ahead. */
function convoy(riders, { transport = carrier(), marks, red, ...rest } = {}) {
  return drill(
    { bus: { models: transport, at: [20, 30], facing: 270, marks }, riders, ...red },
    { blue: { foe: { models: trooper(), at: [26, 22] } }, ...rest },
  );
}
const aboard = (models, rest) => convoy({ models, aboard: 'bus' }, rest);
const waiting = (models, rest) =>
  convoy(
    {
      models,
      at: [
        [20, 33],
        [21.1, 33],
        [18.9, 33],
        [20, 34.1],
      ],
    },
    rest,
  );
const embark = (game) => game.act({ do: 'embark', unit: 'riders', target: 'bus' });
const disembark = (game) => game.act({ do: 'disembark', unit: 'riders', to: { x: 30, y: 26 } });
const whyNotBoard = (game) => game.whyNot('riders', 'embark', 'bus')?.message;
const drive = (game, inches) => game.move('bus', [20, 30 - inches]);
const shotsOf = (game) => rollsOf(game, 'CORE-18').flatMap(({ dice }) => dice).length;

test('CORE-69: it holds one infantry unit with its characters, up to its capacity', () => {
  const joined = { red: { hero: { models: hero(), at: [20, 34.2], joins: 'riders' } } };
  expect(whyNotBoard(waiting(squad(3)))).toBeUndefined();
  expect(whyNotBoard(waiting(squad(4)))).toMatch('holds 3');
  expect(whyNotBoard(waiting(squad(3), joined))).toMatch('holds 3');
  expect(embark(waiting(squad(2), joined)).unit('riders')).toMatchObject({
    where: 'aboard',
    models: { length: 3 },
  });
  expect(whyNotBoard(waiting(mounted('jump-infantry')))).toMatch('only infantry');
  expect(
    whyNotBoard(waiting(squad(1), { red: { first: { models: squad(1), aboard: 'bus' } } })),
  ).toMatch('first is aboard');
});

test.each([
  [34.74, undefined],
  [34.8, 'CORE-69'],
])('CORE-69: with its last model at %d, embarking is barred by %s', (y, rule) => {
  const game = convoy({
    models: squad(2),
    at: [
      [20, 33],
      [20, y],
    ],
  });
  expect(game.whyNot('riders', 'embark', 'bus')?.rule).toBe(rule);
});

test('CORE-69: only in the Movement phase, and never both in one turn', () => {
  expect(whyNotBoard(waiting(squad(1), { phase: 'shooting' }))).toMatch('not the phase');
  expect(
    aboard(squad(1, rifle), { phase: 'shooting' }).whyNot('riders', 'disembark').message,
  ).toMatch('not the phase');
  expect(embark(waiting(squad(1))).whyNot('riders', 'disembark').message).toMatch('has embarked');
  expect(whyNotBoard(disembark(aboard(squad(1))))).toMatch('has disembarked');
});

test('CORE-69: nobody gets on or off in a turn in which it moves flat out, before or after', () => {
  const transport = carrier('fast');
  expect(drive(aboard(squad(1), { transport }), 12).whyNot('riders', 'disembark')).toBeUndefined();
  expect(
    drive(aboard(squad(1), { transport }), 12.1).whyNot('riders', 'disembark').message,
  ).toMatch('flat out');
  const marks = [{ id: 'moved', until: 'own-turn', value: 13 }];
  expect(whyNotBoard(waiting(squad(1), { transport, marks }))).toMatch('flat out');
  for (const game of [
    embark(waiting(squad(1), { transport })),
    disembark(aboard(squad(1), { transport })),
  ])
    expect(placeOf(drive(game, 18), 'bus')).toEqual([20, 18]);
});

test('CORE-70: leaving before it moves, they may move, shoot and assault', () => {
  const game = disembark(aboard(squad(1, gun()))).move('riders', [26, 25]);
  playTo(game, 'shooting:1:0').shoot('riders', 'foe', misses(1));
  expect(playTo(game, 'assault:1:0').whyNot('riders', 'assault', 'foe')).toBeUndefined();
});

test.each([
  ['CORE-70', [], 'CORE-70'],
  ['CORE-71', ['open-topped'], undefined],
])(
  '%s: leaving a carrier %j after it moves, they shoot as moving or run, and assault unless %s',
  (_, rules, rule) => {
    const riders = [gunner(gun()), gunner(heavy(3)('Cannon', [36, 3]))];
    const red = { others: { models: trooper(), at: [29, 22] } };
    const game = disembark(drive(aboard(riders, { transport: carrier(...rules), red }), 3));
    expect(game.whyNot('riders', 'move').rule).toBe('CORE-70');
    expect(playTo(game, 'shooting:1:0').whyNot('riders', 'run')).toBeUndefined();
    game.shoot('riders', 'foe', misses(1));
    expect(playTo(game, 'assault:1:0').whyNot('riders', 'assault', 'foe')?.rule).toBe(rule);
  },
);

test.each([
  ['CORE-70: one rider shoots from each fire point', carrier(), {}, 2],
  ['CORE-71: every rider of an open-topped carrier shoots', carrier('open-topped'), {}, 3],
  [
    'CORE-74: two shoot from each fire point of a building',
    { ...hull(hold('Carries 9, with 1 fire point')), type: 'building' },
    {},
    2,
  ],
  ['CORE-74 †: or as many as is agreed', building, { shootersPerFirePoint: 1 }, 2],
  ['CORE-74: with two fire points, all three shoot', building, {}, 3],
])('%s', (_, transport, settings, shots) => {
  const game = aboard(squad(3, gun()), { transport, settings, phase: 'shooting' });
  expect(shotsOf(game.shoot('riders', 'foe', misses(shots)))).toBe(shots);
});

test('CORE-70: riders shoot as moving if it moved, and not at all if it cruised or is shaken or stunned', () => {
  const riders = [gunner(gun()), gunner(heavy(3)('Cannon', [36, 3]))];
  const after = (inches) =>
    playTo(
      drive(aboard(riders, { red: { idle: { models: trooper(), at: [60, 40] } } }), inches),
      'shooting:1:0',
    );
  expect(shotsOf(aboard(riders, { phase: 'shooting' }).shoot('riders', 'foe', misses(4)))).toBe(4);
  expect(shotsOf(after(6).shoot('riders', 'foe', misses(1)))).toBe(1);
  expect(after(6.1).whyNot('riders', 'shoot', 'foe').message).toMatch('too fast');
  for (const mark of ['shaken', 'stunned']) {
    const game = playTo(
      aboard(riders, { marks: [mark], red: { idle: { models: trooper(), at: [60, 40] } } }),
      'shooting:1:0',
    );
    expect(game.whyNot('riders', 'shoot', 'foe').message).toMatch('shaken or stunned');
  }
});

test('CORE-71: the whole of an open-topped hull is an access point', () => {
  const ahead = (transport) =>
    whyNotBoard(convoy({ models: squad(1), at: [20, 26] }, { transport }));
  expect([ahead(carrier('open-topped')), ahead(carrier())]).toEqual([
    undefined,
    expect.stringMatching('access point'),
  ]);
});

/** Blue's carrier takes one penetrating hit. */
function ambushed(dice, { transport = carrier(), blue, ...rest } = {}) {
  const riders = { models: squad(2), aboard: 'target' };
  const game = firingRange(gunner(gun({ s: 8, ap: 3 })), transport, {
    blue: { riders, ...blue },
    ...rest,
  });
  return fire(game, { hit: [4], penetration: [5], ...dice });
}

test.each([
  [[3, 4], false],
  [[4, 4], true],
])('CORE-72: riders leave a wreck unhurt, and on %j pinned is %s', (leadership, pinned) => {
  const game = ambushed({ damage: [5], leadership });
  expect([game.unit('riders').where, woundsOf(game, 'riders')]).toEqual(['table', [1, 1]]);
  expect(game.marks('riders').includes('gone-to-ground')).toBe(pinned);
});

test('CORE-72: riders with nowhere to stand die', () => {
  const terrain = [
    piece('rock', 12, 12, 18.4, 25),
    piece('rock', 21.6, 12, 28, 25),
    piece('rock', 18, 12, 22, 17.7),
  ];
  expect(ambushed({ damage: [5] }, { terrain }).unit('riders')).toMatchObject({
    where: 'destroyed',
    destroyedBy: 0,
  });
});

test.each([
  [4, [], 6, 3],
  [3, ['open-topped'], 5, 4],
])(
  'CORE-72: an explosion hits each rider at Strength %i (%j), and the rest stand where it was and test',
  (_, rules, damage, needed) => {
    const dice = {
      damage: [damage],
      explosion: [6],
      wound: [needed - 1, needed],
      save: [3],
      leadership: [4, 4],
    };
    const game = ambushed(dice, { transport: carrier(...rules) });
    const [survivor, ...others] = game.models('riders');
    expect([others, game.marks('riders')]).toEqual([
      [],
      expect.arrayContaining(['gone-to-ground']),
    ]);
    expect(Math.hypot(survivor.x - 20, survivor.y - 20)).toBeLessThan(1.5);
  },
);

test('CORE-72: a character who outlives the riders takes the pinning test alone', () => {
  const dice = {
    damage: [6],
    explosion: [1],
    wound: [3, 3, 3],
    save: [1, 1, 4],
    leadership: [5, 5],
  };
  const game = ambushed(dice, {
    blue: { hero: { models: hero(), aboard: 'target', joins: 'riders' } },
  });
  expect([game.unit('riders').where, game.unit('hero').where]).toEqual(['destroyed', 'table']);
  expect(game.marks('hero')).toContain('gone-to-ground');
});

test('CORE-74: a building cannot move, and has one armour value all round', () => {
  expect(aboard(squad(1), { transport: building }).whyNot('bus', 'move').rule).toBe('CORE-74');
  const game = ambushed({ penetration: [3] }, { transport: { models: building, facing: 270 } });
  expect(rollsOf(game, 'CORE-62')).toMatchObject([{ result: '0 glancing, 0 penetrating' }]);
});

test('CORE-74 †: a building is a target only while it is occupied', () => {
  const why = (settings) =>
    firingRange(gunner(gun()), building, { settings }).whyNot('firers', 'shoot', 'target')?.message;
  expect([why({}), why({ emptyBuildingsAreTargets: true })]).toEqual([
    expect.stringMatching('empty'),
    undefined,
  ]);
});

test('CORE-74 †: an immobilised building is stunned, or else counts as immobilised already', () => {
  expect(ambushed({ damage: [4] }, { transport: building }).marks('target')).toEqual(['stunned']);
  const settings = { immobilisedBuildingIsStunned: false };
  const game = ambushed({ damage: [4], leadership: [1, 1] }, { transport: building, settings });
  expect([game.unit('target').where, game.unit('riders').where]).toEqual(['destroyed', 'table']);
});

test('CORE-74: a building is hit automatically in melee', () => {
  const blue = { riders: { models: squad(1), aboard: 'target' } };
  const game = firingRange({ models: trooper({ s: 7 }), at: [20, 26] }, building, {
    blue,
    phase: 'assault',
  });
  game.assault('firers', 'target').done({ penetration: [4, 5], damage: [4] });
  expect(rollsOf(game, 'CORE-64')).toMatchObject([{ result: 'stunned' }]);
});

test('CORE-69: nobody boards an enemy’s transport, or one that is not on the table', () => {
  const blue = { theirs: { models: carrier(), at: [10, 14] } };
  const game = drill(
    { reds: { models: trooper(), at: [10, 10] }, late: { models: carrier(), reserve: 'edge' } },
    { blue },
  );
  expect(whyNoRoom(game.battle, game.unit('reds'), game.unit('theirs'))).toBeDefined();
  expect(game.whyNot('reds', 'embark', 'late').message).toMatch('late is not on the table');
});

test('CORE-70: riders cannot shoot from a transport with no fire points', () => {
  const truck = {
    models: tank({ ...seats(10), text: 'Carries 10 models. Fire points: 0.' }),
    at: [60, 10],
  };
  const game = drill(
    {
      truck,
      reds: { models: trooper({}, rifle), aboard: 'truck' },
      more: { models: trooper(), at: [5, 5] },
    },
    { phase: 'shooting' },
  );
  expect(game.whyNot('reds', 'shoot', 'blues').message).toMatch('no fire points');
});
