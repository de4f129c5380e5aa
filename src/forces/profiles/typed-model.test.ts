import { expect, test } from 'vitest';
import { plainGroup } from '../edit-list.ts';
import { SAMPLE_ARMIES } from '../samples/sample-armies.ts';
import { readTypedModel, typedModel } from './typed-model.ts';

const blank = plainGroup('Warden', 5);
const read = (typed) => readTypedModel({ ...typedModel(blank), ...typed }, blank);
const trooper = { ws: 4, bs: 3, s: 4, t: 4, w: 1, i: 2, a: 1, ld: 8 };
const hull = { bs: 3, armour: { front: 12, side: 11, rear: 10 } };

test.each([
  ['4 3 4 4 1 2 1 8 3+', { ...trooper, save: 3 }],
  ['4, 3, 4, 4, 1, 2, 1, 8, -', trooper],
  [
    '4\t3\t4\t4 (5)\t1\t2\t1\t8\t2+ (5+ Invulnerable)',
    { ...trooper, boostedT: 5, save: 2, invulnerable: 5 },
  ],
  ['ws 4 bs 3 s 4 t 4 w 1 i 2 a 1 ld 8 sv 3+ / 5++', { ...trooper, save: 3, invulnerable: 5 }],
  ['3 12 11 10', hull],
  ['BS3 F12 S11 R10', hull],
  ['4 3 6 12 11 10 2 1', { ...hull, ws: 4, s: 6, i: 2, a: 1 }],
])('the stat line %j', (profile, expected) => {
  expect(read({ profile }).profile).toEqual(expected);
});

test('a row with a number missing is refused, not guessed', () => {
  expect(() => read({ profile: '4 3 4 4 1 2 1 8' })).toThrow('Cannot read');
});

test('weapons are read with or without a colon, and rules with or without commas', () => {
  const { weapons, rules } = read({
    weapons: 'Carbine 18" S3 AP6 Assault 2\n\n2x Torch: Template S4 AP5 Assault 1\nPower fist',
    rules: 'fleet, Stealth\nWaders: Marsh, mud and fen do not slow them.',
  });

  expect(weapons).toMatchObject([
    { name: 'Carbine', range: 18, strength: 3, ap: 6, kind: 'assault', shots: 2 },
    { name: 'Torch', count: 2, traits: ['template'] },
    { name: 'Power fist', traits: ['power-fist'] },
  ]);
  expect(rules.map(({ name, rule }) => rule ?? name)).toEqual(['fleet', 'stealth', 'Waders']);
});

test('opening a profile and saving it changes nothing', () => {
  const groups = SAMPLE_ARMIES.flatMap(({ lists }) => lists[1500].units).flatMap(
    ({ models }) => models,
  );
  for (const group of groups) expect(readTypedModel(typedModel(group), group)).toEqual(group);
});
