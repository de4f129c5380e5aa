import { expect, test } from 'vitest';
import { describeHold, describeVolley } from './words.ts';

test('a volley names each weapon once, with all its shots', () => {
  const mortar = { name: 'Mortar', shots: 1 };
  expect(describeVolley([mortar, { name: 'Rifle', shots: 1 }, mortar, mortar])).toBe(
    'Mortar: 3 shots. Rifle: 1 shot',
  );
  expect(describeVolley([])).toBe('Nothing is in range');
});

test('CORE-69, CORE-71: a transport tells how many it holds, and who may shoot from it', () => {
  const transport = { capacity: 10, firePoints: 2 };
  expect(describeHold({ transport, rules: [] })).toBe('Holds 10 models, with 2 fire points.');
  expect(describeHold({ transport, rules: ['open-topped'] })).toBe(
    'Holds 10 models, all of whom may shoot.',
  );
  expect(describeHold({ rules: [] })).toBe('');
});
