import { describe, expect, test } from 'vitest';
import {
  BASE,
  carrier,
  hero,
  placeOf,
  playTo,
  said,
  squad,
  tank,
} from '../../../../../test/support/footwork.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import {
  auras,
  bulletins,
  carbine,
  chief,
  FAIL,
  led,
  offer,
  options,
  order,
  REAL,
  sergeant,
  strike,
} from '../../../../../test/support/strike-force.ts';
import { offersOf } from '../../../../battle/deeds.ts';

const LD = { 8: 26 / 36, 9: 30 / 36, 10: 33 / 36 };
const ICON = { name: 'Chaos Icon' };
/** A lone model that many inches to the right of one at `x`. */
const beyond = (x, inches, models = trooper()) => ({ models, at: [x + BASE + inches, 20] });
const chanceOf = (game, unit = 'reds') => offer(game, unit, 'advance').chance;

describe('who may try', () => {
  test('SF-17, SF-18: a unit with a leader tests on that Leadership, and each order shows its chance', () => {
    const game = strike({ red: { reds: { models: led(3, carbine), at: [10, 20] } } });
    const offers = offersOf(game.field, game.unit('reds')).filter(({ id }) => id !== 'call-result');
    expect(offers.map(({ label, chance, barred }) => [label, barred ?? chance])).toEqual([
      ['Charge', LD[8]],
      ['Suppression Fire', LD[8]],
      ['Advance', LD[8]],
      ['Overwatch', LD[8]],
      ['Silent Strike', 'reds cannot try Silent Strike: it does not have Infiltrate.'],
    ]);
    expect(order(game, 'reds', 'advance', { leadership: [4, 4] }).marks('reds')).toContain(
      'advance',
    );
  });

  test('SF-17: a unit with no leader must be within 12" of the Strike Force leader', () => {
    const game = strike({
      red: {
        chief: chief([10, 20]),
        reds: beyond(10, 12),
        far: { models: trooper(), at: [10, 32.1 + BASE] },
      },
    });
    expect(chanceOf(game)).toBe(LD[9]);
    expect(offer(game, 'far', 'advance')).toMatchObject({ rule: 'SF-17', chance: undefined });
    expect(() => order(game, 'far', 'advance')).toThrow(
      /no unit leader, and is out of order range/,
    );
  });

  test.each([
    [12, true],
    [12.1, false],
  ])(
    'SF-18: %d" from the leader of Ld 9, a sergeant of Ld 8 passes on a 9: %s',
    (inches, passes) => {
      const game = strike({
        red: { chief: chief([10, 20]), reds: beyond(10, inches, sergeant()) },
      });
      expect(order(game, 'reds', 'advance', FAIL).marks('reds').includes('advance')).toBe(passes);
    },
  );

  test("SF-18: the test is on the unit leader's value, though another model's is higher", () => {
    const game = strike({
      red: { reds: { models: [sergeant(), trooper({ ld: 10 })], at: [10, 20] } },
    });
    expect(chanceOf(game)).toBe(LD[8]);
  });

  test('SF-17, SF-55: a Nob, a Mekboy, a Runtherd and a character who has joined are unit leaders', () => {
    for (const name of ['Nob', 'Mekboy', 'Runtherd']) {
      const models = [{ ...trooper({ ld: 8 }), name }, squad(2)];
      expect(chanceOf(strike({ red: { reds: { models, at: [10, 20] } } }))).toBe(LD[8]);
    }
    const joined = {
      reds: { models: squad(2), at: [10, 20] },
      hero: { models: hero(), at: [10, 21.5], joins: 'reds' },
    };
    expect(chanceOf(strike({ red: joined }))).toBe(LD[9]);
  });

  test('SF-18: a unit that fails acts normally, and has no second try until its next turn', () => {
    const game = strike({ red: { reds: { models: sergeant(carbine), at: [10, 20] } } });
    order(game, 'reds', 'advance', FAIL).move('reds', [10, 26]);
    expect(placeOf(game, 'reds')).toEqual([10, 26]);
    expect(game.done().whyNot('reds', 'run')).toBeUndefined();
    expect(() => order(game, 'reds', 'overwatch')).toThrow(/one try/);
    expect(chanceOf(playTo(game, 'movement:2:0'))).toBe(LD[8]);
  });

  test('SF-18: three orders come before the move, and two before the shooting', () => {
    const kit = sergeant(carbine, 'infiltrate');
    const game = strike({
      red: { reds: { models: kit, at: [10, 20] }, still: { models: kit, at: [20, 20] } },
      blue: { blues: { models: trooper(), at: [20, 10] } },
    });
    game.move('reds', [10, 21]);
    for (const id of ['charge', 'advance', 'silent-strike'])
      expect(offer(game, 'reds', id).barred).toMatch(/has moved/);
    game.done();
    for (const id of ['charge', 'advance', 'silent-strike'])
      expect(offer(game, 'still', id)).toBeUndefined();
    expect(offer(game, 'reds', 'overwatch').barred).toBeUndefined();
    game.shoot('still', 'blues', { hit: [1] }).run('reds', [10, 30], { run: [1] });
    for (const id of ['overwatch', 'suppression-fire'])
      expect(offer(game, 'still', id).barred).toMatch(/has shot/);
    expect(offer(game, 'reds', 'overwatch').barred).toMatch(/has run/);
  });

  test.each([
    [{ models: tank(carbine) }, /vehicles/],
    [{ marks: ['gone-to-ground'] }, /gone to ground/],
    [{ fallingBack: true }, /falling back/],
    [{ foes: ['blues'] }, /locked/],
  ])(
    'SF-18: a vehicle, or a unit that is pinned, falling back or locked, cannot try (%#)',
    (plight, why) => {
      const game = strike({
        phase: 'shooting',
        red: {
          chief: chief([10, 30]),
          reds: { models: sergeant(carbine), at: [10, 20], ...plight },
        },
      });
      expect(() => order(game, 'reds', 'overwatch')).toThrow(why);
    },
  );

  test('SF-17: a leader who rides is measured from the hull', () => {
    const game = strike({
      red: {
        bus: { models: carrier(), at: [10, 20] },
        chief: { ...chief(), aboard: 'bus' },
        reds: beyond(10, 12.5),
      },
    });
    expect(chanceOf(game)).toBe(LD[9]);
  });
});

