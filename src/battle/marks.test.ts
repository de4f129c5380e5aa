import { expect, test } from 'vitest';
import { markName } from './marks.ts';

test.each([
  [{ id: '_stood' }, undefined],
  [{ id: 'gone-to-ground' }, 'Gone to ground'],
  [{ id: 'weapon-lost:2' }, 'Weapon destroyed'],
  [{ id: 'modified:hit', value: 1 }, '+1 to hit rolls'],
  [{ id: 'modified:save', value: -1 }, '-1 to save rolls'],
  [{ id: 'modified:wound' }, '0 to wound rolls'],
  [{ id: 'gift:fleet', grants: 'fleet' }, 'Fleet'],
  [{ id: 'charge', grants: 'fleet' }, 'Charge'],
])('the mark %o is shown as %s', (mark, name) => {
  expect(markName(mark)).toBe(name);
});
