import { expect, test } from 'vitest';
import { emptyTally } from '../tally.ts';
import { imbalanceOf, meanOf, rateOf, zFor } from './statistics.ts';
import { verdictOf } from './verdict.ts';

const near = (value, low, high, digits = 3) => ({
  value: expect.closeTo(value, digits),
  low: expect.closeTo(low, digits),
  high: expect.closeTo(high, digits),
});

// With z² = 3.8415: (k + z²/2 ± z √(k(n - k)/n + z²/4)) / (n + z²).
test.each([
  [50, 100, 0.4038, 0.5962],
  [8, 10, 0.4902, 0.9433],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
])("Wilson's interval for %i of %i", (count, of, low, high) => {
  expect(rateOf(count, of)).toMatchObject(near(count / of, low, high));
});

test('with no games, a rate could be anything', () => {
  expect(rateOf(0, 0)).toMatchObject({ low: 0, high: 1 });
});

test.each([
  [1, 1.96],
  [5, 2.576],
  [50, 3.291],
])('%i figures at once need %f standard errors, as tables have it', (figures, z) => {
  expect(zFor(figures)).toBeCloseTo(z, 2);
});

test("a mean's interval is Student's", () => {
  // 4, 5 and 6: a standard error of 1/√3, and t = 4.303.
  expect(meanOf(3, 15, 77)).toEqual(near(5, 2.516, 7.484));
  // Fifty 4s and fifty 6s: a standard error of 0.1005, and t = 1.984.
  expect(meanOf(100, 500, 2600)).toEqual(near(5, 4.8006, 5.1994));
});

test("between two, the imbalance is one side's lead, and as uncertain", () => {
  // 70 of 100 is from 0.6042 to 0.7811.
  expect(imbalanceOf([rateOf(70, 100), rateOf(30, 100)], 0.5)).toEqual(near(0.2, 0.1115, 0.2885));
});

function verdict(wins, first?) {
  const games = wins.reduce((sum, each) => sum + each);
  const shares = wins.map((count, at) => ({ label: 'ABCDEFGHIJ'[at], ...rateOf(count, games) }));
  const edges = first === undefined ? [] : [{ label: 'Going first', ...rateOf(first, games) }];
  const tally = { ...emptyTally(wins.length), wins, games };
  return verdictOf({ shares, edges, even: 1 / wins.length }, tally).headline;
}

test.each([
  [[0, 0], undefined, 'Nobody has won a game'],
  [[7, 3], undefined, 'Too close to call'],
  [[30, 70], undefined, 'Not fair: B is favoured'],
  [[200, 200], 200, 'Fair'],
  [[230, 170], 200, 'A slight lean: A is favoured'],
  [[5300, 4700], 5000, 'Fair'],
  [[200, 200], 280, 'Not fair: Going first is favoured'],
  [[200, 200], 120, 'Not fair: Going first is at a disadvantage'],
  [[45, 45, 10], undefined, 'Not fair: C is at a disadvantage'],
  // Alone, 17 of 100 is clear of a tenth. As the best of ten, it is not.
  [[17, 11, 9, 9, 9, 9, 9, 9, 9, 9], undefined, 'Too close to call'],
])('wins of %j, with %s going first: %s', (wins, first, headline) => {
  expect(verdict(wins, first)).toBe(headline);
});
