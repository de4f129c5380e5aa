import { expect, test } from 'vitest';
import {
  charged,
  dummy,
  firefight,
  off,
  padded,
  rollsOf,
  standOff,
  thicket,
  wounding,
  woundsOf,
} from '../../../test/support/brawl.ts';
import { belt, drill, hero, mounted, placeOf, tank } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { assault } from '../../forces/samples/armoury.ts';
import { waysOf } from '../movement/pace.ts';

const gun = (strength) => assault(1)('Gun', [24, strength, 3]);
const escort = (models) => ({ hero: { models, at: [21.5, 20], joins: 'reds' } });
const sharing = (charactersMustShareRules) => ({ settings: { charactersMustShareRules } });

test('CORE-83: a Fleet unit may assault after running', () => {
  const game = firefight(trooper({}, 'fleet'), dummy())
    .run('reds', off(10), { run: [4] })
    .done();
  expect(game.assault('reds', 'blues').unit('reds').foes).toHaveLength(1);
});

test('CORE-83: Move Through Cover takes the highest of three dice', () => {
  const game = drill(
    { reds: { models: trooper({}, 'move-through-cover'), at: [20, 20] } },
    { terrain: [belt('difficult', 10, 30)] },
  );
  expect(placeOf(game.move('reds', [30, 20], { difficult: [1, 2, 5] }), 'reds')).toEqual([25, 20]);
});

test.each([
  ['bike', { 'dangerous again': [2] }, 1],
  ['bike', { 'dangerous again': [1] }, 0],
  ['cavalry', { difficult: [6, 6], 'dangerous again': [2] }, 1],
  ['infantry', { difficult: [6, 6] }, 0],
])(
  'CORE-83: a Skilled Rider of type %s who fails a dangerous test, then %j, has %i Wounds',
  (type, dice, left) => {
    const game = standOff(mounted(type, 'skilled-rider'), dummy(), {
      phase: 'movement',
      terrain: [belt('dangerous', 21, 30)],
    });
    expect(woundsOf(game.move('reds', [20, 24], { dangerous: [1], ...dice }), 'reds')).toBe(left);
  },
);

test.each([
  ['the unit', ['night-vision'], []],
  ['its character', [], ['night-vision']],
])('CORE-86: Night Vision in %s re-rolls a night sight that falls short', (_, own, theirs) => {
  const game = firefight(trooper({}, gun(3), ...own), dummy(), {
    red: escort(hero(...theirs)),
    settings: { night: true },
  });
  game.shoot('reds', 'blues', { night: [1, 2], 'night again': [2, 2], hit: [1] });
  expect(rollsOf(game, /to hit/)).toHaveLength(1);
});

test.each([
  ['stealth', thicket(5), 4],
  ['swarms', thicket(4), 3],
  ['stealth', [], undefined],
])(
  'CORE-86, CORE-89: %s improves cover by 1, and gives none in the open',
  (rule, terrain, needed) => {
    const game = firefight(trooper({}, gun(3)), dummy({}, rule), { terrain });
    game.shoot('reds', 'blues', padded({ hit: [6], wound: [6] }));
    expect(rollsOf(game, /save/)[0].needed).toBe(needed);
  },
);

test('CORE-86: Tank Hunters add 1 to penetration, with guns and with blows', () => {
  const hunter = trooper({}, gun(6), 'tank-hunters');
  const hull = { models: tank(), at: [20, 14], facing: 90 };
  const shot = firefight(hunter, hull).shoot('reds', 'blues', {
    hit: [6],
    penetration: [4],
    damage: [1],
  });
  const struck = charged(standOff(hunter, hull), { penetration: [5, 6] });
  for (const game of [shot, struck])
    expect(rollsOf(game, /armour \d/)[0].result).toBe('1 glancing, 0 penetrating');
});

test('CORE-86: Tank Hunters pass a tank shock check, and no other', () => {
  const hunters = dummy({}, 'tank-hunters');
  const shocked = standOff(
    { models: tank('tank'), facing: 270 },
    { models: hunters, at: [20, 14] },
    { phase: 'movement' },
  );
  shocked.act({ do: 'tank-shock', unit: 'reds', to: { x: 20, y: 9 } });
  const beaten = charged(standOff(trooper(), hunters), wounding(1));
  expect([shocked, beaten].map((game) => rollsOf(game, /Morale/)[0].dice.length)).toEqual([0, 2]);
});

test.each([
  [[], true, false],
  [['fleet'], true, true],
  [[], false, true],
])(
  'CORE-91: with a character who is %j, and sharing needed: %s, Fleet works: %s',
  (rules, needed, works) => {
    const game = firefight(trooper({}, 'fleet'), dummy(), {
      red: { ...escort(hero(...rules)), ready: { models: trooper(), at: off(7, 17) } },
      ...sharing(needed),
    });
    game.run('reds', off(10), { run: [6] }).done();
    expect(game.whyNot('reds', 'assault', 'blues') === undefined).toBe(works);
  },
);

test("CORE-91: a character's own Move Through Cover does nothing for their unit", () => {
  const rolled = (...rules) => {
    const game = drill(
      { reds: { models: trooper({}, ...rules), at: [20, 20] }, ...escort(hero()) },
      { terrain: [belt('difficult', 10, 30)] },
    );
    return rollsOf(game.move('reds', [30, 20], padded()), /difficult/)[0].dice.length;
  };
  expect([rolled(), rolled('move-through-cover')]).toEqual([2, 3]);
});

test('CORE-91: a character on foot keeps bikes from turbo-boosting', () => {
  const game = drill({ reds: { models: mounted('bike'), at: [20, 20] }, ...escort(hero()) });
  expect(waysOf(game.field, game.unit('reds'))).toEqual([]);
});
