import { expect, test } from 'vitest';
import {
  belated,
  blowsOf,
  brawl,
  dummy,
  firefight,
  off,
  padded,
  rollsOf,
  woundsOf,
} from '../../../test/support/brawl.ts';
import { hero, rifle } from '../../../test/support/footwork.ts';
import { skirmish, trooper } from '../../../test/support/skirmish.ts';
import { melee, pistol } from '../../forces/samples/armoury.ts';
import { unitHas } from '../units.ts';
import { penalLegionRoll, possessedRoll } from './gifts.ts';

const rolling = (face) => ({
  phase: 'movement',
  rules: [belated(penalLegionRoll, 'beforeDeployment'), belated(possessedRoll, 'afterDeployment')],
  dice: { gift: [face] },
});
const RULES = ['counter-attack', 'fleet', 'furious-charge', 'scouts', 'feel-no-pain'];
const knife = melee('Knife');
const untied = () => {
  let count = 0;
  return { roll: () => 1 + (count++ % 2) };
};

test.each([
  ['CORE-99', 'penal-legion', 2, []],
  ['CORE-99', 'penal-legion', 3, ['counter-attack', 'fleet', 'furious-charge']],
  ['CORE-99', 'penal-legion', 4, ['counter-attack', 'fleet', 'furious-charge']],
  ['CORE-99', 'penal-legion', 5, []],
  ['CORE-100', 'possessed', 1, ['scouts']],
  ['CORE-100', 'possessed', 2, ['furious-charge']],
  ['CORE-100', 'possessed', 3, ['fleet']],
  ['CORE-100', 'possessed', 5, ['feel-no-pain']],
])('%s: %s on a %i has %j', (_, table, face, rules) => {
  const game = firefight(trooper({}, table), dummy(), rolling(face));
  expect(RULES.filter((rule) => unitHas(game.battle, game.unit('reds'), rule))).toEqual(rules);
});

test.each([1, 2])('CORE-99: on a %i, lasguns are Assault 2', (face) => {
  const shooting = (gap) =>
    firefight(trooper({}, 'penal-legion', rifle), { models: dummy(), at: off(gap) }, rolling(face))
      .done()
      .shoot('reds', 'blues', padded());
  expect(rollsOf(shooting(15), /to hit/)[0].dice).toHaveLength(2);
  expect(shooting(3).done().whyNot('reds', 'assault', 'blues')).toBeUndefined();
});

test.each([
  ['no weapon listed', 2, []],
  ['a knife', 2, [knife]],
  ['two weapons already', 2, [knife, pistol('Pistol', [12, 3])]],
  ['a fist', 1, [melee('Fist', 'power-fist')]],
])('CORE-99: with %s, the extra weapon makes it %i attacks', (_, attacks, weapons) => {
  const game = brawl(trooper({}, 'penal-legion', ...weapons), dummy(), rolling(5))
    .done()
    .done(padded());
  expect(blowsOf(game, 'reds')).toMatchObject([{ attacks }]);
});

test.each([
  ['CORE-99', 'penal-legion', 6, 1, 4],
  ['CORE-100', 'possessed', 4, 2, 4],
  ['CORE-100', 'possessed', 6, 2, 3],
])('%s: %s on a %i goes through armour in melee', (_, table, face, a, left) => {
  const game = brawl(trooper({ a }, table), dummy({ save: 2 }), rolling(face)).done();
  game.done({ hit: [4, 4], wound: [5, 6], save: left === 4 ? [2] : [], leadership: [1, 1] });
  expect(woundsOf(game, 'blues')).toBe(left);
});

test('CORE-100: a joined character has no share in the gift', () => {
  const red = { hero: { models: hero(), at: off(0.984), joins: 'reds' } };
  const game = brawl(dummy({}, 'possessed'), dummy(), { ...rolling(6), red }).done();
  expect(woundsOf(game.done({ hit: [4], wound: [4], save: [4] }), 'blues')).toBe(5);
});

test('CORE-99, CORE-100: a Penal Legion rolls before deployment, and Possessed after it but in time to scout', () => {
  const game = skirmish({
    fromStart: true,
    red: {
      convicts: { models: trooper({}, 'penal-legion') },
      fiends: { models: trooper({}, 'possessed') },
    },
    blue: { blues: { models: dummy() } },
    dice: untied(),
  });
  const tables = () => rollsOf(game, /on the .* table/).map(({ rule }) => rule);
  while (game.battle.choice) game.usual(untied());
  expect([game.prompt.kind, tables()]).toEqual(['deploy', ['CORE-99']]);
  game.done().done({ gift: [1] });
  expect([game.battle.choice.title, tables()]).toEqual([
    expect.stringContaining('fiends may scout'),
    ['CORE-99', 'CORE-100'],
  ]);
});
