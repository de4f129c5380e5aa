import { expect, test } from 'vitest';
import { gun, hull, rollsOf } from '../../../../test/support/firing-range.ts';
import { drill, mounted, rifle, squad, tank } from '../../../../test/support/footwork.ts';
import { trooper } from '../../../../test/support/skirmish.ts';
import { options, REAL } from '../../../../test/support/strike-force.ts';
import { times } from '../../../forces/samples/recruits.ts';

const at = (red, blue, phase) =>
  drill(
    { ours: red },
    {
      ...REAL,
      phase,
      blue: { theirs: blue ?? { models: squad(3) }, blues: { models: trooper() } },
    },
  );
const firing = (models, target) =>
  at({ models, marks: ['_stood'] }, target && { models: target }, 'shooting').shoot(
    'ours',
    'theirs',
  );
const titleOf = (game) => game.battle.choice.title;

const OUT = 'Out of range or sight';

test.each([
  ['a rifle', trooper({}, rifle), undefined, ['Within 12"', '12" to 24"', OUT]],
  [
    'two rifles',
    squad(2, rifle),
    undefined,
    ['Within 12"', '12" to 24"', OUT, 'It differs from model to model'],
  ],
  [
    'a melta gun, at troops',
    trooper({}, gun({ range: 12 }, 'melta')),
    undefined,
    ['Within 12"', OUT],
  ],
  [
    'a melta gun, at a tank',
    trooper({}, gun({ range: 12, s: 8 }, 'melta')),
    hull(),
    ['Within 6"', '6" to 12"', OUT],
  ],
  ['a plain gun, at a tank', trooper({}, gun({ range: 12, s: 8 })), hull(), ['Within 12"', OUT]],
])(
  'CLUB-13: the range of %s is asked only as finely as it matters',
  (_, models, target, answers) => {
    expect(options(firing(models, target))).toEqual(answers);
  },
);

test('CLUB-13: where the range differs, a lone gun is asked about and several are counted', () => {
  const game = firing([
    squad(2, gun()),
    { ...trooper({}, gun({ range: 12 })), name: 'Scout' },
  ]).pick('It differs');
  expect(titleOf(game)).toBe('How many of the 2 (Trooper) can see theirs within 24"?');
  expect(titleOf(game.answer(1))).toBe('Can Scout see theirs within 12"?');
  game.pick('No').pick('None', { hit: [1] });
});

test.each([3, 4, 5, 6])('CORE-21: cover that is said to be %i+ saves on that', (needed) => {
  const game = firing(trooper({}, gun()), trooper({ save: undefined })).pick('Within');
  game.pick(`${needed}+`, { hit: [4], wound: [4], save: [6] });
  expect(rollsOf(game, 'CORE-20')[0].needed).toBe(needed);
});

test('CORE-28: each template is laid in turn, and one that touches nobody asks no more', () => {
  const game = firing(squad(2, gun({}, 'template')));
  game.pick('Within 8"');
  expect([titleOf(game), game.battle.choice.usual]).toEqual([
    'Lay the template of Trooper 1. How many of theirs does it touch?',
    1,
  ]);
  expect(titleOf(game.answer(0))).toMatch('Lay the template of Trooper 2. How many');
  expect(titleOf(game.answer(2))).toMatch('Does it touch any unit but theirs?');
});

test.each([
  ['a tank', tank(), ['Up to 6"', 'Up to 12"']],
  ['a fast tank', tank('fast'), ['Up to 6"', 'Up to 12"', 'Up to 18"']],
  ['a fast skimmer', tank('fast', 'skimmer'), ['Up to 6"', 'Up to 12"', 'Up to 24"']],
])('CORE-59: %s is asked its speed', (_, models, answers) => {
  expect(options(at({ models }).move('ours', [0, 0]).pick('Open'))).toEqual(answers);
});

test.each([
  ['infantry', 2, 'Difficult', undefined],
  ['infantry', 2, 'Dangerous', 'How many of ours meet it?'],
  ['bike', 2, 'Difficult', 'How many of ours meet it?'],
  ['bike', 1, 'Difficult', undefined],
])(
  'CORE-12: %s, %i of them, in %s terrain are counted only if each must test',
  (type, count, going, title) => {
    const game = at({ models: times(count, mounted(type)) })
      .move('ours', [0, 0])
      .pick(going, { roll: () => 6 });
    expect(game.battle.choice?.title).toBe(title);
  },
);

test('CORE-40: a unit that is said not to reach its target is not locked', () => {
  const game = at({ models: squad(2) }, undefined, 'assault').assault('ours', 'theirs');
  expect(titleOf(game)).toBe('Can ours reach theirs in 6"?');
  expect(game.pick('No').unit('ours').foes).toEqual([]);
});

test('CORE-43: a squad is asked how many fight, and a lone model is not', () => {
  const game = at({ models: squad(2), foes: ['theirs'] }, { models: trooper() }, 'assault');
  expect(titleOf(game.done())).toMatch('How many of ours are in contact');
  game.answer(1, { hit: [1, 1] });
  expect(game.battle.active).toBe(1);
});

test.each([
  [[6, 1], false],
  [[5, 1], true],
])(
  'CORE-41: after %j for difficult terrain, the players are asked again only if the assault is slowed',
  (difficult, isAsked) => {
    const game = at({ models: trooper() }, undefined, 'assault').assault('ours', 'theirs');
    game.pick('Yes').pick('Difficult', { difficult });
    expect(game.battle.choice?.title.includes('still reach') ?? false).toBe(isAsked);
  },
);

test('CORE-55: a pair that would regroup is asked whether it is in coherency', () => {
  const game = at({ models: squad(2), fallingBack: true });
  expect(titleOf(game)).toBe('Is ours in coherency?');
});
