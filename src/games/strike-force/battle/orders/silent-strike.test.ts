import { expect, test } from 'vitest';
import {
  BASE,
  carrier,
  hero,
  placeOf,
  playTo,
  said,
  squad,
} from '../../../../../test/support/footwork.ts';
import { fits } from '../../../../../test/support/pitched.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import {
  bulletins,
  carbine,
  chief,
  enter,
  lose,
  offer,
  order,
  REAL,
  sergeant,
  strike,
} from '../../../../../test/support/strike-force.ts';
import { offersOf, targetsOf } from '../../../../battle/deeds.ts';
import { isScoring } from '../../../../battle/missions/objectives.ts';

const shadow = (at = [20, 30]) => ({ models: sergeant(carbine, 'infiltrate'), at });
const others = { models: trooper(), at: [26, 20] };
const blue = { blues: { models: trooper({}, carbine), at: [20, 24] } };
const hiding = (rest) =>
  order(strike({ red: { reds: shadow(), others }, blue, ...rest }), 'reds', 'silent-strike');
const KILL = { hit: [4], wound: [4], save: [3] };

test('SF-24, SF-50: it is for a unit with Infiltrate, or Mandrakes', () => {
  const barred = (red) =>
    offer(strike({ red: { ...red, others } }), 'reds', 'silent-strike').barred;
  expect(barred({ reds: shadow() })).toBeUndefined();
  expect(barred({ reds: { models: { ...sergeant(), name: 'Mandrake' } } })).toBeUndefined();
  expect(barred({ reds: { models: sergeant() } })).toMatch(/Infiltrate/);
  const escorted = {
    reds: { models: squad(2, 'infiltrate'), at: [5, 5] },
    hero: { models: hero(), at: [5, 7], joins: 'reds' },
  };
  expect(barred(escorted)).toMatch(/Infiltrate/);
});

test('SF-24: a hidden unit and its character do nothing, and are in no target list', () => {
  const red = {
    reds: { models: squad(2, 'infiltrate'), at: [20, 30] },
    hero: { models: hero('infiltrate'), at: [20, 28.5], joins: 'reds' },
    others,
  };
  const game = hiding({ red });
  expect(game.whyNot('hero', 'move').message).toMatch(/not on the table/);
  const targets = (deed) => targetsOf(game.field, game.unit('blues'), deed).map(({ name }) => name);
  playTo(game, 'shooting:1:1');
  expect(targets('shoot')).toEqual(['others']);
  expect(() => game.shoot('blues', 'reds')).toThrow(/not on the table/);
  game.done();
  expect(targets('assault')).toEqual([]);
});

test('SF-24: it comes back in a later Movement phase, with no test, within 12" and over 1" from enemies', () => {
  const game = hiding();
  expect(() => order(game, 'reds', 'come-back', {})).toThrow(/later/);
  expect(offer(playTo(game, 'shooting:2:0'), 'reds', 'come-back')).toBeUndefined();
  order(playTo(game, 'movement:3:0'), 'reds', 'come-back', {});
  expect(fits(game, 'reds', [20, 42.1 + BASE])).toBe(false);
  expect(fits(game, 'reds', [20, 24.95 + BASE])).toBe(false);
  expect(fits(game, 'reds', [20, 41.95 + BASE])).toBe(true);
  expect(placeOf(game, 'reds')).toEqual([20, 42.9]);
});

test('SF-24: coming back is its move, and it may then shoot and assault', () => {
  const game = order(playTo(hiding(), 'movement:2:0'), 'reds', 'come-back', {}).usual();
  expect(game.whyNot('reds', 'move').message).toMatch(/already moved/);
  game
    .done()
    .shoot('reds', 'blues', { hit: [1] })
    .done();
  expect(game.whyNot('reds', 'assault', 'blues')).toBeUndefined();
});

test('SF-24: it counts as alive, but if only hidden units are left one must come back, and cannot hide again', () => {
  const game = playTo(hiding(), 'shooting:1:1').shoot('blues', 'others', KILL);
  expect(bulletins(playTo(game, 'movement:2:0'))).toMatch(/one hidden unit must come back/);
  expect(game.done().usual().unit('reds').where).toBe('table');
  expect(offer(playTo(game, 'movement:3:0'), 'reds', 'silent-strike').barred).toMatch(
    /only hidden units/,
  );
});

test('SF-24: it holds nothing, and counts as destroyed if the game ends while it hides', () => {
  const game = hiding({ settings: { turns: 1 } });
  expect(isScoring(game.field, game.unit('reds'))).toBe(false);
  while (!game.battle.result) game.done();
  expect(Object.values(game.battle.result.report.units)[0].map(({ fate }) => fate)).toEqual([
    'destroyed',
    'intact',
  ]);
});

test('SF-24: a side that is all hidden when the enemy is wiped out has only a draw', () => {
  const game = lose(lose(hiding(REAL), 'others'), 'blues');
  expect(game.battle.result).toMatchObject({ winner: null, rule: 'SF-24' });
});

test('SF-30: in Assassinate, and only there, neither leader may hide', () => {
  const forces = {
    red: { chief: chief([10, 40], 'infiltrate'), reds: shadow() },
    blue: { boss: chief([10, 4], 'infiltrate'), ...blue },
  };
  const game = strike({ ...forces, mission: 'assassinate' });
  expect(offer(game, 'reds', 'silent-strike').barred).toBeUndefined();
  expect(offer(game, 'chief', 'silent-strike')).toMatchObject({
    rule: 'SF-30',
    barred: expect.any(String),
  });
  expect(() => order(playTo(game, 'movement:1:1'), 'boss', 'silent-strike')).toThrow(
    /may not hide/,
  );
  expect(offer(strike(forces), 'chief', 'silent-strike').barred).toBeUndefined();
});

test('SF-24: with no lists, the phone remembers who is hidden', () => {
  const game = strike({ ...REAL, red: { reds: {}, others: {} }, blue: { blues: {} } });
  order(game, 'reds', 'silent-strike', {}).pick('It passes');
  expect(bulletins(game)).toMatch(/reds is hidden: .* within 12" of where it left/);
  const foe = game.unit('reds').id;
  expect(() =>
    enter(game, { type: 'in-combat', unit: game.unit('blues').id, foe, is: true }),
  ).toThrow(/not standing/);
  order(playTo(game, 'movement:2:0'), 'reds', 'come-back', {});
  expect([game.unit('reds').where, bulletins(game)]).toEqual(['table', '']);
});

test('SF-24: the log tells of a unit that slips away, and of its coming back', () => {
  const game = playTo(hiding(), 'movement:2:0');
  const { id } = offersOf(game.field, game.unit('reds')).find(({ rule }) => rule === 'SF-24');
  order(game, 'reds', id, {}).answer({ to: { x: 20, y: 26.1 } });
  expect(said(game)).toEqual(
    expect.arrayContaining(['reds slipped away.', 'reds came out of hiding.', 'reds arrived.']),
  );
  expect(placeOf(game, 'reds')).toEqual([20, 26.1]);
});

test.each([
  [{ aboard: 'truck' }, 'aboard a vehicle'],
  [{ marks: ['disembarked'] }, 'it has moved'],
])('SF-24: a unit with %o cannot hide', (plight, why) => {
  const game = strike({
    red: { truck: { models: carrier(), at: [40, 40] }, reds: { ...shadow(), ...plight }, others },
    blue,
  });
  expect(offer(game, 'reds', 'silent-strike').barred).toMatch(why);
});
