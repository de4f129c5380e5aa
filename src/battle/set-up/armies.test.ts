import { expect, test } from 'vitest';
import { carrier, hero, placeOf, squad } from '../../../test/support/footwork.ts';
import { deploying, fits } from '../../../test/support/pitched.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { rectangle } from '../geometry/polygon.ts';

test.each([
  [5, 'movement:1:0'],
  [6, 'movement:1:1'],
])('CORE-105: the second player seizes the initiative only on a 6 (%i)', (face, first) => {
  const game = deploying().done().done();
  expect(game.battle.choice.side).toBe(1);
  expect(game.pick('Yes', { seize: [face] }).prompt.id).toBe(first);
});

function infiltrating(terrain) {
  const game = deploying({ terrain, red: { sneak: { models: trooper({}, 'infiltrate') } } }).done();
  fits(game, 'blues', [30, 5]);
  return game.done();
}

test('CORE-85: an infiltrator deploys after the enemy, and over 18" from it', () => {
  const game = infiltrating();
  expect(fits(game, 'sneak', [30, 23.9])).toBe(false);
  expect(fits(game, 'sneak', [30, 24.1])).toBe(true);
});

test('CORE-85: an infiltrator that no enemy sees need only be over 12" away', () => {
  const outline = rectangle(20, 10, 40, 12);
  const game = infiltrating([
    { id: 'cliff', name: 'Cliff', look: 'rocks', height: 'tall', going: 'impassable', outline },
  ]);
  expect(fits(game, 'sneak', [30, 17.9])).toBe(false);
  expect(fits(game, 'sneak', [30, 18.1])).toBe(true);
});

test('CORE-85 and CORE-105: infiltrators alternate after a roll-off, then scouts, then the seizing', () => {
  const sly = (...rules) => ({ models: trooper({}, ...rules) });
  const game = deploying({
    red: { 'red-1': sly('infiltrate'), 'red-2': sly('infiltrate'), 'red-scout': sly('scouts') },
    blue: { 'blue-1': sly('infiltrate'), 'blue-2': sly('infiltrate') },
  });
  game.done().done({ 'roll-off': [1, 2] });
  const asked = [];
  while (game.battle.choice.unit !== undefined) {
    asked.push(game.battle.units[game.battle.choice.unit].name);
    game.usual();
  }
  expect(asked).toEqual(['blue-1', 'red-1', 'blue-2', 'red-2', 'red-scout']);
  expect(game.prompt.title).toMatch(/seize/);
});

test('CORE-85: a scout makes one normal move', () => {
  const game = deploying({ red: { scout: { models: trooper({}, 'scouts') } } });
  fits(game, 'scout', [30, 40]);
  game
    .done()
    .done()
    .answer({ to: { x: 30, y: 20 } });
  expect(placeOf(game, 'scout')).toEqual([30, 34]);
  expect(game.prompt.title).toMatch(/seize/);
});

test('CORE-85: a scout stays over 12" from the enemy', () => {
  const game = deploying({
    red: { scout: { models: trooper({}, 'scouts') } },
    table: { width: 72, depth: 28 },
  });
  fits(game, 'scout', [30, 22.6]);
  fits(game.done(), 'blues', [30, 5]);
  game.done();
  expect(fits(game, 'scout', [30, 17.9])).toBe(false);
  expect(fits(game, 'scout', [30, 18.1])).toBe(true);
});

test.each([
  ['its own', 'scouts', true],
  ['another', undefined, false],
])('CORE-85: scouts in %s transport scout with it: %s', (_, carries, scouts) => {
  const game = deploying({
    red: { scouts: { models: squad(3, 'scouts') }, truck: { models: carrier(), carries } },
  });
  game.act({ do: 'attach', unit: 'scouts', host: 'truck' }).done().done();
  expect(game.battle.choice.unit === game.unit('truck').id).toBe(scouts);
});

test.each(
  ['infiltrate', 'scouts'].flatMap((rule) => [
    [rule, [], true, false],
    [rule, [rule], true, true],
    [rule, [], false, true],
  ]),
)(
  'CORE-91: %s, with a character who has %j and sharing needed: %s, works: %s',
  (rule, rules, needed, works) => {
    const game = deploying({
      red: { sly: { models: squad(3, rule) }, chief: { models: hero(...rules) } },
      settings: { charactersMustShareRules: needed },
    });
    game.act({ do: 'attach', unit: 'chief', host: 'sly' }).done().done();
    expect(game.battle.choice.rule).toBe(works ? 'CORE-85' : 'CORE-105');
  },
);
