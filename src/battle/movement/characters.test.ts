import { expect, test } from 'vitest';
import { BASE, belt, drill, hero, placeOf, squad, tank } from '../../../test/support/footwork.ts';
import { row, trooper } from '../../../test/support/skirmish.ts';
import { whyNotJoin } from './characters.ts';

const reds = { models: squad(2), at: [10, 30] };
const beside = (gap) => ({ models: hero(), at: [10 - BASE - gap, 30] });
const hostOf = (game, name = 'lord') => game.battle.units[game.unit(name).host]?.name;

test.each([
  [2, 'reds'],
  [2.05, undefined],
])('CORE-6, CORE-56: a character who ends the Movement phase %d" away joins %s', (gap, host) => {
  const game = drill({ reds, lord: beside(gap) });
  expect(hostOf(game)).toBeUndefined();
  expect(hostOf(game.done())).toBe(host);
});

test.each([
  ['a vehicle', { models: [tank(), tank()], at: row([11, 30], 2, 6) }, undefined],
  ['a model that is always alone', { models: trooper(), at: [10, 30] }, undefined],
  ['another character', { models: hero(), at: [10, 30] }, 'reds'],
])('CORE-56: whether a character joins %s', (_, unit, host) => {
  expect(hostOf(drill({ lord: beside(1), reds: unit }).done())).toBe(host);
});

test('CORE-56: nobody joins an enemy, and a squad leader joins nobody', () => {
  expect(hostOf(drill({ lord: beside(1.5) }, { blue: { reds } }).done())).toBeUndefined();
  const sergeant = { models: { ...trooper(), leader: true }, at: [8, 30] };
  expect(hostOf(drill({ reds, lord: sergeant }).done())).toBeUndefined();
});

test('CORE-56: a character neither joins nor leaves a unit that is locked', () => {
  const blue = { blues: { models: trooper(), at: [11.5, 30 - BASE] } };
  const locked = { ...reds, foes: ['blues'] };
  expect(hostOf(drill({ reds: locked, lord: beside(1) }, { blue }).done())).toBeUndefined();
  const others = { models: trooper(), at: [40, 40] };
  const game = drill({ reds: locked, lord: { ...beside(1), joins: 'reds' }, others }, { blue });
  expect(game.whyNot('lord', 'move').message).toMatch(/locked/);
});

test('CORE-56: a character neither joins nor leaves a unit that is falling back', () => {
  const dice = { leadership: [6, 6], 'fall back': [1, 1] };
  const fleeing = { ...reds, fallingBack: true };
  const lord = { models: hero(), at: [8, 32] };
  expect(hostOf(drill({ reds: fleeing, lord }, { dice }).done())).toBeUndefined();
  const others = { models: trooper(), at: [40, 40] };
  const game = drill({ reds: fleeing, lord: { ...beside(1), joins: 'reds' }, others }, { dice });
  expect(game.whyNot('lord', 'move').message).toMatch(/falling back/);
});

test('CORE-56: a character leaves by moving away, and the unit has not moved', () => {
  const game = drill({ reds, lord: { ...beside(1), joins: 'reds' } })
    .move('lord', [4, 30])
    .done();
  expect(game.unit('lord').where).toBe('table');
  expect(game.unit('reds').models).toHaveLength(2);
  expect(game.marks('reds')).toEqual([]);
});

test('CORE-56: a character who has moved with the unit cannot move again', () => {
  const game = drill({ reds, lord: { ...beside(1), joins: 'reds' } }).move('reds', [10, 26]);
  expect(game.whyNot('lord', 'move').message).toMatch(/already moved/);
});

test('CORE-56: two characters who are together join a unit together', () => {
  const aide = { models: hero(), at: [6, 30], joins: 'lord' };
  const game = drill({ reds, lord: beside(1), aide }).done();
  expect([hostOf(game), hostOf(game, 'aide')]).toEqual(['reds', 'reds']);
});

test('CORE-56: between two units a character joins the larger, unless the player asks', () => {
  const red = { reds, lord: beside(1), mob: { models: squad(3), at: [8, 32] } };
  expect(hostOf(drill(red).done())).toBe('mob');
  expect(
    hostOf(
      drill(red, { asks: ['joining'] })
        .done()
        .pick('reds'),
    ),
  ).toBe('reds');
});

test('CORE-56: a character has Move Through Cover and Skilled Rider', () => {
  const terrain = [belt('difficult', 20, 35)];
  const walking = drill({ lord: { models: hero(), at: [10, 30] } }, { terrain });
  expect(placeOf(walking.move('lord', [10, 2], { difficult: [1, 1, 4] }), 'lord')).toEqual([
    10, 26,
  ]);
  const riding = drill(
    { lord: { models: { ...hero(), type: 'bike' }, at: [10, 30] } },
    { terrain },
  );
  riding.move('lord', [10, 2], { dangerous: [1], 'dangerous again': [2] });
  expect(riding.models('lord')[0].wounds).toBe(2);
});

test("CORE-56: a character who leaves keeps the unit's plight, but not its gifts or another's marks", () => {
  const marks = [
    { id: 'plight', until: 'turn-end' },
    { id: 'gift', until: 'battle-end' },
    { id: 'trooper', until: 'turn-end', model: 0 },
  ];
  const game = drill({ reds: { ...reds, marks }, lord: { ...beside(1), joins: 'reds' } });
  expect(game.move('lord', [4, 30]).marks('lord').sort()).toEqual(['moved', 'plight']);
});

test('CORE-56: at a real table a lone character is asked about each turn, until its player says to stop', () => {
  const game = drill({ reds, lord: beside(9) }, { table: { real: true } });
  const endMovementOf = (turn) => {
    while (game.battle.turn < turn || game.battle.phase !== 'movement') game.done();
    game.done();
  };
  game.done();
  game.pick('None');
  endMovementOf(2);
  game.pick('Stop asking');
  endMovementOf(3);
  expect(game.battle).toMatchObject({ turn: 3, active: 0, phase: 'shooting', choice: null });
});

test.each([
  ['more', 'reds', 'not an independent character'],
  ['down', 'reds', 'gone to ground'],
  ['chief', 'second', 'has joined another unit'],
])('CORE-56: %s cannot join %s', (character, host, why) => {
  const game = drill({
    reds: { models: squad(2), at: [5, 5] },
    more: { models: squad(2), at: [5, 9] },
    down: { models: hero(), at: [5, 7], marks: ['gone-to-ground'] },
    chief: { models: hero(), at: [9, 7] },
    second: { models: hero(), at: [9, 5], joins: 'reds' },
  });
  expect(whyNotJoin(game.battle, game.unit(character), game.unit(host))).toMatch(why);
});
