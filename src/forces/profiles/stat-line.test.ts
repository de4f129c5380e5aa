import { expect, test } from 'vitest';
import { creature, hull, walker } from '../../../test/support/selections.ts';
import { readProfile, readSaves } from './stat-line.ts';

test('CORE-1: reads a model, with a bracket as its boosted Toughness', () => {
  expect(readProfile(creature('Rider', '1|2|3|4(5)|6|7|8|10|4+'))).toEqual({
    profile: { ws: 1, bs: 2, s: 3, t: 4, boostedT: 5, w: 6, i: 7, a: 8, ld: 10, save: 4 },
    unread: [],
    understood: true,
  });
});

test('an S after the front armour is the side armour', () => {
  expect(readProfile(hull('Mule', '3|12|11|9')).profile).toEqual({
    bs: 3,
    armour: { front: 12, side: 11, rear: 9 },
  });
  expect(readProfile(walker('Heron', '2|3|7|12|11|9|4|1')).profile).toMatchObject({
    s: 7,
    armour: { side: 11 },
  });
});

test.each([
  ['3+', { save: 3 }],
  ['3', { save: 3 }],
  ['-', {}],
  ['2+ (5+ Invulnerable)', { save: 2, invulnerable: 5 }],
  ['3+/4++', { save: 3, invulnerable: 4 }],
  ['3+ / 4+', { save: 3, invulnerable: 4 }],
  ['-/4++', { invulnerable: 4 }],
  ['5++', { invulnerable: 5 }],
  ['4+ inv.', { invulnerable: 4 }],
  ['special', undefined],
])('the save %s', (text, saves) => {
  expect(readSaves(text)).toEqual(saves);
});

test('flags what it cannot read, and keeps the rest', () => {
  expect(readProfile(creature('Blob', '-|2|3||2|2|D6|11|4+*'))).toEqual({
    profile: { bs: 2, s: 3, w: 2, i: 2, save: 4 },
    unread: ['T not given', 'A D6', 'Ld 11', 'Save 4+*'],
    understood: false,
  });
});
