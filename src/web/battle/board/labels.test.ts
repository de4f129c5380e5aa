import { expect, test } from 'vitest';
import { shortName } from './labels.ts';

test.each([
  ['Gate Watch 2', 'Gate Watch 2'],
  ['Line Squad, Legion , Compulsory', 'Line Squad'],
  ['Siege Walker, Legion 12', 'Siege Walker 12'],
  [', Legion', ', Legion'],
])('on the table, %j is called %j', (name, short) => expect(shortName(name)).toBe(short));
