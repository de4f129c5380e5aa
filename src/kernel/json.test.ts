import fc from 'fast-check';
import { expect, test } from 'vitest';
import { measureJson } from './json.ts';

function measured(value) {
  if (typeof value !== 'object' || value === null) return { values: 1, depth: 0 };
  const inner = Object.values(value).map(measured);
  return {
    values: inner.reduce((sum, { values }) => sum + values, 1),
    depth: 1 + Math.max(0, ...inner.map(({ depth }) => depth)),
  };
}

test('the text measures the same as what it parses to, however it is spaced', () => {
  fc.assert(
    fc.property(fc.jsonValue({ depthSize: 'medium' }), fc.nat(2), (value, indent) => {
      expect(measureJson(JSON.stringify(value, null, indent))).toEqual(measured(value));
    }),
  );
  expect(measureJson(String.raw`[ ["\\", "\",[{"], [ ] ]`)).toEqual({ values: 5, depth: 2 });
});
