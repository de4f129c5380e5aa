import { expect, test } from 'vitest';
import {
  BLUE,
  blowsOf,
  charged,
  dummy,
  isFighting,
  movesOf,
  off,
  padded,
  RED,
  remarksOf,
  standOff,
  watched,
} from '../../../test/support/brawl.ts';
import { woundsOf } from '../../../test/support/firing-range.ts';
import {
  belt,
  drill,
  hero,
  mounted,
  placeOf,
  squad,
  tank,
} from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { pistol } from '../../forces/samples/armoury.ts';

const marsh = [belt('difficult', 17.5, 18.5)];
const lava = [belt('dangerous', 17.5, 18.5)];
const unmeasured = { settings: { measuring: false } };
const aside = (rest) => ({ others: { models: dummy(), at: [24, 20], ...rest } });

test.each([
  ['it is locked', { foes: ['others'] }],
  ['it is falling back', { fallingBack: true }],
  ['it has gone to ground', { marks: ['gone-to-ground'] }],
  ['it ran', { marks: ['ran'] }],
])('CORE-39: a unit cannot assault if %s', (why, plight) => {
  const game = standOff({ models: trooper(), ...plight }, dummy(), {
    red: { ready: { models: trooper(), at: off(3, 17) } },
    blue: aside({ at: [20.984, 20] }),
  });
  expect(game.whyNot('reds', 'assault', 'blues').message).toContain(why);
  expect(game.whyNot('ready', 'assault', 'blues')).toBeUndefined();
});

test('CORE-39: a unit that shot may assault only its target', () => {
  const game = standOff(trooper({}, pistol('Pistol', [12, 3])), dummy(), {
    phase: 'shooting',
    blue: aside(),
  });
  game.shoot('reds', 'blues', { hit: [1] }).done();
  expect(game.whyNot('reds', 'assault', 'others').message).toContain('it shot at blues');
  expect(game.whyNot('reds', 'assault', 'blues')).toBeUndefined();
});

test('CORE-39: all assault, then defenders react, then combats are fought in the order chosen', () => {
  const game = standOff(
    trooper(),
    { models: squad(2), at: [off(3), off(5)] },
    {
      red: { wing: { models: trooper(), at: [40, 20] } },
      blue: { flank: { models: trooper(), at: off(3, 40) } },
      asks: ['melee-targets'],
    },
  );
  game.assault('reds', 'blues').assault('wing', 'flank');
  expect(movesOf(game, 'piles in')).toEqual([]);
  game.done();
  expect(movesOf(game, 'piles in').map(([name]) => name)).toEqual(['blues']);
  game.pick('wing and flank', padded());
  const strikers = game.events
    .filter(({ rule }) => rule === 'CORE-45')
    .map(({ unit }) => game.battle.units[unit].name);
  expect(strikers).toEqual(['wing', 'flank', 'reds', 'blues']);
});

test.each([
  [6, true, [20, 14]],
  [6.1, false, RED],
])('CORE-40: from %f inches, contact is %s', (gap, locked, place) => {
  const game = standOff(trooper(), { models: dummy(), at: off(gap) }, unmeasured).assault(
    'reds',
    'blues',
  );
  expect([isFighting(game, 'reds'), isFighting(game, 'blues')]).toEqual([locked, locked]);
  expect(placeOf(game, 'reds')).toEqual(place);
});

test('CORE-40: a unit that falls short may not try another target', () => {
  const game = standOff(
    trooper(),
    { models: dummy(), at: off(7) },
    { ...unmeasured, blue: aside() },
  );
  game.assault('reds', 'blues');
  expect(remarksOf(game)).toEqual(['could not reach blues']);
  expect(game.whyNot('reds', 'assault', 'others').message).toContain('fell short');
});

test.each([
  [[2, 1], false],
  [[1, 3], true],
])('CORE-41: through difficult terrain, dice of %j cover 3 inches: %s', (difficult, locked) => {
  const game = standOff(trooper(), dummy(), { terrain: marsh }).assault('reds', 'blues', {
    difficult,
  });
  expect(isFighting(game, 'reds')).toBe(locked);
});

const slog = { difficult: [6, 6] };
const biker = { ...trooper(), type: 'bike' };

test.each([
  ['over open ground', 3, trooper(), {}, [], {}],
  ['through difficult terrain', 1, trooper(), {}, marsh, slog],
  ['after a dangerous test alone', 1, biker, {}, marsh, { dangerous: [2] }],
  ['with assault grenades', 3, trooper({}, 'assault-grenades'), {}, marsh, slog],
  ['on a unit gone to ground', 3, trooper(), { marks: ['gone-to-ground'] }, marsh, slog],
  ['on a unit already locked', 3, trooper(), { foes: ['holder'] }, marsh, slog],
])(
  'CORE-41: an assault %s strikes at Initiative %i',
  (_, initiative, reds, plight, terrain, onset) => {
    const game = standOff(
      reds,
      { models: dummy(), at: off(3), ...plight },
      {
        terrain,
        red: { holder: { models: dummy(), at: plight.foes ? off(3.984) : [60, 40] } },
      },
    );
    expect(blowsOf(charged(game, {}, onset), 'reds')).toMatchObject([{ initiative }]);
  },
);

