import { expect, test } from 'vitest';
import { TAPPED_MISSIONS, tapAtRandom } from '../../../test/support/random-taps.ts';

test.each(TAPPED_MISSIONS.map((mission, seed) => [mission, seed]))(
  'CLUB-13: %s is played to its end at a real table by tapping at random',
  (mission, seed) => {
    expect(tapAtRandom(mission, seed).stage).toBe('finished');
  },
);
