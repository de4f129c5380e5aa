import { expect, test } from 'vitest';
import { extra } from '../../../test/support/briefings.ts';
import {
  fire,
  firingRange,
  gun,
  gunner,
  hull,
  piece,
  rollsOf,
} from '../../../test/support/firing-range.ts';
import { skirmish, trooper } from '../../../test/support/skirmish.ts';
import { bike, times } from '../../forces/samples/recruits.ts';
import { kitOf } from '../state/battle.ts';

const veterans = (seat, unit, ability) => ({
  extraRules: [extra('CORE-115', seat, { unit, ability })],
});
const kitsOf = (game, name) => game.models(name).map((model) => kitOf(game.battle, model));

test.each([
  ['Infiltrate', 'infiltrate'],
  ['Move Through Cover or Skilled Rider', 'move-through-cover'],
  ['Stealth', 'stealth'],
  ['Scouts', 'scouts'],
  ['Fleet', 'fleet'],
  ['Fearless', 'fearless'],
  ['Feel No Pain', 'feel-no-pain'],
  ['Furious Charge', 'furious-charge'],
  ['Counter-attack', 'counter-attack'],
  ['Hit & Run', 'hit-and-run'],
  ['Preferred Enemy', 'preferred-enemy'],
  ['Night Vision', 'night-vision'],
  ['Relentless', 'relentless'],
  ['tank-hunters', 'tank-hunters'],
])('CORE-115: %s is given to every model of the named unit, and to no other', (ability, rule) => {
  const game = firingRange(times(2, trooper()), trooper(), veterans('p1', 'Firers', ability));
  expect(kitsOf(game, 'firers').map(({ rules }) => rules)).toEqual([[rule], [rule]]);
  expect(game.models('firers')[0].kit).toBe(game.models('firers')[1].kit);
  expect(kitsOf(game, 'reds')[0].rules).toEqual([]);
});

test('CORE-115: a veteran with Feel No Pain shrugs off a wound', () => {
  const game = firingRange(gunner(gun()), trooper(), veterans('p2', 'target', 'Feel No Pain'));
  fire(game, { hit: [4], wound: [4], save: [3], 'feel no pain': [4] });
  expect(game.models('target')).toHaveLength(1);
});

test('CORE-115: riders take Skilled Rider, and an ability that nobody knows is left to the players', () => {
  const rider = bike('Rider', 10, [3, 3, 3, 3, 1, 3, 1, 7, 4]);
  const either = veterans('p1', 'firers', 'Move Through Cover or Skilled Rider');
  expect(kitsOf(firingRange(rider, trooper(), either), 'firers')[0].rules).toContain(
    'skilled-rider',
  );
  const odd = firingRange(rider, trooper(), veterans('p1', 'firers', 'Lucky socks'));
  expect(kitsOf(odd, 'firers')[0].unautomated).toEqual([{ name: 'Lucky socks' }]);
});

test('CORE-115: +1 BS hits on a 3, and +1 armour stops at 14', () => {
  const game = firingRange(hull(gun()), trooper(), veterans('p1', 'firers', '+1 BS'));
  expect(rollsOf(fire(game, { hit: [3], wound: [1] }), 'CORE-18')[0].result).toBe('1 hit');
  const heavy = { ...hull(), profile: { bs: 3, armour: { front: 14, side: 13, rear: 10 } } };
  const thick = firingRange(heavy, trooper(), veterans('p1', 'firers', '+1 to every AV (max 14)'));
  expect(kitsOf(thick, 'firers')[0].profile.armour).toEqual({ front: 14, side: 14, rear: 11 });
});

test.each([
  [1, []],
  [2, ['stunned']],
])('CORE-115: a crew that ignores Shaken is left by a damage roll of %i with %j', (roll, marks) => {
  const game = firingRange(
    gunner(gun({ s: 9, ap: 4 })),
    hull(),
    veterans('p2', 'target', 'Ignores Shaken'),
  );
  fire(game, { hit: [4], penetration: [6], damage: [roll] });
  expect(game.marks('target')).toEqual(['ignores-shaken', ...marks]);
});

test('CORE-115: a crew that re-rolls terrain tests drives through a wood on its second die', () => {
  const game = skirmish({
    ...veterans('p1', 'tank', 'Re-rolls terrain tests'),
    terrain: [piece('wood', 10, 20, 30, 26)],
    red: { tank: { models: hull(), at: [20, 30], facing: 270 } },
    blue: { blues: { models: trooper(), at: [70, 2] } },
  });
  game.move('tank', [20, 23], { dangerous: [1], 'dangerous again': [2] });
  expect(game.marks('tank')).not.toContain('immobilised');
});
