import { expect, test } from 'vitest';
import { BASE, belt, drill, hero, placeOf, said, squad } from '../../../test/support/footwork.ts';
import { skirmish, trooper } from '../../../test/support/skirmish.ts';
import { assault } from '../../forces/samples/armoury.ts';

/** Red has just shot `dead` of blue's models, and is about to end the phase. */
function shot(dead, blue, rest) {
  const red = { reds: { models: trooper({}, assault(dead)('Gun', [36, 6, 1])), at: [10, 40] } };
  const game = skirmish({ phase: 'shooting', red, blue, ...rest });
  const sixes = Array(dead).fill(6);
  return game.shoot('reds', 'blues', { hit: sixes, wound: sixes });
}
const blues = (models, more) => ({ blues: { models, at: [10, 20], ...more } });
const FLEES = { 'fall back': [1, 1] };
/** What a unit that has fled rolls as its own turn begins. */
const RALLIES = [1, 1];
const broke = (game) => said(game).includes('blues broke.');

test('CORE-52: a quarter lost in a phase is a Morale check, and less is not', () => {
  expect(broke(shot(2, blues(squad(9))).done())).toBe(false);
  expect(broke(shot(2, blues(squad(8))).done({ leadership: [4, 4, ...RALLIES], ...FLEES }))).toBe(
    true,
  );
});

test("CORE-2: a Leadership test passes on the unit's highest Ld or less", () => {
  const led = () =>
    shot(2, {
      ...blues(squad(5)),
      lord: {
        models: trooper({ ld: 9, w: 3 }, 'independent-character'),
        at: [8.5, 20],
        joins: 'blues',
      },
    });
  expect(broke(led().done({ leadership: [4, 5] }))).toBe(false);
  expect(broke(led().done({ leadership: [5, 5, ...RALLIES], ...FLEES }))).toBe(true);
});

test('CORE-52: a double 1 always passes', () => {
  const rules = [
    {
      id: 'TOY-1',
      name: 'Dread',
      nerve: (_field, _unit, kind) => (kind === 'morale' ? { by: -7 } : undefined),
    },
  ];
  expect(broke(shot(1, blues(squad(4)), { rules }).done({ leadership: [1, 1] }))).toBe(false);
  const failed = shot(1, blues(squad(4)), { rules }).done({
    leadership: [1, 2, ...RALLIES],
    ...FLEES,
  });
  expect(broke(failed)).toBe(true);
});

test('CORE-4: a re-roll is of both dice, is made once, and stands', () => {
  const rule = { id: 'TOY-1', name: 'Banner', nerve: () => ({ again: true }) };
  const tested = (dice) => broke(shot(1, blues(squad(4)), { rules: [rule, rule] }).done(dice));
  expect(tested({ leadership: [6, 6], 'leadership again': [3, 4] })).toBe(false);
  expect(tested({ leadership: [6, 6, ...RALLIES], 'leadership again': [4, 4], ...FLEES })).toBe(
    true,
  );
});

test('CORE-52: losses are counted afresh in each phase', () => {
  const game = drill(
    { reds: { models: squad(4), at: [10, 30] } },
    { terrain: [belt('dangerous', 29, 31)] },
  );
  game.move('reds', [12.25, 2], { difficult: [6, 6], dangerous: [1, 2, 2, 2] });
  expect(game.done({ leadership: [3, 4] }).done().prompt.id).toBe('movement:1:1');
});

test('CORE-52: a locked unit takes no check for its losses', () => {
  const game = drill(
    {
      reds: { models: squad(4), at: [10, 30], foes: ['blues'] },
      others: { models: trooper(), at: [40, 40] },
    },
    { blue: { blues: { models: trooper(), at: [10, 30 - BASE] } } },
  );
  const change = { what: 'remove', unit: 0, model: game.models('reds')[3].id };
  game.command({ type: 'propose', seat: 'p1', change, why: 'Mine' }).answer(true);
  expect(game.done().prompt.id).toBe('shooting:1:0');
});

test('CORE-52: a character who outlives their unit takes its check', () => {
  const lord = { models: hero(), at: [13, 30], joins: 'reds' };
  const game = drill(
    { reds: { models: squad(2), at: [10, 30] }, lord },
    { terrain: [belt('dangerous', 29, 31)] },
  );
  game.move('reds', [11.5, 2], { difficult: [6, 6], dangerous: [1, 1, 2] });
  expect(game.done({ leadership: [5, 5], ...FLEES }).unit('lord').fallingBack).toBe(true);
});

test('CORE-54: a unit that is falling back fails without a roll, and is not pinned', () => {
  const red = {
    reds: { models: trooper({}, assault(1)('Gun', [36, 6, 1], 'pinning')), at: [10, 40] },
  };
  const game = skirmish({ phase: 'shooting', red, blue: blues(squad(4), { fallingBack: true }) });
  game
    .shoot('reds', 'blues', { hit: [6], wound: [6] })
    .done({ 'fall back': [2, 3], leadership: RALLIES });
  expect(placeOf(game, 'blues')[1]).toBe(15);
});
