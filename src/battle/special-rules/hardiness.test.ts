import { expect, test } from 'vitest';
import { brawl, dummy, firefight, padded, rollsOf, woundsOf } from '../../../test/support/brawl.ts';
import { tank } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { assault, melee } from '../../forces/samples/armoury.ts';

const gunner = (strength, ap, ...traits) =>
  trooper({}, assault(1)('Gun', [24, strength, ap], ...traits));
const shot = (reds, blues, dice) =>
  woundsOf(firefight(reds, blues).shoot('reds', 'blues', dice), 'blues');
const wounded = { hit: [6], wound: [6] };

test('CORE-81: an Eternal Warrior loses one Wound where another would lose all', () => {
  expect(shot(gunner(6, 3), dummy({}, 'eternal-warrior'), wounded)).toBe(4);
  expect(shot(gunner(6, 3), dummy(), wounded)).toBe(0);
});

test.each([
  [3, 4],
  [4, 5],
])(
  'CORE-81: Feel No Pain on a %i leaves %i Wounds, even against AP3 at Strength 5',
  (face, left) => {
    expect(
      shot(gunner(5, 3), dummy({}, 'feel-no-pain'), { ...wounded, 'feel no pain': [face] }),
    ).toBe(left);
  },
);

test.each([
  ['AP1', gunner(3, 1)],
  ['AP2', gunner(3, 2)],
  ['a rending 6', gunner(3, 6, 'rending')],
  ['double Toughness, even for an Eternal Warrior', gunner(6, 3)],
])('CORE-81: there is no Feel No Pain against %s', (_, reds) => {
  expect(shot(reds, dummy({}, 'feel-no-pain', 'eternal-warrior'), wounded)).toBe(4);
});

test('CORE-81: Feel No Pain works against a blow, but not a power weapon', () => {
  const numb = dummy({}, 'feel-no-pain');
  const punched = brawl(trooper(), numb).done({ ...wounded, save: [1], 'feel no pain': [4] });
  const cut = brawl(trooper({}, melee('Sword', 'power-weapon')), numb).done({
    ...wounded,
    leadership: [1, 1],
  });
  expect([punched, cut].map((game) => woundsOf(game, 'blues'))).toEqual([5, 4]);
});

test.each([
  ['vulnerable-to-blasts', ['blast'], 3],
  ['swarms', ['blast'], 3],
  ['swarms', [], 4],
  ['fearless', ['blast'], 4],
])('CORE-89: with %s, a wound from a weapon that is %j leaves %i of 5', (rule, traits, left) => {
  const dice = traits.length > 0 ? { wound: [6] } : wounded;
  expect(shot(gunner(3, 3, ...traits), dummy({}, rule), padded(dice))).toBe(left);
});

test('CORE-89: a template counts twice too, and on a vehicle it is each hit that does', () => {
  const flamer = trooper({}, assault(1)('Flamer', [0, 5, 3], 'template'));
  expect(shot(flamer, { models: dummy({}, 'swarms'), at: [20, 16] }, { wound: [6] })).toBe(3);
  const game = firefight(flamer, { models: tank('vulnerable-to-blasts'), at: [20, 14] }).shoot(
    'reds',
    'blues',
    padded(),
  );
  expect(rollsOf(game, /armour \d/)[0].dice).toHaveLength(2);
});
