import { expect, test } from 'vitest';
import {
  belated,
  blowsOf,
  brawl,
  dummy,
  firefight,
  nerveTestsOf,
  padded,
  rollsOf,
  woundsOf,
} from '../../../test/support/brawl.ts';
import { hero, squad } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { assault, melee } from '../../forces/samples/armoury.ts';
import { offersOf } from '../deeds.ts';
import { actsOfFaith } from './acts-of-faith.ts';
import { onLeadership } from './faith-tests.ts';

const gun = assault(1)('Gun', [24, 3, 3]);
const sisters = (count, ...kit) => squad(count, 'acts-of-faith', ...kit);
const counted = belated(actsOfFaith, 'beforeDeployment');
const devout = { phase: 'movement', rules: [counted] };
const choir = { choir: { models: sisters(2), at: [50, 40] } };
const pray = (game, id, dice) => game.act({ do: 'special', unit: 'reds', id }, dice);
const offered = (game) => offersOf(game.field, game.unit('reds')).map(({ id }) => id);
const [GUIDANCE, LIGHT] = ['divine-guidance', 'light-of-the-emperor'];

test.each([
  [GUIDANCE, 5, [2, 3], true],
  [GUIDANCE, 5, [3, 3], false],
  [GUIDANCE, 12, [5, 6], true],
  [GUIDANCE, 12, [6, 6], false],
  [LIGHT, 5, [2, 3], true],
  [LIGHT, 5, [2, 2], false],
])('CORE-96: %s, for %i models on %j, is granted: %s', (act, count, faith, granted) => {
  const game = firefight(sisters(count), dummy(), devout);
  if (act === GUIDANCE) game.done();
  expect(pray(game, act, { faith }).marks('reds').includes(act)).toBe(granted);
});

test('CORE-96: the count is of the models that are left', () => {
  const game = firefight({ models: sisters(5), wounds: [1, 1, 1, 1, 0] }, dummy(), devout);
  expect(pray(game, LIGHT, { faith: [2, 2] }).marks('reds')).toContain(LIGHT);
});

test.each([
  ['a lone character', hero('acts-of-faith'), [], 9],
  [
    'any unit, if a rule set says so,',
    sisters(3),
    [{ id: 'CORE-96', name: 'Zeal', faithTest: onLeadership }],
    7,
  ],
])('CORE-96: %s tests Leadership', (_, reds, rules, ld) => {
  const game = firefight(reds, dummy(), { ...devout, rules: [counted, ...rules] });
  expect(nerveTestsOf(pray(game, LIGHT, { leadership: [3, 4] }), 'reds')).toEqual([
    `7 against Ld ${ld}, passed`,
  ]);
});

test('CORE-96: each try costs a point, and an act is tried once in a phase', () => {
  const game = pray(firefight(sisters(5), dummy(), { ...devout, red: choir }), LIGHT, {
    faith: [1, 1],
  });
  expect([game.battle.tallies['faith:0'], offered(game)]).toEqual([1, []]);
  expect(offered(game.done())).toEqual([GUIDANCE]);
  const spent = pray(firefight(sisters(5), dummy(), devout), LIGHT, { faith: [1, 1] });
  expect(offered(spent.done())).toEqual([]);
});

test('CORE-96: Divine Guidance takes the armour save from a wound roll of 6, for one phase', () => {
  const game = firefight(sisters(2, gun), dummy({ save: 2 }), devout).done();
  pray(game, GUIDANCE, { faith: [1, 1] }).shoot('reds', 'blues', {
    hit: [4, 4],
    wound: [5, 6],
    save: [2],
  });
  expect(woundsOf(game, 'blues')).toBe(4);
  expect(game.done().marks('reds')).not.toContain(GUIDANCE);
});

const prayedInCombat = (act, faith, dice, blues = dummy({ save: 2 })) =>
  brawl(sisters(2), blues, devout)
    .done()
    .done()
    .pick(act, padded({ faith, ...dice }));

test.each([
  ['Hand of the Emperor', [1, 1], 1, 2, 5],
  ['The Passion', [6, 6], 5, 4, 5],
  ['Divine Guidance', [1, 1], 3, 4, 4],
])(
  'CORE-96: with %s, a unit of S3 and I3 fights as it should',
  (act, faith, initiative, needed, left) => {
    const game = prayedInCombat(act, faith, {
      hit: [4],
      wound: [6],
      ...(left === 5 && { save: [2] }),
    });
    expect(blowsOf(game, 'reds')).toMatchObject([{ initiative }]);
    expect([rollsOf(game, /to wound/)[0].needed, woundsOf(game, 'blues')]).toEqual([needed, left]);
  },
);

test('CORE-96: Spirit of the Martyr makes the armour save invulnerable, in combat or under fire', () => {
  const swordsman = trooper({ i: 4 }, melee('Sword', 'power-weapon'));
  const cut = prayedInCombat('Spirit', [6, 6], { hit: [6], wound: [6], save: [4] }, swordsman);
  const shot = firefight(trooper({}, gun), sisters(2), devout)
    .done()
    .pick('Spirit', { faith: [6, 6] });
  shot.shoot('reds', 'blues', { hit: [6], wound: [6], save: [4] });
  expect([woundsOf(cut, 'reds'), woundsOf(shot, 'blues')]).toEqual([2, 2]);
});

test('CORE-96: Light of the Emperor makes it Fearless until its next Movement phase', () => {
  const game = pray(firefight(sisters(2), trooper({}, gun), devout), LIGHT, { faith: [6, 6] });
  game
    .done()
    .done()
    .done()
    .shoot('blues', 'reds', { hit: [6], wound: [6] })
    .done();
  expect(nerveTestsOf(game, 'reds')).toEqual(['passed automatically']);
  expect([game.battle.turn, game.marks('reds')]).toEqual([2, []]);
});
