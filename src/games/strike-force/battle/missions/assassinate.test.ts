import { expect, test } from 'vitest';
import { belt, playTo } from '../../../../../test/support/footwork.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import {
  bulletins,
  carbine,
  chief,
  facts,
  REAL,
  resultOf,
  strike,
  tell,
} from '../../../../../test/support/strike-force.ts';
import { zoneDepth } from '../set-up.ts';
import { assassinate } from './assassinate.ts';

const KILL = { hit: [4], wound: [4], save: [3] };
const hunt = (rest, ...kit) =>
  strike({
    mission: 'assassinate',
    red: { chief: chief([10, 20], carbine), reds: { models: trooper(), at: [40, 40] } },
    blue: { boss: chief([10, 14], ...kit), blues: { models: trooper(), at: [16, 20] } },
    ...rest,
  });

test('SF-29: killing the enemy leader wins at once, and killing anyone else does not', () => {
  expect(resultOf(hunt().done().shoot('chief', 'boss', KILL))).toBe('red SF-29');
  expect(resultOf(hunt().done().shoot('chief', 'blues', KILL))).toBeNull();
});

test('SF-29: a leader lost in any way counts', () => {
  const game = hunt({ terrain: [belt('dangerous', 21, 30)] });
  expect(resultOf(game.move('chief', [10, 23], { difficult: [6, 6], dangerous: [1] }))).toBe(
    'blue SF-29',
  );
});

test('SF-29: leaders who kill each other at once have a draw', () => {
  const game = playTo(hunt(), 'assault:1:0').assault('chief', 'boss');
  const roll = (purpose) => (purpose === 'save' ? 1 : 6);
  expect(resultOf(game.done({ roll }))).toBe('draw SF-29');
});

test.each([
  [4, null],
  [3, 'red SF-29'],
])(
  'SF-29, SF-53: a Necron leader is lost only when it fails to stand up (on a %i)',
  (face, result) => {
    const blue = {
      boss: {
        models: [trooper({}, 'necron'), trooper({ ld: 6 }, 'necron')],
        at: [10, 14],
        commands: true,
      },
    };
    const game = hunt({ blue, asks: ['allocation'] })
      .done()
      .shoot('chief', 'boss', { hit: [4], wound: [4] });
    game.answer([game.models('boss')[0].id], { save: [3] });
    expect(resultOf(game)).toBeNull();
    while (game.battle.active === 0 && !game.battle.result) game.done({ roll: () => face });
    expect(resultOf(game)).toBe(result);
  },
);

test('SF-29: at a real table one tap ends it', () => {
  const real = () =>
    hunt({
      ...REAL,
      red: { chief: { commands: true }, reds: {} },
      blue: { boss: { commands: true }, blues: {} },
    });
  expect(facts(real()).map((fact) => resultOf(tell(real(), fact)))).toEqual([
    'blue SF-29',
    'red SF-29',
    'draw SF-29',
  ]);
});

test('SF-29: each side’s goal is the other’s leader', () => {
  const game = strike({
    mission: 'assassinate',
    red: { chief: chief([5, 5]) },
    blue: { boss: chief([60, 5]) },
  });
  expect([0, 1].map((side) => assassinate.goals(game.field, side)[0].targets)).toEqual([[1], [0]]);
});

test('SF-29: the players are told the Wounds of each leader that has a list', () => {
  const game = strike({
    ...REAL,
    mission: 'assassinate',
    red: { chief: chief() },
    blue: { boss: { commands: true } },
  });
  expect(bulletins(game).match(/\w+(?='s leader, .* has 1 Wound)/g)).toEqual(['red']);
});

test('SF-16: on a small table, a quarter of it is left between the zones', () => {
  expect(
    zoneDepth(
      strike({
        mission: 'assassinate',
        table: { width: 24, depth: 24 },
        red: { chief: chief([5, 5]) },
        blue: { boss: chief([20, 20]) },
      }).field,
    ),
  ).toBe(9);
});
