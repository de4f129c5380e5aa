import { expect, test } from 'vitest';
import {
  away,
  fire,
  firingRange,
  gun,
  gunner,
  hull,
  misses,
  rollsOf,
} from '../../../test/support/firing-range.ts';
import { said } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { assault, rapidFire } from '../../forces/samples/armoury.ts';
import { seats, times, walker } from '../../forces/samples/recruits.ts';

const arm = (name, { s = 3, ap, shots = 1, range = 24 } = {}, ...traits) =>
  assault(shots)(name, [range, s, ap], ...traits);
const pistol = arm('Usual');

/** The names of the weapons that roll to hit, in order. Every die is a 1. */
function fired(firers, target, rest) {
  const game = fire(firingRange(firers, target, rest), { roll: () => 1 });
  return game.events.flatMap(
    ({ what }) => what?.match(/^to (?:hit.* with|scatter) (.*)/)?.[1] ?? [],
  );
}

test.each([
  ['the stronger', arm('Best', { s: 4 }), pistol],
  ['the one with more shots', arm('Best', { shots: 2 }), arm('Strong', { s: 5 })],
  [
    'the stronger, where that outweighs the shots',
    arm('Best', { s: 5 }),
    arm('Feeble', { s: 1, shots: 4 }),
  ],
  ['the one whose AP equals the save', arm('Best', { ap: 4 }), arm('Strong', { s: 5, ap: 5 })],
  ['three shots before one that pierces', arm('Best', { shots: 3 }), arm('Keen', { ap: 4 })],
  [
    'one that pierces and is stronger before two shots',
    arm('Best', { s: 4, ap: 4 }),
    arm('Pair', { shots: 2 }),
  ],
  ['the one in range', pistol, arm('Short', { s: 9, range: 9 })],
  ['rapid fire, at close range', rapidFire('Best', [24, 3]), arm('Strong', { s: 5 })],
  ['three shots before rapid fire', arm('Best', { shots: 3 }), rapidFire('Rifle', [24, 3])],
  ['poison, which wounds on 4+', arm('Best', { s: 1 }, 'poisoned'), arm('Weak', { s: 2 })],
])('CORE-17: of two weapons, a model fires %s', (_, better, worse) => {
  expect([fired(gunner(better, worse)), fired(gunner(worse, better))]).toEqual([
    [better.name],
    [better.name],
  ]);
});

test.each([
  ['the stronger', arm('Best', { s: 8 }), arm('Many', { s: 4, shots: 4 })],
  ['a melta gun', arm('Best', { s: 7 }, 'melta'), arm('Strong', { s: 9 })],
  [
    'a much stronger gun before a melta gun',
    arm('Best', { s: 10 }),
    arm('Melta', { s: 6 }, 'melta'),
  ],
  ['two shots that can glance', arm('Best', { s: 7, shots: 2 }), arm('Strong', { s: 9 })],
  [
    'one strong shot before two that can barely glance',
    arm('Best', { s: 9 }),
    arm('Pair', { s: 6, shots: 2 }),
  ],
])('CORE-17: at a vehicle, a model fires %s', (_, better, worse) => {
  expect([fired(gunner(better, worse), hull()), fired(gunner(worse, better), hull())]).toEqual([
    ['Best'],
    ['Best'],
  ]);
});

test('CORE-70: the rider with the best weapon takes the one fire point', () => {
  const models = [gunner(pistol), trooper(), { ...gunner(arm('Best', { s: 5 })), name: 'Gunner' }];
  const truck = {
    models: hull({ ...seats(10), text: 'Carries 10 models. Fire points: 1.' }),
    at: [20, 32],
  };
  expect(fired({ models, aboard: 'truck' }, trooper(), { red: { truck } })).toEqual(['Best']);
});

test('CORE-17: weapons are resolved from the best AP to the worst', () => {
  const models = [gunner(pistol), gunner(arm('Keen', { ap: 6 })), gunner(arm('Keener', { ap: 2 }))];
  expect(fired(models)).toEqual(['Keener', 'Keen', 'Usual']);
});

test('CORE-78: a walker that has deep struck fires nothing', () => {
  const models = walker('Walker', 50, [3, 3, 5, 12, 12, 10, 3, 2], pistol);
  const isBarred = (marks) =>
    firingRange({ models, marks }).whyNot('firers', 'shoot', 'target') !== undefined;
  expect([isBarred([]), isBarred(['landed'])]).toEqual([false, true]);
});

test.each([
  [1, 'it overheats', { save: [4] }],
  [2, 'it fires', { scatter: [1], wound: [1] }],
])('CORE-36: a blast that gets hot rolls a %i, and %s', (face, result, dice) => {
  const game = fire(firingRange(gunner(gun({}, 'blast', 'gets-hot'))), {
    'gets hot': [face],
    ...dice,
  });
  expect(rollsOf(game, 'CORE-36')[0]).toMatchObject({ needed: 2, result });
});

test('CORE-36: a blast with two shots that overheats once still fires the other', () => {
  const game = firingRange(gunner(gun({ shots: 2 }, 'blast', 'gets-hot')));
  fire(game, { 'gets hot': [1, 2], save: [4], scatter: [1], wound: [1] });
  expect(said(game).filter((line) => line.includes('to scatter'))).toHaveLength(1);
});

test('CORE-28: a template with two shots is laid twice', () => {
  const game = firingRange({ models: gunner(gun({ shots: 2 }, 'template')), at: away(4) });
  fire(game, { wound: [1, 1] });
  expect(game.events.filter(({ template }) => template)).toHaveLength(2);
});

test('CORE-13: a unit that has shot does not run', () => {
  const red = { other: { models: gunner(pistol), at: [40, 30] } };
  expect(
    fire(firingRange(gunner(pistol), trooper(), { red }), misses(1)).whyNot('firers', 'run')
      .message,
  ).toMatch('it has shot');
});

test('CORE-17: a blast is fired at a squad, and two shots at a lone model', () => {
  const firer = gunner(arm('Pair', { shots: 2 }), arm('Shell', {}, 'blast'));
  expect([fired(firer, times(5, trooper())), fired(firer, trooper())]).toEqual([
    ['Shell'],
    ['Pair'],
  ]);
});
