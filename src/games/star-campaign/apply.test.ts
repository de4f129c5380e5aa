import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playStarChaos } from '../../../test/support/star-chaos.ts';

test('whatever anyone tries, it is done or refused cleanly, survives a restart, and deadlines can finish it', () => {
  const happened = new Set();
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => {
      for (const type of playStarChaos(seed, 300)) happened.add(type);
    }),
    { numRuns: 5 },
  );
  // Chaos that was all refused would prove nothing.
  expect([...happened]).toEqual(
    expect.arrayContaining(['result-corrected', 'organiser-amended', 'army-destroyed', 'resumed']),
  );
});
