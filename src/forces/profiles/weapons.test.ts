import { expect, test } from 'vitest';
import { blade, gun } from '../../../test/support/selections.ts';
import { readWeapon } from './weapons.ts';

test.each([
  ['30"|7|3|Ordinance 1, Large Blast', { kind: 'ordnance', shots: 1, traits: ['large-blast'] }],
  ['30|7|3|Orgnance 1, Blast (5")', { kind: 'ordnance', range: 30, traits: ['large-blast'] }],
  ['9"-50"|7|-|Ordnance Barrage 2', { minimumRange: 9, range: 50, shots: 2, traits: ['barrage'] }],
  [
    '7&quot;|2|6|Heavy2, Gets Hot!, Twin Linked',
    { range: 7, shots: 2, traits: ['gets-hot', 'twin-linked'] },
  ],
  ['Template|2|6|Assault', { shots: 1, traits: ['template'] }],
  ['Unlimited|2|6|Rapid-fire', { range: 1000, kind: 'rapid-fire' }],
  ['9"|X|6|Pistol, Poisoned (3+)', { traits: ['poisoned'], poison: 3 }],
  ['9"|x|6|Assault 1|Always wounds on a 3+.', { traits: ['poisoned'], poison: 3 }],
  ['9"|2|6|Blast|Psychic Shooting Attack', { kind: 'assault' }],
  [
    '9"|2|6|Heavy 1, Sticky (slows its target, for one turn)',
    { unread: ['Sticky', 'slows its target, for one turn'] },
  ],
  ['9"|2|6|Heavy 1, Rending (5+)', { traits: [], unread: ['Rending (5+)'] }],
  ['-|User|-|Melee', { kind: 'melee', unread: [] }],
])('understands %s', (line, weapon) => {
  expect(readWeapon(gun('Fen gun', line))).toMatchObject({ understood: true, weapon });
});

test.each([
  ['9"|2|6|Heavy D3', 'Heavy D3'],
  ['9"|2D6|6|Heavy 1', 'Strength 2D6'],
  ['9"|X|6|Heavy 1', 'Strength X'],
  ['9"|2|D6|Heavy 1', 'AP D6'],
  ['far|2|6|Heavy 1', 'Range far'],
  ['9"|2|6|Heavy 1, 7" Blast', '7" Blast'],
  ['9"|2|6|Salvo 2/4', 'Salvo 2/4'],
  ['-|+2|4|Melee', 'Strength +2'],
])('flags %s', (line, unread) => {
  expect(readWeapon(gun('Fen gun', line))).toMatchObject({
    understood: false,
    weapon: { unread: [unread] },
  });
});

test('a line that stands for several guns says how many', () => {
  expect(readWeapon(gun('Rack', '9"|2|6|3x Rapid Fire'))).toMatchObject({
    copies: 3,
    weapon: { kind: 'rapid-fire' },
  });
});

test.each([
  ['Power Fist', 'Slow, and very strong.', ['power-fist'], true],
  ['Gaff', 'A gaff counts as a power weapon.', ['power-weapon'], true],
  [
    'Gaff',
    'A two-handed power weapon that trips its victim.',
    ['power-weapon', 'two-handed'],
    false,
  ],
  ['Gaff', 'Makes one extra attack that ignores armour saves.', [], false],
])('CORE-46: %s, "%s"', (name, text, traits, understood) => {
  expect(readWeapon(blade(name, text))).toEqual({
    understood,
    weapon: { name, kind: 'melee', traits, unread: understood ? [] : [text] },
  });
});
