import { expect, test } from 'vitest';
import {
  BEHIND,
  BLUE,
  brawl,
  dummy,
  isFighting,
  movesOf,
  off,
  padded,
  remarksOf,
  rollsOf,
  wounding,
  woundsOf,
} from '../../../test/support/brawl.ts';
import { belt, hero, placeOf } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { times } from '../../forces/samples/recruits.ts';

const broken = { ...wounding(1), leadership: [6, 6] };
const chief = { ...dummy(), name: 'Chief', leader: true };

test.each([
  [[2, 3], true],
  [[3, 3], false],
])('CORE-47: losing by 2 at Ld 7, a unit that rolls %j holds: %s', (leadership, holds) => {
  const game = brawl(dummy({ a: 1 }), dummy({ a: 3 })).done(padded({ ...wounding(4), leadership }));
  expect(remarksOf(game)[0]).toBe('blue won the combat by 2');
  expect(isFighting(game, 'reds')).toBe(holds);
});

test('CORE-47: a tie has no Morale check', () => {
  const game = brawl(dummy({ a: 1 }), dummy({ a: 1 })).done(wounding(2));
  expect(remarksOf(game)).toEqual(['The combat was a tie']);
  expect(isFighting(game, 'reds')).toBe(true);
});

test('CORE-47: Instant Death counts every Wound that it removes', () => {
  const game = brawl(times(2, dummy({ w: 3 })), trooper({ s: 6 })).done({
    ...wounding(1),
    leadership: [1, 1],
  });
  expect(remarksOf(game)).toContain('blue won the combat by 3');
});

test('CORE-47: overkill does not count', () => {
  const game = brawl(dummy({ a: 3 }), trooper({ a: 0 }), {
    blue: { others: { models: dummy(), at: BEHIND, foes: ['reds'] } },
  });
  game.done({ ...wounding(3), leadership: [1, 1] });
  expect(remarksOf(game)).toEqual(['red won the combat by 1']);
});

test('CORE-47: wiping out the enemy wins, whatever it cost', () => {
  const game = brawl(dummy({ a: 1 }), trooper({ a: 3 })).done({ ...wounding(4), consolidate: [1] });
  expect(remarksOf(game)).toEqual(['red won the combat outright']);
});

test('CORE-47: each unit on the losing side checks, even one whose own foe is dead', () => {
  const game = brawl(dummy(), dummy({ a: 3 }), {
    red: { wing: { models: dummy({ a: 1 }), at: off(-2.952), foes: ['others'] } },
    blue: { others: { models: trooper({ a: 0 }), at: BEHIND, foes: ['reds'] } },
  });
  game.done({ ...wounding(4), leadership: [1, 1, 1, 1] });
  expect(rollsOf(game, /losing by 2/).map(({ unit }) => game.battle.units[unit].name)).toEqual([
    'reds',
    'wing',
  ]);
});

test('CORE-47: among three sides, those that lost least win', () => {
  const game = brawl(dummy({ a: 1 }), dummy({ a: 2 }), {
    green: { greens: { models: dummy(), at: BEHIND, foes: ['reds'] } },
  });
  game.done({ ...wounding(3), leadership: [1, 1, 1, 1] });
  expect(rollsOf(game, /Morale/).map(({ what }) => what)).toEqual([
    'Morale for losing by 2',
    'Morale for losing by 1',
  ]);
});

test('CORE-47: a character who outlives their unit fights on, and checks for its losses', () => {
  const game = brawl(trooper({ a: 0 }), dummy({ a: 1, i: 4 }), {
    red: { hero: { models: hero(), at: off(0.984), joins: 'reds' } },
  });
  game.done({ ...wounding(1), hit: [6, 1], leadership: [4, 4] });
  expect(rollsOf(game, /Morale/)).toMatchObject([{ result: '8 against Ld 8, passed' }]);
  expect(isFighting(game, 'hero')).toBe(true);
});

test.each([
  [{ sweep: [3, 2] }, 'destroyed'],
  [{ sweep: [4, 2], 'fall back': [2, 2] }, 'table'],
])('CORE-48: I3 fleeing I4 with %j ends up: %s', (dice, where) => {
  const game = brawl(dummy(), trooper({ i: 4 })).done({ ...broken, ...dice, consolidate: [1] });
  expect(game.unit('reds')).toMatchObject({ where, fallingBack: where === 'table' });
});

