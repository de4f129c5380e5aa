import { expect, test } from 'vitest';
import { hull } from '../../../../test/support/firing-range.ts';
import { mounted } from '../../../../test/support/footwork.ts';
import { teams } from '../../../../test/support/kill-team-game.ts';
import { trooper } from '../../../../test/support/skirmish.ts';
import { assault, rapidFire } from '../../../forces/samples/armoury.ts';

const unarmoured = { save: undefined };
const foe = (at, profile) => ({ models: trooper({ ...unarmoured, ...profile }), at });
const fates = (game) => ['left', 'right'].map((name) => game.unit(name).where);

function firefight(gun, rest = {}, right = [24, 25]) {
  return teams('kill-team', {
    phase: 'shooting',
    red: { gunner: { models: trooper({}, gun), at: [20, 28] } },
    blue: { left: foe([17, 25]), right: foe(right), third: foe([20, 34]), far: foe([47, 1]) },
    ...rest,
  });
}

const burster = assault(3)('Burster', [18, 3]);

test('CORE-109: a model splits its shots, and declares them all before it rolls', () => {
  const game = firefight(burster).special('gunner', 'split-fire').pick('left');
  expect(game.battle.choice.options.map(({ label }) => label)).toEqual(['left', 'right', 'third']);
  game.pick('right').pick('left', { hit: [4, 4, 4], wound: [4, 4, 4] });
  expect(fates(game)).toEqual(['destroyed', 'destroyed']);
  expect(
    game.events.filter(({ what }) => what?.startsWith('to hit')).map(({ dice }) => dice.length),
  ).toEqual([2, 1]);
});

test('CORE-109 †: undeclared, each shot is resolved before the next is aimed', () => {
  const game = firefight(burster, { figures: { 'splits-declared': 0 } });
  game.special('gunner', 'split-fire').pick('left', { hit: [4], wound: [4] });
  expect(game.battle.choice.options.map(({ label }) => label)).toEqual(['right', 'third']);
  game.pick('right', { hit: [3] }).pick('right', { hit: [4], wound: [4] });
  expect(fates(game)).toEqual(['destroyed', 'destroyed']);
});

test('CORE-109: having split its fire, it assaults only those that it shot at', () => {
  const game = firefight(burster).special('gunner', 'split-fire').pick('left').pick('right');
  game.pick('right', { hit: [1, 1, 1] }).done();
  const why = (target) => game.whyNot('gunner', 'assault', target)?.message;
  expect([why('left'), why('right'), why('third')]).toEqual([
    undefined,
    undefined,
    expect.stringMatching(/shot at others/),
  ]);
});

test.each([
  [12.9, ['left', 'third', 'right']],
  [13.1, ['left', 'third']],
])(
  'CORE-109: a second rapid fire shot goes only within 12" (%d" between centres)',
  (inches, targets) => {
    const game = firefight(rapidFire('Rifle', [24, 3]), {}, [20 + inches, 28]);
    game.special('gunner', 'split-fire').pick('left');
    expect(game.battle.choice.options.map(({ label }) => label)).toEqual(targets);
    game.pick('third', { hit: [1, 1] });
    expect(game.marks('gunner')).toContain('fired-heavy');
  },
);

test('CORE-109: one shot cannot be split, and nobody shoots twice', () => {
  expect(firefight(assault(1)('Popper', [18, 3])).offer('gunner', 'split-fire')).toBeUndefined();
  const game = firefight(burster).shoot('gunner', 'left', { hit: [1, 1, 1] });
  expect(game.offer('gunner', 'split-fire')).toBeUndefined();
});

test('CORE-109: at a real table it is asked the range of each target', () => {
  const game = firefight(burster, { table: { real: true } });
  game.special('gunner', 'split-fire').pick('left').pick('Within 18').pick('None');
  const dice = { roll: (purpose) => (purpose === 'hit' || purpose === 'wound' ? 4 : 0) };
  game.pick('right').pick('right');
  while (game.battle.choice) game.usual(dice);
  expect(fates(game)).toEqual(['destroyed', 'destroyed']);
});

