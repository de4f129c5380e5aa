import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, patchBetween } from './patch.ts';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1, 'a'),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
  ),
}));
const state = fc.record({ a: value, b: value }, { requiredKeys: [], noNullPrototype: true });

test('a patch that has been through JSON turns one state into the other, and changes nothing that it shares', () => {
  fc.assert(
    fc.property(state, state, (from, to) => {
      const [patched, was] = [{ ...from }, structuredClone(from)];
      applyPatch(patched, JSON.parse(JSON.stringify(patchBetween(from, to))));
      expect(patched).toEqual(to);
      expect(from).toEqual(was);
    }),
    { seed: 1, numRuns: 500 },
  );
});
