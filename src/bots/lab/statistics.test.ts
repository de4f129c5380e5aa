import { expect, test } from 'vitest';
import { emptyTally } from '../tally.ts';
import { contrastsOf } from './comparison.ts';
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
  expect(imbalanceOf([rateOf(70, 100), rateOf(30, 100)], 0.5)).toEqual(near(0.2, 0.1042, 0.2811));
  // 3 of 3 is from 0.44 to 1, so it may be even.
  expect(imbalanceOf([rateOf(3, 3), rateOf(0, 3)], 0.5)).toEqual(near(0.5, 0, 0.5));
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
  [[7, 3], undefined, 'Too early to say'],
  [[30, 70], undefined, 'Not fair: B is favoured'],
  [[200, 200], 200, 'Fair'],
  [[230, 170], 200, 'Uneven: A is favoured'],
  // 65 of 100 is from 55% to 74%: more than even, and perhaps fair.
  [[65, 35], undefined, 'Uneven: A is favoured'],
  // Alone, 60 of 100 is clear of a half. As one of two questions, it is not.
  [[60, 40], 50, 'Too early to say'],
  [[5300, 4700], 5000, 'Fair'],
  [[200, 200], 280, 'Not fair: Going first is favoured'],
  [[200, 200], 120, 'Not fair: Going first is at a disadvantage'],
  [[45, 45, 10], undefined, 'Not fair: C is at a disadvantage'],
  // Alone, 17 of 100 is clear of a tenth. As the best of ten, it is not.
  [[17, 11, 9, 9, 9, 9, 9, 9, 9, 9], undefined, 'Too early to say'],
])('wins of %j, with %s going first: %s', (wins, first, headline) => {
  expect(verdict(wins, first)).toBe(headline);
});

function differ(lengths, games = 100) {
  const reports = lengths.map((value, at) => ({
    ...{ label: `${at}`, games, even: 0.5, shares: [], edges: [], curves: [], leaders: [] },
    length: { value, low: value - 1, high: value + 1 },
  }));
  return contrastsOf(reports).find(({ title }) => title === 'Length, in turns').isReal;
}

test('the more versions there are, the further apart two must be to differ', () => {
  const between = Array(10).fill(6);
  // Two of twelve, which make 66 pairs, need 3.37 standard errors of a difference: 2.43 here.
  expect([differ([5, 6.9]), differ([5, 7.2])]).toEqual([false, true]);
  expect([differ([5, ...between, 7.2]), differ([5, ...between, 7.5])]).toEqual([false, true]);
});

test('a handful of games, which may all be alike by luck, shows no difference', () => {
  expect(differ([5, 9], 3)).toBe(false);
});
