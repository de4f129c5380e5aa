import { expect, test } from 'vitest';
import {
  away,
  fire,
  firingRange,
  gun,
  gunner,
  misses,
  rollsOf,
} from '../../../test/support/firing-range.ts';
import { rifle } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';

const atNight = (weapon, inches, rest) =>
  firingRange({ models: gunner(weapon), at: away(inches) }, trooper(), {
    settings: { night: true },
    ...rest,
  });

test('CORE-75: it sees 2D6 times 3 inches', () => {
  expect(
    rollsOf(fire(atNight(gun(), 15), { night: [2, 3], ...misses(1) }), 'CORE-18'),
  ).toHaveLength(1);
  expect(rollsOf(fire(atNight(gun(), 15.1), { night: [2, 3] }), 'CORE-18')).toEqual([]);
});

test('CORE-75: one that cannot see has lost its shooting, but has not fired its rapid fire weapons', () => {
  const game = fire(atNight(rifle, 10, { blue: { near: { models: trooper(), at: [23, 31] } } }), {
    night: [1, 2],
  });
  expect(game.whyNot('firers', 'shoot', 'near').message).toMatch('already shot');
  expect(game.done().whyNot('firers', 'assault', 'near')).toBeUndefined();
});

test('CORE-75: a barrage fires anyway, and scatters a further D6', () => {
  const landsAt = (night, distance) => {
    const dice = { night, scatter: [3], direction: [360], 'scatter distance': distance };
    return fire(atNight(gun({}, 'barrage'), 15), dice).events.find(({ type }) => type === 'burst')
      .blast.x;
  };
  expect([landsAt([2, 3], [3, 4]), landsAt([2, 2], [3, 4, 5])]).toEqual([24, 29]);
});

test('CORE-75: at a real table, the players measure what was rolled', () => {
  const game = atNight(gun(), 15, { table: { real: true } });
  fire(game)
    .pick('Within')
    .pick('None', { night: [2, 3] });
  expect(game.battle.choice.title).toBe('Is target within 15" of firers?');
  expect(rollsOf(game.pick('Yes', misses(1)), 'CORE-18')).toHaveLength(1);
});
