import { expect, test } from 'vitest';
import { gun, gunner, hull, piece, rollsOf, woundsOf } from '../../../test/support/firing-range.ts';
import { belt, drill, placeOf, said, squad } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { times } from '../../forces/samples/recruits.ts';

/** The tank's front is at y = 37.75, and it faces up the table. */
function road(blue, { models = hull(gun(), 'tank'), red, ...rest } = {}) {
  return drill(
    {
      tank: { models, at: [20, 40], facing: 270 },
      reds: { models: trooper(), at: [70, 46] },
      ...red,
    },
    { blue: { ...blue, blues: { models: trooper(), at: [70, 2] } }, ...rest },
  );
}
const shock = (game, inches, dice) =>
  game.act({ do: 'tank-shock', unit: 'tank', to: { x: 20, y: 40 - inches } }, dice);
const gunners = { foe: { models: gunner(gun({ s: 8, ap: 3 })), at: [20, 34] } };
const steady = { leadership: [3, 4] };

test.each([
  [[], 28],
  [['fast'], 22],
  [['fast', 'skimmer'], 16],
])('CORE-59: a vehicle that is %j gets from 40 to %i', (rules, y) => {
  expect(placeOf(road({}, { models: hull(...rules) }).move('tank', [20, 5]), 'tank')).toEqual([
    20,
    y,
  ]);
});

test('CORE-59: terrain does not slow a vehicle, but a 1 immobilises it', () => {
  const across = (die) =>
    road({}, { terrain: [belt('difficult', 33, 35)] }).move('tank', [20, 28], { dangerous: [die] });
  expect([placeOf(across(2), 'tank'), across(2).marks('tank')]).toEqual([[20, 28], ['moved']]);
  expect(across(1).marks('tank')).toContain('immobilised');
});

test('CORE-68: a skimmer flies over terrain, and is immobilised by a failed test where it lands', () => {
  const position = () =>
    road({}, { models: hull('skimmer'), terrain: [belt('difficult', 33, 35)] });
  expect(placeOf(position().move('tank', [20, 28]), 'tank')).toEqual([20, 28]);
  expect(
    position()
      .move('tank', [20, 34], { dangerous: [1] })
      .marks('tank'),
  ).toContain('immobilised');
});

test('CORE-73: only a tank that has not moved can do it, and only where it can drive', () => {
  expect(road({}, { models: hull() }).whyNot('tank', 'tank-shock').message).toMatch('not a tank');
  expect(road({}).move('tank', [20, 39]).whyNot('tank', 'tank-shock').message).toMatch(
    'already moved',
  );
  expect(() => shock(road({}, { terrain: [piece('rock', 15, 35, 25, 37.75)] }), 6)).toThrow(
    'cannot drive',
  );
});

test('CORE-73: each unit that it reaches checks Morale in turn, and one that fails falls back', () => {
  const game = road({
    first: { models: squad(1), at: [20, 34] },
    second: { models: squad(1), at: [21, 30] },
    beyond: { models: squad(1), at: [19, 25] },
  });
  shock(game, 10, steady).pick('Let it pass', { leadership: [4, 4], 'fall back': [6, 6] });
  expect(rollsOf(game, 'CORE-73').map(({ unit }) => game.battle.units[unit].name)).toEqual([
    'first',
    'second',
  ]);
  expect([game.unit('first').fallingBack, game.unit('second').fallingBack]).toEqual([false, true]);
  expect([placeOf(game, 'tank'), woundsOf(game, 'first')]).toEqual([[20, 30], [1]]);
});

test('CORE-73: a vehicle or a locked unit takes no check, and stops it', () => {
  const locked = road(
    { foe: { models: trooper(), at: [20, 30], foes: ['brawler'] } },
    {
      red: { brawler: { models: trooper(), at: [20, 29.016] } },
    },
  );
  for (const game of [locked, road({ foe: { models: hull(), at: [20, 29] } })]) {
    expect(rollsOf(shock(game, 12), 'CORE-73')).toEqual([]);
    expect(placeOf(game, 'tank')[1]).toBeCloseTo(33.7, 0);
  }
});

