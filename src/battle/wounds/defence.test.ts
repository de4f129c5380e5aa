import { expect, test } from 'vitest';
import {
  fire,
  firingRange,
  gun,
  gunner,
  piece,
  rollsOf,
  woundsOf,
} from '../../../test/support/firing-range.ts';
import { playTo, squad } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { times } from '../../forces/samples/recruits.ts';

const twoWounds = { hit: [4, 4], wound: [4, 4] };
const wood = piece('wood', 18, 18, 20.6, 22);
const prone = { id: 'gone-to-ground', until: 'next-turn-end', value: 1 };
const piercing = gunner(gun({ shots: 2, ap: 1 }));

/** Of two wounds, the one that rolls a pip short gets through. With no save, both do. */
function expectSave(game, needed) {
  const total = () => woundsOf(game).reduce((sum, wounds) => sum + wounds, 0);
  const before = total();
  fire(game, { ...twoWounds, save: needed ? [needed - 1, needed] : [] });
  expect(before - total()).toBe(needed ? 1 : 2);
}

test.each([
  ['AP- leaves armour', undefined, {}, [], 4],
  ['AP5 leaves 4+ armour as it is', 5, {}, [], 4],
  ['AP4 cancels it', 4, {}, [], undefined],
  ['AP1 leaves an invulnerable save', 1, { invulnerable: 5 }, [], 5],
  ['AP1 leaves cover', 1, {}, [wood], 4],
  ['only the best save is taken: armour', 5, { save: 3, invulnerable: 5 }, [wood], 3],
  ['only the best save is taken: invulnerable', 5, { invulnerable: 2 }, [wood], 2],
])('CORE-20: %s', (_, ap, profile, terrain, needed) => {
  const target = trooper({ w: 3, ...profile });
  expectSave(firingRange(gunner(gun({ shots: 2, ap })), target, { terrain }), needed);
});

test.each([
  ['wire', 6],
  ['hedge', 5],
  ['grass', 5],
  ['wood', 4],
  ['ruin', 4],
  ['wall', 4],
  ['crater', 4],
  ['scrap', 4],
  ['redoubt', 3],
])('CORE-21: %s saves on %i', (kind, needed) => {
  expectSave(
    firingRange(piercing, trooper({ w: 3 }), { terrain: [piece(kind, 18, 18, 22, 22)] }),
    needed,
  );
});

test('CORE-21: a unit in the way saves on 4', () => {
  const blue = {
    screen: {
      models: squad(3),
      at: [
        [19, 23],
        [20, 23],
        [21, 23],
      ],
    },
  };
  expectSave(firingRange(piercing, trooper({ w: 3 }), { blue }), 4);
});

test.each([
  [2, 4],
  [3, undefined],
])('CORE-22: with one of %i in a crater, all save on %s', (count, needed) => {
  const terrain = [piece('crater', 18, 18, 20.6, 22)];
  expectSave(firingRange(piercing, times(count, trooper({ w: 3 })), { terrain }), needed);
});

test('CORE-16: a monstrous creature has no cover from standing in a crater, and cannot go to ground', () => {
  const monster = { ...trooper({ w: 3 }), type: 'monstrous-creature' };
  const terrain = [piece('crater', 18, 18, 22, 22)];
  expectSave(firingRange(piercing, monster, { terrain, asks: ['go-to-ground'] }), undefined);
});

function ducking(terrain, rest) {
  const target = trooper({ w: 3 }, gun());
  return fire(
    firingRange(piercing, target, { terrain, asks: ['go-to-ground'], ...rest }),
    twoWounds,
  );
}

test.each([
  ['in the open', 6, []],
  ['in a wood', 3, [wood]],
])(
  'CORE-23: going to ground after the wounds are rolled, %s it saves on %i',
  (_, needed, terrain) => {
    const game = ducking(terrain);
    expect([game.battle.choice.side, rollsOf(game, 'CORE-20')]).toEqual([1, []]);
    expect(woundsOf(game.pick('Yes', { save: [needed - 1, needed] }))).toEqual([2]);
  },
);

test('CORE-23: it does nothing until its next turn has ended', () => {
  const game = playTo(ducking([]).pick('Yes', { save: [6, 6] }), 'movement:1:1');
  expect(game.whyNot('target', 'move').rule).toBe('CORE-23');
  expect(playTo(game, 'shooting:1:1').whyNot('target', 'shoot', 'firers').rule).toBe('CORE-23');
  expect(playTo(game, 'movement:2:0').marks('target')).toEqual([]);
});

test('CORE-23: gone to ground, it still falls back', () => {
  const game = firingRange(piercing, { models: squad(4), marks: [prone] });
  fire(game, { ...twoWounds, save: [5, 6] });
  // It fails to regroup at the start of its own turn, and falls back again.
  game.done({ leadership: [4, 4, 4, 4], 'fall back': [2, 2, 2, 2] });
  expect(game.models('target')[0].y).toBeCloseTo(12, 0);
});

test('CORE-23: gone to ground, it still fights', () => {
  const game = firingRange(
    { models: trooper(), at: [20, 24] },
    { models: trooper(), marks: [prone] },
    { phase: 'assault' },
  );
  game.assault('firers', 'target').done({ hit: [1, 1, 1] });
  expect(rollsOf(game, 'CORE-45').map(({ unit }) => unit)).toContain(game.unit('target').id);
});