function brawl(rest = {}, foes = { i: 1 }) {
  return teams('kill-team', {
    phase: 'assault',
    red: {
      brute: { models: trooper({ a: 3, ...unarmoured }), at: [20, 20] },
      spare: { models: trooper(), at: [2, 46] },
    },
    blue: {
      left: foe([19.02, 20], foes),
      right: foe([20.98, 20], foes),
      far: foe([47, 1]),
      farther: foe([44, 1]),
      farthest: foe([41, 1]),
    },
    locked: [
      ['brute', 'left'],
      ['brute', 'right'],
    ],
    ...rest,
  });
}

test('CORE-109: a model splits its attacks, and declares them before it rolls', () => {
  const game = brawl();
  expect(game.battle.choice).toMatchObject({
    title: expect.stringMatching(/3 attacks.*at left/),
    most: 3,
  });
  game.answer(1, { hit: [4, 3, 4], wound: [4, 4], consolidate: [1] });
  expect(fates(game)).toEqual(['destroyed', 'destroyed']);
  expect(
    game.events.filter(({ what }) => what?.startsWith('to hit')).map(({ dice }) => dice),
  ).toEqual([[4], [3, 4]]);
});

test('CORE-109 †: undeclared, blows go one at a time, and the rest to whoever is left', () => {
  const game = brawl({ figures: { 'splits-declared': 0 } });
  game.pick('left', { hit: [4, 3, 4], wound: [4, 4], consolidate: [1] });
  expect(fates(game)).toEqual(['destroyed', 'destroyed']);
});

test('CORE-109 †: a model slain by simultaneous blows still strikes all of its own', () => {
  const game = brawl({ figures: { 'splits-declared': 0 } }, { i: 3 });
  game.pick('left', { hit: [4, 4, 1, 4, 1], wound: [4, 4, 4] });
  expect([game.unit('brute').where, ...fates(game)]).toEqual([
    'destroyed',
    'destroyed',
    'destroyed',
  ]);
});

test('CORE-109: each shot is asked for by its number, and each volley is logged', () => {
  const game = firefight(burster).special('gunner', 'split-fire').pick('left');
  expect(game.battle.choice.title).toBe('gunner: who takes shot 2 of 3 from Burster?');
  game.pick('right').pick('right', { hit: [1, 1, 1] });
  expect(game.said()).toEqual(
    expect.arrayContaining(['gunner fired at left.', 'gunner fired at right.']),
  );
  expect(game.marks('gunner')).toContain('shot');
});

test('CORE-32: a master-crafted weapon that splits its fire re-rolls one miss, with its first shot', () => {
  const game = firefight(assault(2)('Heirloom', [18, 3], 'master-crafted')).special(
    'gunner',
    'split-fire',
  );
  game.pick('left').pick('right', { hit: [1, 1], 'hit again': [1] });
  expect(fates(game)).toEqual(['table', 'table']);
});

const [short, long] = [4, 18].map((range) => assault(1)(`Gun ${range}`, [range, 3]));

test.each([
  ['a trooper with one shot', trooper({}, long), false],
  ['a trooper with two guns', trooper({}, short, long), false],
  ['a monster with two guns', mounted('monstrous-creature', short, long), true],
  ['a monster with one gun', mounted('monstrous-creature', long), false],
  ['a vehicle with two guns', hull(short, long), true],
  [
    'a trooper with two shots, and two enemies in range',
    trooper({}, assault(2)('Pair', [4.5, 3])),
    true,
  ],
  [
    'a trooper with two shots, and one enemy in range',
    trooper({}, assault(2)('Pair', [3.5, 3])),
    false,
  ],
])('CORE-109: %s may split fire: %#', (_, models, may) => {
  const game = firefight(long, { red: { gunner: { models, at: [20, 28] } } });
  expect(game.offer('gunner', 'split-fire') !== undefined).toBe(may);
});
