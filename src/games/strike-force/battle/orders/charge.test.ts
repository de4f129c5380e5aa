import { expect, test } from 'vitest';
import { belt, hero, placeOf, playTo, posed, squad } from '../../../../../test/support/footwork.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import { order, sergeant, strike } from '../../../../../test/support/strike-force.ts';
import { rectangle } from '../../../../battle/geometry/polygon.ts';

const charging = (rest, ...kit) =>
  order(
    strike({ red: { reds: { models: sergeant(...kit), at: [10, 20] } }, ...rest }),
    'reds',
    'charge',
  );

test('SF-19: the unit gains Fleet for the turn, and runs on one die', () => {
  const game = charging()
    .done()
    .run('reds', [30, 20], { run: [2] })
    .done();
  expect(placeOf(game, 'reds')).toEqual([12, 20]);
  expect(game.whyNot('reds', 'assault')).toBeUndefined();
  playTo(game, 'shooting:2:0')
    .run('reds', [30, 20], { run: [2] })
    .done();
  expect(game.whyNot('reds', 'assault').message).toMatch(/not Fleet/);
});

test('SF-19: a character who is with it gains Fleet too', () => {
  const red = {
    reds: { models: squad(2), at: [10, 20] },
    hero: { models: hero(), at: [10, 21.5], joins: 'reds' },
  };
  const game = order(strike({ red }), 'reds', 'charge')
    .done()
    .run('reds', [30, 20], { run: [2] });
  expect(game.done().whyNot('reds', 'assault')).toBeUndefined();
});

test('SF-19: one that already has Fleet runs the higher of 2D6', () => {
  const game = charging({}, 'fleet')
    .done()
    .run('reds', [30, 20], { run: [2, 5] });
  expect(placeOf(game, 'reds')).toEqual([15, 20]);
});

test('SF-19: its move stops short of difficult terrain', () => {
  const game = charging({ terrain: [belt('difficult', 23, 30)] });
  expect(() =>
    game.act({ do: 'move', unit: 'reds', aim: posed(game, 'reds', [[10, 24]]) }),
  ).toThrow(/impassable/);
  expect(placeOf(game.move('reds', [10, 26]), 'reds')).toEqual([10, 22.5]);
});

test('SF-19: its move is one straight line, where another could go round', () => {
  const terrain = [{ ...belt('impassable'), outline: rectangle(9.8, 22, 10.2, 22.4) }];
  const round = (game) =>
    game.act({ do: 'move', unit: 'reds', aim: posed(game, 'reds', [[10, 25]]) });
  const free = strike({ terrain, red: { reds: { models: trooper(), at: [10, 20] } } });
  expect(placeOf(round(free), 'reds')).toEqual([10, 25]);
  expect(() => round(charging({ terrain }))).toThrow(/no way through/);
});
