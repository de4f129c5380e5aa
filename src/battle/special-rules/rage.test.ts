import { expect, test } from 'vitest';
import { brawl, dummy, firefight, off, watched, wounding } from '../../../test/support/brawl.ts';
import { belt, carrier, mounted, placeOf } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { waysOf } from '../movement/pace.ts';
import { rage } from './rage.ts';

const berserker = trooper({}, 'rage');
const others = { others: { models: dummy(), at: [40, 20] } };
const raging = (rest) =>
  firefight(berserker, dummy(), { phase: 'movement', blue: others, ...rest });

test('CORE-87: it moves at full speed toward the nearest enemy, whatever it is told, or if it is told nothing', () => {
  expect(placeOf(raging().move('reds', [21, 20]), 'reds')).toEqual([20, 14]);
  expect(placeOf(raging().done(), 'reds')).toEqual([20, 14]);
});

test('CORE-87: jump infantry may walk only while they see no enemy', () => {
  const ways = (terrain) => {
    const game = firefight(mounted('jump-infantry', 'rage'), dummy(), {
      phase: 'movement',
      terrain,
    });
    return waysOf(game.field, game.unit('reds'));
  };
  expect(ways([])).toEqual([]);
  expect(ways([{ ...belt('impassable', 12, 14), height: 'tall' }])).toEqual(['walk']);
});

test('CORE-87: an enemy that it cannot see does not draw it', () => {
  const terrain = [{ ...belt('impassable', 12, 14), height: 'tall' }];
  expect(placeOf(raging({ terrain }).done(), 'reds')).toEqual([26, 20]);
});

test('CORE-87: a run and a consolidation go the same way', () => {
  expect(
    placeOf(raging({ phase: 'shooting' }).run('reds', [20, 30], { run: [4] }), 'reds'),
  ).toEqual([20, 16]);
  const game = brawl(berserker, trooper({ a: 0 }), { blue: others }).done({
    ...wounding(1),
    consolidate: [3],
  });
  expect(placeOf(game, 'reds')).toEqual([23, 20]);
});

test('CORE-87: it has no hold on a unit that is aboard, or falling back', () => {
  const game = watched({
    red: {
      truck: { models: carrier(), at: [40, 30] },
      riders: { models: berserker, aboard: 'truck' },
      reds: { models: berserker, at: [20, 20], fallingBack: true },
    },
    blue: { blues: { models: dummy(), at: off(5) } },
    dice: { 'fall back': [1, 1] },
  });
  game.done().run('reds', [20, 10], { run: [3] });
  expect([placeOf(game, 'reds'), placeOf(game, 'truck'), game.unit('riders').where]).toEqual([
    [20, 25],
    [40, 30],
    'aboard',
  ]);
});

test('CORE-87: it cannot get out of its move by embarking', () => {
  const game = raging({ red: { truck: { models: carrier(), at: [20, 23.5], facing: 90 } } });
  expect(game.whyNot('reds', 'embark', 'truck').message).toContain('must first move');
});

test.each([
  [false, 1],
  [true, 0],
])('CORE-87: at a real table, falling back: %s, there are %i reminders', (fallingBack, count) => {
  const game = firefight({ models: berserker, fallingBack }, dummy(), { table: { real: true } });
  expect(rage.bulletins(game.field)).toHaveLength(count);
});