test('CORE-48: a sweep is by the commonest Initiative, unmodified', () => {
  const models = [
    times(2, trooper({ a: 0 }, 'furious-charge')),
    { ...trooper({ i: 6 }), name: 'Chief' },
  ];
  const game = brawl(dummy(), { models, marks: ['charged'], at: [off(0.984), off(1.968), BLUE] });
  game.done({ ...broken, sweep: [3, 2], 'fall back': [2, 2], consolidate: [1] });
  expect(game.unit('reds').fallingBack).toBe(true);
});

test('CORE-48: a winner still locked with another unit cannot sweep', () => {
  const game = brawl(dummy(), trooper(), {
    red: { holder: { models: dummy(), at: off(0.984), foes: ['blues'] } },
  });
  game.done({ ...wounding(1), leadership: [6, 6, 1, 1], 'fall back': [2, 2] });
  expect([game.unit('reds').fallingBack, isFighting(game, 'blues')]).toEqual([true, true]);
});

test.each([
  ['armour', {}, 4],
  ['invulnerable', { save: undefined, invulnerable: 5 }, 5],
])(
  'CORE-49, CORE-82: the Fearless take the margin in wounds, with %s saves',
  (_, profile, save) => {
    const game = brawl(dummy(profile, 'fearless'), trooper({ a: 2 }));
    game.done({ ...wounding(2), save: [1, 1, save - 1, save] });
    expect([woundsOf(game, 'reds'), isFighting(game, 'reds')]).toEqual([2, true]);
  },
);

test.each([
  [6, 4],
  [7, 5],
])(
  'CORE-49: against Strength 3, a Fearless loser of Toughness %i is left with %i Wounds',
  (t, left) => {
    const game = brawl(dummy({}, 'fearless'), trooper(), {
      red: { giant: { models: dummy({ t }, 'fearless'), at: off(0.984), foes: ['blues'] } },
    });
    game.done(padded(wounding(1)));
    expect(woundsOf(game, 'giant')).toBe(left);
  },
);

test('CORE-50: those still locked pile in, the active player first', () => {
  const line = (at) => ({ models: [trooper({ a: 0 }), chief], at });
  const game = brawl(
    line([
      [20, 20],
      [20, 26],
    ]),
    line([BLUE, [20, 13]]),
  ).done();
  expect(movesOf(game, 'piles in').map(([name]) => name)).toEqual(['reds', 'blues']);
});

test('CORE-50: units that piling in cannot bring together are no longer locked', () => {
  const game = brawl(trooper(), { models: [trooper({ a: 0 }), chief], at: [BLUE, off(12.5)] });
  game.done({ ...wounding(1), leadership: [1, 1], consolidate: [1] });
  expect(movesOf(game, 'piles in')).toEqual([
    ['reds', 6],
    ['blues', 6],
  ]);
  expect(isFighting(game, 'reds')).toBe(false);
});

const victory = (reds, rest) =>
  brawl(reds, trooper({ a: 0 }), rest).done({ ...wounding(1), consolidate: [4] });

test.each([
  ['infantry', 'difficult'],
  ['infantry', 'dangerous'],
  ['jump-infantry', 'dangerous'],
  ['bike', 'difficult'],
])('CORE-51: %s consolidate the whole D6 through %s terrain, untested', (type, going) => {
  const game = victory({ ...trooper(), type }, { terrain: [belt(going, 21, 26)] }).answer({
    to: { x: 20, y: 40 },
  });
  expect(placeOf(game, 'reds')).toEqual([20, 24]);
});

test('CORE-51: a consolidation stays over 1 inch from the enemy, and need not be made', () => {
  const blue = { others: { models: dummy(), at: off(3) } };
  const bold = victory(trooper(), { blue }).answer({ to: { x: 20, y: 17 } });
  const [[red], [other]] = [bold.models('reds'), bold.models('others')];
  expect(Math.hypot(red.x - other.x, red.y - other.y) - 0.984).toBeGreaterThan(1);
  expect(movesOf(bold, 'consolidates')).toHaveLength(1);
  expect(placeOf(victory(trooper(), { blue }).usual(), 'reds')).toEqual([20, 20]);
});

test('CORE-49, CORE-112: a unit that No Retreat wipes out is destroyed by its foe', () => {
  const game = brawl(dummy({ w: 2 }, 'fearless'), trooper()).done(padded(wounding(1)));
  expect(game.events.filter(({ type }) => type === 'destroyed')).toMatchObject([
    { unit: game.unit('reds').id, by: game.unit('blues').side },
  ]);
});
