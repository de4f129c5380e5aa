import { expect, test } from 'vitest';
import { chancesOf } from './chances.ts';

test('every way that the dice can fall is counted once, however many a rule goes on to roll', () => {
  // On a 1 the die is followed by a coin.
  const chances = chancesOf((dice) => {
    const face = dice.roll('first', 4);
    return face === 1 ? `1 and ${dice.roll('second', 2)}` : 'more';
  });
  expect(Object.fromEntries(chances)).toEqual({ '1 and 1': 1 / 8, '1 and 2': 1 / 8, more: 3 / 4 });
});

test('what rolls no dice is certain', () => {
  expect([...chancesOf(() => 'sure')]).toEqual([['sure', 1]]);
});
