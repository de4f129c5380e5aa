import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allOf, mapped, only, plus } from './arrays.ts';

test('each gives what the array method that it stands for does, and changes nothing', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(3), { maxLength: 6 }), (items) => {
      Object.freeze(items);
      const passes = (item, at) => item + at !== 2;
      const parts = (item, at) => Array(item).fill(at);
      expect(mapped(items, parts)).toEqual(items.map(parts));
      expect(allOf(items, parts)).toEqual(items.flatMap(parts));
      expect(only(items, passes)).toEqual(items.filter(passes));
      expect(plus([...items], 9)).toEqual([...items, 9]);
    }),
  );
});

test("what allOf gives is nobody else's array, even for one item", () => {
  const parts = [1, 2];
  expect(allOf([parts], (each) => each)).not.toBe(parts);
});
