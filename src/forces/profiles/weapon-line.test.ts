import { expect, test } from 'vitest';
import { readWeaponLine, weaponLine } from './weapon-line.ts';

test.each([
  ['24" S4 AP5 Rapid Fire', { range: 24, strength: 4, ap: 5, kind: 'rapid-fire' }],
  ['range 24, str 4, ap -, assault 2', { range: 24, strength: 4, kind: 'assault', shots: 2 }],
  [
    '12-48" S5 AP6 Heavy 1, Blast',
    { minimumRange: 12, range: 48, strength: 5, ap: 6, kind: 'heavy', shots: 1, traits: ['blast'] },
  ],
  ['Template S3 AP- Assault 1', { strength: 3, kind: 'assault', shots: 1, traits: ['template'] }],
  ['Power weapon, rending', { kind: 'melee', traits: ['power-weapon', 'rending'] }],
  ['6" S3 Pistol, Sticky', { range: 6, strength: 3, kind: 'pistol', unread: ['Sticky'] }],
  ['24" 4 5 Rapid Fire', { range: 24, strength: 4, ap: 5, kind: 'rapid-fire' }],
  ['18 | 3 | - | Assault 2', { range: 18, strength: 3, kind: 'assault', shots: 2 }],
  [
    'Template 4 5 Assault 1',
    { strength: 4, ap: 5, kind: 'assault', shots: 1, traits: ['template'] },
  ],
  [
    '48" S5 AP4 Heavy 1 Large Blast',
    { range: 48, strength: 5, ap: 4, kind: 'heavy', shots: 1, traits: ['large-blast'] },
  ],
  [
    '36" 6 4 Heavy 1/Blast',
    { range: 36, strength: 6, ap: 4, kind: 'heavy', shots: 1, traits: ['blast'] },
  ],
  [
    '48" S2D6 APD6 Heavy D3',
    { range: 48, kind: 'heavy', rolled: { strength: '2D6', ap: 'D6', shots: 'D3' } },
  ],
  [
    '60" S9 AP3 Ordnance 1, 10" Blast',
    {
      range: 60,
      strength: 9,
      ap: 3,
      kind: 'ordnance',
      shots: 1,
      traits: ['large-blast'],
      blastWidth: 10,
    },
  ],
  [
    'S+2 Melee, Power Weapon, +1 Attack',
    { kind: 'melee', strengthBonus: 2, extraAttacks: 1, traits: ['power-weapon'] },
  ],
  ['', {}],
])('reads "%s", and writes it back', (line, fields) => {
  const weapon = { name: 'Gaff', traits: [], unread: [], ...fields };

  expect(readWeaponLine('Gaff', line)).toEqual(weapon);
  expect(readWeaponLine('Gaff', weaponLine(weapon))).toEqual(weapon);
});

test("the base game's close combat weapons need only their name", () => {
  expect(readWeaponLine('Thunder hammer', '')).toMatchObject({
    kind: 'melee',
    traits: ['thunder-hammer'],
  });
});
