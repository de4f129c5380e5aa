import { expect, test } from 'vitest';
import { brawl, nerveTestsOf, padded, wounding } from '../../../test/support/brawl.ts';
import { squad } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';

test.each([
  [5, '2 against Ld 6, passed', 5],
  [9, '2 against Ld 8, passed', 9],
  [10, '2 against Ld 9, passed', 10],
  [11, 'passed automatically', 10],
])('CORE-95: a mob of Ld 7 that loses by 1, with %i left: %s', (left, result, afterwards) => {
  const game = brawl(squad(left + 1, 'mob-rule'), trooper({ i: 4 })).done(padded(wounding(1)));
  expect(nerveTestsOf(game, 'reds')).toEqual([result]);
  expect(game.models('reds')).toHaveLength(afterwards);
});

test('CORE-95: a unit without the rule gains nothing from its size, even against a mob', () => {
  const game = brawl(squad(12), trooper({ i: 4 }, 'mob-rule')).done(padded(wounding(1)));
  expect(nerveTestsOf(game, 'reds')).toEqual(['2 against Ld 6, passed']);
});
