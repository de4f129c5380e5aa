import { describe, expect, test } from 'vitest';
import { squad } from '../../../test/support/footwork.ts';
import { deploying, endGameTurn, fits, opening } from '../../../test/support/pitched.ts';
import { trooper } from '../../../test/support/skirmish.ts';

// A base is just under an inch across, so its centre stands 0.492" behind any line.

test.each([
  [1, 'pitched-battle'],
  [2, 'pitched-battle'],
  [3, 'spearhead'],
  [4, 'spearhead'],
  [5, 'dawn-of-war'],
  [6, 'dawn-of-war'],
])('CORE-104: a %i for the deployment is %s', (face, deployment) => {
  const game = opening({ deployment: undefined, dice: { deployment: [face], 'roll-off': [4, 3] } });
  expect(game.battle.deployment).toBe(deployment);
});

test('CORE-104: in a Pitched Battle each side is in its long half, 12" from the centre line', () => {
  const game = deploying();
  expect(fits(game, 'reds', [30, 36.4])).toBe(false);
  expect(fits(game, 'reds', [30, 36.6])).toBe(true);
  game.done();
  expect(fits(game, 'blues', [30, 11.6])).toBe(false);
  expect(fits(game, 'blues', [30, 11.4])).toBe(true);
});

test('CORE-104: in Spearhead the sides take opposite quarters, 12" from the centre', () => {
  const game = deploying({ deployment: 'spearhead' }, 'The bottom left');
  expect(fits(game, 'reds', [35, 36.3])).toBe(false);
  expect(fits(game, 'reds', [35.6, 45])).toBe(false);
  expect(fits(game, 'reds', [5, 24.4])).toBe(false);
  expect(fits(game, 'reds', [35, 36.6])).toBe(true);
  game.done();
  expect(fits(game, 'blues', [60, 40])).toBe(false);
  expect(fits(game, 'blues', [10, 8])).toBe(false);
  expect(fits(game, 'blues', [60, 8])).toBe(true);
});

describe('CORE-104: Dawn of War', () => {
  const one = (slot) => ({ models: trooper(), slot });
  const dawn = (red) => deploying({ deployment: 'dawn-of-war', ...(red && { red }) });

  test('the first side has its whole half, and the second stays over 18" from it', () => {
    const game = dawn();
    expect(fits(game, 'reds', [30, 24.4])).toBe(false);
    expect(fits(game, 'reds', [30, 25])).toBe(true);
    game.done();
    expect(fits(game, 'blues', [30, 6.1])).toBe(false);
    expect(fits(game, 'blues', [30, 5.9])).toBe(true);
  });

  test('1 HQ and 2 Troops start on the table, and nothing else', () => {
    const slots = ['HQ', 'HQ', 'Troops', 'Troops', 'Troops', 'Elites'];
    const game = dawn(Object.fromEntries(slots.map((slot, at) => [`unit-${at}`, one(slot)])));
    const placed = slots.map((_, at) => fits(game, `unit-${at}`, [5 + 5 * at, 40]));
    expect(placed).toEqual([true, false, true, true, false, false]);
  });

  test('the rest move on in turn 1, which alone is night', () => {
    const game = dawn({ reds: one('Troops'), late: { models: squad(2), slot: 'Elites' } });
    fits(game, 'reds', [5, 40]);
    game.done().done().pick('No');
    const isDark = () => game.field.rules.on.dark.some((rule) => rule.dark(game.field));
    expect(game.unit('late').where).toBe('reserve');
    expect(isDark()).toBe(true);

    game.move('late', [30, 45]);
    expect(game.unit('late').where).toBe('table');
    endGameTurn(game);
    expect(isDark()).toBe(false);
  });
});

test('CORE-105: the roll-off winner may go second, and the first player then picks a side', () => {
  const game = opening().pick('No');
  expect(game.battle.choice.side).toBe(1);
  game.pick('The bottom');
  expect(game.battle.sides.map(({ edge }) => edge)).toEqual(['top', 'bottom']);
  expect(game.prompt.id).toBe('deploy:1');
  expect(game.done().done().pick('No').prompt.id).toBe('movement:1:1');
});

test('CORE-104: three sides take a quarter each, in the order of their roll-off', () => {
  const game = opening({
    green: { greens: { models: trooper() } },
    dice: { 'roll-off': [2, 6, 4] },
  });
  game.pick('The top left').pick('The top right').pick('The bottom right').done().done().done();
  const corner = (name) => game.models(name).map(({ x, y }) => [x > 36, y > 24])[0];
  expect(['blues', 'greens', 'reds'].map(corner)).toEqual([
    [false, false],
    [true, false],
    [true, true],
  ]);
  expect(game.prompt.id).toBe('movement:1:1');
});
