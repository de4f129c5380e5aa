import { expect, test } from 'vitest';
import { drill, placeOf, posed, rifle, said } from '../../../test/support/footwork.ts';
import { endGameTurn } from '../../../test/support/pitched.ts';
import { trooper } from '../../../test/support/skirmish.ts';

const table = (rest) =>
  drill(
    {
      giant: { models: trooper({ w: 3 }, rifle), at: [70, 20], wounds: [2] },
      runt: { models: trooper(), at: [10, 40] },
    },
    rest,
  );

function propose(game, { unit, ...change }) {
  return game.command({
    type: 'propose',
    seat: game.battle.seats[0].id,
    change: { ...change, unit: game.unit(unit).id },
    why: 'Regeneration',
  });
}

const wound = (game, wounds) =>
  propose(game, { what: 'wound', unit: 'giant', model: game.models('giant')[0].id, wounds });

test('CLUB-11: play waits for the other side, and the log shows the change and its reason', () => {
  const game = wound(table(), -1);
  expect(game.rehearsal.match.openPrompts().map(({ kind }) => kind)).toEqual(['proposal']);
  expect(game.models('giant')[0].wounds).toBe(2);

  game.answer(true);
  expect(game.models('giant')[0].wounds).toBe(3);
  expect(said(game).join('\n')).toContain('Regeneration');
  expect(game.prompt.id).toBe('movement:1:0');
});

test('CLUB-11: one refusal among three sides leaves everything as it was', () => {
  const game = table({ green: { greens: { models: trooper(), at: [30, 5] } } });
  wound(game, 1).answer(true).answer(false);
  expect(game.models('giant')[0].wounds).toBe(2);
  expect(game.prompt.id).toBe('movement:1:0');
});

test('CLUB-11: a model is not healed beyond its Wounds', () => {
  expect(wound(table(), -5).answer(true).models('giant')[0].wounds).toBe(3);
});

test('CLUB-11: a unit can be removed, or moved any distance to a legal place', () => {
  const game = table();
  propose(game, { what: 'move', unit: 'runt', ...posed(game, 'runt', [[50, 10]]) }).answer(true);
  expect(placeOf(game, 'runt')).toEqual([50, 10]);
  expect(() =>
    propose(game, { what: 'move', unit: 'runt', ...posed(game, 'runt', [[70, 20]]) }),
  ).toThrow();
  propose(game, { what: 'remove', unit: 'runt' }).answer(true);
  expect(game.unit('runt').where).toBe('destroyed');
});

test('CLUB-11: a modifier changes the roll until the player turn ends', () => {
  const game = table({ phase: 'shooting' });
  propose(game, { what: 'modify', unit: 'giant', roll: 'hit', by: 1 }).answer(true);
  game.shoot('giant', 'blues', { hit: [3], wound: [3] });
  endGameTurn(game)
    .done()
    .shoot('giant', 'blues', { hit: [3] });
  expect(game.models('blues')).toHaveLength(1);
});