test('CORE-41: a charge that dies in dangerous terrain locks nobody, unless its character lives', () => {
  const alone = standOff(trooper(), dummy(), { terrain: lava }).assault('reds', 'blues', {
    ...slog,
    dangerous: [1],
  });
  expect(isFighting(alone, 'blues')).toBe(false);

  const led = standOff(trooper(), dummy(), {
    terrain: lava,
    red: { hero: { models: hero(), at: [21.2, 20], joins: 'reds' } },
  });
  led.assault('reds', 'blues', { ...slog, dangerous: [1, 2] });
  expect(led.unit('blues').foes).toEqual([led.unit('hero').id]);
});

test('CORE-42: the assaulted move up to 6 inches, with no test for terrain', () => {
  const game = standOff(
    trooper(),
    { models: squad(2), at: [BLUE, [20, 8]] },
    { terrain: [belt('dangerous', 9, 11)] },
  );
  game.assault('reds', 'blues').done({ hit: [1, 1, 1] });
  expect(movesOf(game, 'piles in')[0]).toEqual(['blues', 6]);
});

test('CORE-42: a unit that was already locked does not react', () => {
  const game = standOff(
    trooper(),
    { models: squad(2), at: [off(3), [20, 9]], foes: ['holder'] },
    {
      red: { holder: { models: dummy(), at: off(3, 20.984) } },
    },
  );
  expect(blowsOf(charged(game), 'blues')).toMatchObject([{ attacks: 1 }]);
});

test.each([
  ['an unready unit', 2, dummy(), {}],
  ['defensive grenades', 1, dummy({}, 'defensive-grenades'), {}],
  [
    'defensive grenades gone to ground',
    2,
    dummy({}, 'defensive-grenades'),
    { marks: ['gone-to-ground'] },
  ],
  ['defensive grenades already locked', 2, dummy({}, 'defensive-grenades'), { foes: ['holder'] }],
])('CORE-44: assaulting %s gives %i attacks', (_, attacks, models, plight) => {
  const game = standOff(
    trooper(),
    { models, at: off(3), ...plight },
    {
      red: { holder: { models: dummy(), at: plight.foes ? off(3.984) : [60, 40] } },
    },
  );
  expect(blowsOf(charged(game), 'reds')).toMatchObject([{ attacks }]);
});

test('CORE-44: defensive grenades meet every unit that assaults in the same phase', () => {
  const game = standOff(trooper(), dummy({}, 'defensive-grenades'), {
    red: { second: { models: trooper(), at: off(3, 24) } },
  });
  charged(game.assault('second', 'blues'));
  expect(blowsOf(game, 'reds')).toMatchObject([{ attacks: 1 }]);
});

test('CORE-44: the bonus is for the turn of the assault alone', () => {
  const game = charged(standOff(trooper(), dummy()));
  game.done().done(padded());
  expect(blowsOf(game, 'reds').map(({ attacks }) => attacks)).toEqual([2, 1]);
});

test('CORE-41: at a real table, the players say whether a slowed charge still arrives', () => {
  const game = watched({
    phase: 'assault',
    table: { real: true },
    red: { reds: { models: trooper() } },
    blue: { blues: { models: dummy() } },
  });
  game
    .assault('reds', 'blues')
    .pick('Yes')
    .pick('Difficult', { difficult: [2, 4] });
  expect(game.battle.choice.title).toBe('Can reds still reach blues in 4"?');
  game.pick('Yes').done(padded());
  expect(blowsOf(game, 'reds')).toMatchObject([{ attacks: 2, initiative: 1 }]);
});

const facing = (blue, red = { models: trooper() }) =>
  drill(
    { reds: { at: [20, 24], ...red }, more: { models: trooper(), at: [22, 24] } },
    { phase: 'assault', blue: { ...blue, near: { models: trooper(), at: [26, 24] } } },
  );

test.each([
  [{ foe: { models: trooper(), at: [20, 14.5] } }, undefined, 'foe is 2.5" too far away'],
  [
    { foe: { models: trooper(), at: [20, 20] } },
    { models: tank(), at: [16, 24] },
    'it is a vehicle',
  ],
  [
    {
      mob: { models: squad(2), at: [20, 19] },
      foe: { models: hero(), at: [20, 21], joins: 'mob' },
    },
    undefined,
    'foe is with a unit',
  ],
])('CORE-39: an assault is refused, and the player is told why (%#)', (blue, red, why) => {
  expect(facing(blue, red).whyNot('reds', 'assault', 'foe').message).toMatch(why);
});

test('CORE-16: a monstrous creature’s blows allow no armour save', () => {
  const game = facing(
    { foe: { models: trooper({ save: 2, w: 3 }, 'fearless'), at: [20, 20] } },
    { models: mounted('monstrous-creature', 'fearless') },
  );
  // The one save is for No Retreat.
  game.assault('reds', 'foe').done({ hit: [4, 1, 1], wound: [4], save: [6] });
  expect(woundsOf(game, 'foe')).toEqual([2]);
});
