import { expect, test } from 'vitest';
import { TAPPED_MISSIONS, tapAtRandom } from '../test/support/random-taps.ts';

const GAMES = 10;

test.each(TAPPED_MISSIONS.map((mission, at) => [mission, 100 * (at + 1)]))(
  `CLUB-13: ${GAMES} games of %s end at a real table, whatever is tapped`,
  (mission, first) => {
    for (let seed = first; seed < first + GAMES; seed++) {
      expect(tapAtRandom(mission, seed).stage, `seed ${seed}`).toBe('finished');
    }
  },
);
