import { expect, test } from 'vitest';
import { asD3, d6, drawLots, pick, scriptedDice, seededDice } from './dice.ts';

const rolls = (dice, length) => Array.from({ length }, () => d6(dice, 'test'));

test('a script answers each purpose in its own order', () => {
  const dice = scriptedDice({ hit: [3, 4], wound: [6] });
  expect([d6(dice, 'wound'), d6(dice, 'hit'), d6(dice, 'hit')]).toEqual([6, 3, 4]);
  dice.finish();
});

test('a scripted die that is missing, impossible or unused is refused', () => {
  expect(() => d6(scriptedDice({ hit: [3] }), 'save')).toThrow('A d6 is needed for "save"');
  expect(() => d6(scriptedDice({ hit: [7] }), 'hit')).toThrow('cannot show 7');
  expect(() => d6(scriptedDice({ hit: [0] }), 'hit')).toThrow('cannot show 0');
  expect(() => scriptedDice({ hit: [3] }).finish()).toThrow('Too many dice for "hit"');
});

test('a seed repeats its rolls, which differ from those of another seed or stream', () => {
  expect(rolls(seededDice(1), 20)).toEqual(rolls(seededDice(1), 20));
  expect(rolls(seededDice(1), 20)).not.toEqual(rolls(seededDice(2), 20));
  expect(rolls(seededDice(1), 20)).not.toEqual(rolls(seededDice(1, 'bots'), 20));
});

test('the first rolls of neighbouring seeds are fair', () => {
  const firsts = Array.from({ length: 6000 }, (_, seed) => d6(seededDice(seed), 'test'));
  for (const face of [1, 2, 3, 4, 5, 6]) {
    // Four standard deviations.
    expect(Math.abs(firsts.filter((roll) => roll === face).length - 1000)).toBeLessThan(116);
  }
});

test('a D3 is a D6 halved, rounded up', () => {
  expect([1, 2, 3, 4, 5, 6].map(asD3)).toEqual([1, 1, 2, 2, 3, 3]);
});

test('lots are drawn as from a hat, and nothing is rolled where there is no choice', () => {
  const dice = scriptedDice({ lots: [2, 2] });
  expect(drawLots(dice, 'lots', ['a', 'b', 'c'])).toEqual(['b', 'c', 'a']);
  expect(pick(dice, 'lots', ['only'])).toBe('only');
});
