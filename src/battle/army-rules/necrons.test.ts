import { expect, test } from 'vitest';
import {
  brawl,
  firefight,
  off,
  padded,
  remarksOf,
  rollsOf,
  wounding,
} from '../../../test/support/brawl.ts';
import { squad } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { assault, melee } from '../../forces/samples/armoury.ts';
import { times } from '../../forces/samples/recruits.ts';

const necron = trooper({}, 'necron');
const gunner = (strength = 5, shots = 1) => trooper({}, assault(shots)('Gun', [24, strength, 3]));
const beside = (gap, models) => ({ models, at: off(10, 20.984 + gap) });
const distant = { reserve: { models: squad(2, 'necron'), at: [60, 5] } };
const repairsOf = (game) => rollsOf(game, /downed/).map(({ result }) => result);

/** Red shoots down the one model of `blues`, and blue's turn begins. */
function felled(blue, dice, { reds = gunner(), blues = necron, settings } = {}) {
  const game = firefight(reds, blues, { blue: { ...distant, ...blue }, settings });
  return game.shoot('reds', 'blues', { hit: [6], wound: [6] }).done(dice);
}

test.each([
  [3, 1],
  [4, 2],
])(
  'CORE-94: within 6 inches of its kind, a roll of %i leaves the nearest such unit with %i models',
  (face, count) => {
    const game = felled(
      { further: { models: necron, at: off(10, 13.1) }, kin: beside(5.8, necron) },
      { repair: [face] },
    );
    expect([game.models('kin').length, game.models('further').length]).toEqual([count, 1]);
    game.done().done().done().done();
    expect([game.battle.turn, game.battle.active, repairsOf(game).length]).toEqual([2, 1, 1]);
  },
);

test.each([
  ['its kind at 6 inches', beside(6, necron), 1],
  ['its kind at 6.1 inches', beside(6.1, necron), 0],
  ['another kind at 1 inch', beside(1, { ...necron, name: 'Immortal' }), 0],
])('CORE-94: with %s, it makes %i rolls', (_, kin, rolls) => {
  expect(repairsOf(felled({ kin }, padded()))).toHaveLength(rolls);
});

test('CORE-94: a unit whose last model has stood up in another is reported as destroyed', () => {
  const game = felled({ kin: beside(2, necron) }, { repair: [4] }, { settings: { turns: 1 } });
  const { units } = game.done().done().battle.result.report;
  expect(Object.values(units).flat()).toContainEqual({
    name: 'blues',
    fate: 'destroyed',
    vehicle: false,
  });
});

test('CORE-94: it stands up with 1 Wound', () => {
  const big = trooper({ w: 3 }, 'necron');
  const game = felled(
    { kin: beside(2, big) },
    { repair: [4] },
    { blues: { models: big, wounds: [1] } },
  );
  expect(game.models('kin').map(({ wounds }) => wounds)).toEqual([3, 1]);
});

test.each([
  [6, 1],
  [6.1, 0],
])(
  'CORE-94: after double its Toughness, with an orb %f inches away, it makes %i rolls',
  (gap, rolls) => {
    const lord = { models: trooper({}, 'resurrection-orb'), at: off(10, 19.016 - gap) };
    expect(
      repairsOf(felled({ kin: beside(2, necron), lord }, padded(), { reds: gunner(6) })),
    ).toHaveLength(rolls);
  },
);

test.each([
  ['a fist fight', [], 1],
  ['a power weapon', [melee('Sword', 'power-weapon')], 0],
])('CORE-94: after %s, it makes %i rolls', (_, weapons, rolls) => {
  const game = brawl(trooper({ i: 4 }, ...weapons), times(3, necron)).done(
    padded({ hit: [6], wound: [6] }),
  );
  expect(repairsOf(game)).toHaveLength(rolls);
});

test.each([
  [[3, 3, 3], 0],
  [[3, 3, 4], undefined],
])(
  'CORE-94: with three of four Necrons down, rolls of %j make side %s the winner',
  (repair, winner) => {
    const game = firefight(gunner(5, 3), times(4, necron)).shoot('reds', 'blues', {
      ...wounding(3),
      save: [],
    });
    game.done({ leadership: [1, 1], repair });
    expect(game.battle.result?.winner).toBe(winner);
    expect(remarksOf(game).some((text) => text.includes('phased out'))).toBe(winner === 0);
  },
);

test('CORE-94: a real table is asked once for all the downed of a unit', () => {
  const game = firefight(gunner(5, 2), times(9, necron), { table: { real: true } });
  game.shoot('reds', 'blues', padded({}, 6));
  while (game.battle.choice) game.usual(padded({}, 6));
  game.done().done();
  expect(game.battle.choice.title).toBe(
    'Is a standing Trooper of blues within 6" of the downed of blues?',
  );
  expect(game.pick('Yes', { repair: [3, 4] }).models('blues')).toHaveLength(8);
});