test.each([
  ['fails to glance the front', { penetration: [3] }, false],
  ['shakes it', { penetration: [5], damage: [1] }, false],
  ['destroys a weapon', { penetration: [5], damage: [3] }, false],
  ['stuns it', { penetration: [5], damage: [2] }, true],
  ['immobilises it', { penetration: [5], damage: [4] }, true],
  ['wrecks it', { penetration: [5], damage: [5] }, true],
])('CORE-73: a model stands in its way, hits automatically and %s', (_, dice, stopped) => {
  const game = shock(road(gunners), 10, steady).pick('Trooper, with Gun', dice);
  const { models, fallen } = game.unit('tank');
  expect(woundsOf(game, 'foe')).toEqual(stopped ? [1] : []);
  expect([...models, ...fallen][0].y).toBeCloseTo(stopped ? 37.75 : 30, 1);
});

test('CORE-59, CORE-73: stopped by terrain, it shocks only those before it', () => {
  const blue = {
    near: { models: squad(1), at: [20, 36] },
    far: { models: squad(1), at: [20, 29] },
  };
  const game = shock(road(blue, { terrain: [belt('difficult', 31, 33)] }), 12, steady);
  game.pick('Let it pass', { dangerous: [1] });
  expect(rollsOf(game, 'CORE-73')).toHaveLength(1);
  expect(placeOf(game, 'tank')[1]).toBeCloseTo(35.25, 0);
  expect(game.marks('tank')).toEqual(['moved', 'immobilised']);
});

test('CORE-73: at a real table, the players say how far it goes and whom it reaches', () => {
  const game = shock(road(gunners, { table: { real: true } }), 10);
  while (!game.battle.choice.title.includes('reach foe')) game.usual();
  game.pick('Yes').pick('No').usual(steady);
  game.pick('Trooper, with Gun', { penetration: [3] });
  expect([woundsOf(game, 'foe'), game.marks('tank')]).toEqual([[], ['moved']]);
});

test('CORE-73: a tank that is stopped after half an inch has still moved that far', () => {
  const game = shock(road({}, { terrain: [piece('rock', 15, 35, 25, 37.25)] }), 6);
  expect(placeOf(game, 'tank')[1]).toBeCloseTo(39.5, 0);
  expect(placeOf(game, 'tank')[1]).toBeLessThan(39.8);
});

test('CORE-73, TABLE-19: models give way to a tank, which has moved as far as it drove', () => {
  const game = shock(road({ foe: { models: trooper(), at: [20, 33] } }), 7, steady).usual();

  expect(said(game)).toEqual(
    expect.arrayContaining(['tank made a tank shock.', 'foe gave way.', 'tank moved 7".']),
  );
  expect(game.unit('tank').marks).toMatchObject([{ id: 'moved', value: 7 }]);
});

test('CORE-73: a tank that survives a last stand goes on only as far as it declared', () => {
  const game = shock(road(gunners), 10, steady);
  game.answer(game.battle.choice.options.find(({ label }) => label.includes('Gun')).value, {
    penetration: [1],
  });
  expect([placeOf(game, 'tank'), game.unit('tank').marks]).toMatchObject([
    [20, 30],
    [{ value: 10 }],
  ]);
});

test('CORE-59: a tank that passes its test for terrain drives on', () => {
  const game = shock(road({}, { terrain: [belt('difficult', 34, 35)] }), 10, { dangerous: [2] });
  expect(placeOf(game, 'tank')).toEqual([20, 30]);
});

test('CORE-68: a skimmer tests where it lands', () => {
  const game = road({}, { models: hull('tank', 'skimmer'), terrain: [belt('difficult', 28, 36)] });
  expect(placeOf(shock(game, 10, { dangerous: [1] }), 'tank')).toEqual([20, 30]);
});

test('CORE-73: a squadron does not tank shock', () => {
  expect(road({}, { models: times(2, hull('tank')) }).whyNot('tank', 'tank-shock').message).toMatch(
    'it is a squadron',
  );
});

test('CORE-59: a vehicle that is immobilised stops where the terrain begins', () => {
  const game = road({}, { terrain: [belt('difficult', 34, 35)] }).move('tank', [20, 30], {
    dangerous: [1],
  });
  expect(placeOf(game, 'tank')[1]).toBeGreaterThan(36);
});