describe.each([
  ['SF-47: a Chaos icon', ICON],
  ['SF-52: a vox caster', 'vox-caster'],
])('%s', (_, gear) => {
  const relayed = (inches, leading = chief([2, 40], 'infiltrate')) =>
    strike({
      red: {
        chief: leading,
        relay: { models: [trooper({}, gear), trooper()], at: [40, 20] },
        reds: beyond(40, inches),
      },
    });

  test('carries the leader\'s Leadership 6" around its bearer, wherever that is', () => {
    expect(chanceOf(relayed(6))).toBe(LD[9]);
    expect(chanceOf(relayed(6), 'relay')).toBe(LD[9]);
    expect(chanceOf(relayed(6.1))).toBeUndefined();
  });

  test('SF-18: lapses while the leader is lost or hidden', () => {
    expect(chanceOf(relayed(6, { ...chief([2, 40]), destroyed: true }))).toBeUndefined();
    expect(chanceOf(order(relayed(6), 'chief', 'silent-strike'))).toBeUndefined();
  });

  test("is drawn with the leader's range", () => {
    const game = relayed(6);
    expect(auras(game, game.unit('reds')).map(({ circles }) => circles)).toEqual([
      [{ x: 2, y: 40, radius: 12 + BASE / 2 }],
      [{ x: 40, y: 20, radius: 6 + BASE / 2 }],
    ]);
  });
});

test('SF-54: a Necron unit partly within 12" passes the range on 6", one step only', () => {
  const phalanx = (inches, ...kit) =>
    strike({
      red: {
        chief: chief([10, 20], ...kit),
        relay: {
          models: squad(2),
          at: [
            [22 + BASE, 20],
            [25, 20],
          ],
        },
        reds: beyond(25, inches),
        next: beyond(25, inches + 3),
      },
    });
  expect(chanceOf(phalanx(6, 'necron'))).toBe(LD[9]);
  expect(chanceOf(phalanx(6, 'necron'), 'next')).toBeUndefined();
  expect(chanceOf(phalanx(6.1, 'necron'))).toBeUndefined();
  expect(chanceOf(phalanx(6))).toBeUndefined();
});

test("SF-57: synapse range is enough, on the synapse creature's Leadership, with no leader at all", () => {
  const brood = (inches) =>
    strike({
      red: {
        mind: { models: trooper({ ld: 10 }, 'synapse'), at: [10, 20] },
        reds: beyond(10, inches),
      },
    });
  expect(order(brood(12), 'reds', 'advance', { leadership: [5, 5] }).marks('reds')).toContain(
    'advance',
  );
  expect(order(brood(12), 'reds', 'advance', { leadership: [5, 6] }).marks('reds')).not.toContain(
    'advance',
  );
  expect(chanceOf(brood(12.1))).toBeUndefined();
});

describe('at a real table', () => {
  test('SF-17, SF-18, SF-52: one question settles the range, and being out of it costs no try', () => {
    const game = strike({
      ...REAL,
      red: {
        chief: chief(),
        reds: { models: trooper() },
        vox: { models: trooper({}, 'vox-caster') },
      },
    });
    expect(options(order(game, 'reds', 'advance', {}))).toEqual([
      'Yes, within 12" of the Strike Force leader: Ld 9',
      'Yes, within 6" of a vox caster: Ld 9',
      'No: it may not try',
    ]);
    expect(said(game.pick('No'))).toContain('reds could not try Advance.');
    order(game, 'reds', 'advance', {}).pick('Yes, within 6"', FAIL);
    expect(bulletins(game)).toMatch(/reds is advancing: .* may not run or assault/);
    expect(bulletins(playTo(game, 'movement:1:1'))).not.toMatch(/advancing/);
  });

  test('SF-18: nothing is asked where no range would help', () => {
    const game = strike({ ...REAL, red: { chief: chief() } });
    expect(order(game, 'chief', 'charge').marks('chief')).toContain('charge');
  });

  test('SF-17, SF-18: with no list, one tap says how the test went', () => {
    const game = strike({
      ...REAL,
      red: { chief: { commands: true }, reds: {} },
      blue: { blues: {} },
    });
    expect(options(order(game, 'chief', 'charge', {}))).toEqual(['It passes', 'It fails']);
    expect(offer(game.pick('It fails'), 'chief', 'advance').barred).toMatch(/one try/);
    expect(order(game, 'reds', 'silent-strike', {}).battle.choice.title).toMatch(
      /unit leader .*12" .* Infiltrate/,
    );
    order(game.pick('It may not'), 'reds', 'charge', {}).pick('It passes');
    expect(bulletins(game)).toMatch(/^reds is charging: .* one straight line/);
  });
});
