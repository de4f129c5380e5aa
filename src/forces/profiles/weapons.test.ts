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
  ['9"|2|6|Blast|Psychic Shooting Attack', { kind: 'assault', traits: ['blast', 'psychic'] }],
  ['9"|2|6|Heavy 2, Witchfire', { kind: 'heavy', traits: ['psychic'] }],
  [
    '9"|2|6|Heavy 1, Sticky (slows its target, for one turn)',
    { unread: ['Sticky', 'slows its target, for one turn'] },
  ],
  ['9"|2|6|Heavy 1, Rending (5+)', { traits: [], unread: ['Rending (5+)'] }],
  ['-|User|-|Melee', { kind: 'melee', unread: [] }],
  ['-|+2|4|Melee', { strengthBonus: 2, unread: [] }],
  ['9"|2D6|d6|Heavy D3', { kind: 'heavy', rolled: { strength: '2D6', ap: 'D6', shots: 'D3' } }],
  ['9"|2|6|Primary Weapon, 7" Blast', { kind: 'ordnance', traits: ['large-blast'], blastWidth: 7 }],
])('understands %s', (line, weapon) => {
  expect(readWeapon(gun('Fen gun', line))).toMatchObject({ understood: true, weapon });
});

test.each([
  ['9"|2|6|Heavy D4', 'Heavy D4'],
  ['9"|+2|6|Heavy 1', 'Strength +2'],
  ['9"|X|6|Heavy 1', 'Strength X'],
  ['9"|2|X|Heavy 1', 'AP X'],
  ['far|2|6|Heavy 1', 'Range far'],
  ['9"|2|6|Heavy 1, D3+3" Blast', 'D3+3" Blast'],
  ['9"|2|6|Salvo 2/4', 'Salvo 2/4'],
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
  ['Power Fist', 'Slow, and very strong.', ['power-fist']],
  ['Gaff', 'A gaff counts as a power weapon.', ['power-weapon']],
])('CORE-46: %s, "%s", leaves nothing to the players', (name, text, traits) => {
  expect(readWeapon(blade(name, text))).toEqual({
    understood: true,
    weapon: { name, kind: 'melee', traits, unread: [] },
  });
});

test.each([
  [
    'A two-handed power weapon that trips its victim.',
    { traits: ['power-weapon', 'two-handed'] },
    true,
  ],
  ['It is heavy. Its bearer adds +2 to their Strength.', { strengthBonus: 2 }, true],
  [
    'Its hits are resolved at Strength 7, and it grants +1 Attack.',
    { strength: 7, extraAttacks: 1 },
    true,
  ],
  ['It adds +1 S. If its bearer charged, it adds +2 S instead.', { strengthBonus: 1 }, false],
  ['Makes one extra attack that ignores armour saves.', {}, false],
  ['This is a master-crafted boathook.', { traits: ['master-crafted'] }, false],
  ['It glows in the dark.', {}, false],
])('a gaff described as "%s" keeps its text', (text, line, understood) => {
  expect(readWeapon(blade('Gaff', text))).toEqual({
    understood,
    weapon: { name: 'Gaff', kind: 'melee', traits: [], ...line, unread: [text] },
  });
});
