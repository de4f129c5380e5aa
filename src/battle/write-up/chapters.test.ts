import { expect, test } from 'vitest';
import { drill, rifle, squad } from '../../../test/support/footwork.ts';
import { endGameTurn } from '../../../test/support/pitched.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { chaptersOf } from './chapters.ts';

function firefight() {
  const game = drill(
    { reds: { models: trooper({}, rifle), at: [10, 30] } },
    {
      blue: { blues: { models: trooper(), at: [10, 14] }, rest: { models: squad(2), at: [60, 5] } },
    },
  );
  game.move('reds', [16, 30]).act({ do: 'take-back' }).move('reds', [10, 24]).done();
  game.shoot('reds', 'blues', { hit: [4, 1], wound: [4], save: [3] });
  return endGameTurn(game);
}

test('CLUB-22: a turn has an arrow for each move that stood and each shot, and its losses', () => {
  const [first] = chaptersOf(firefight().events);

  expect(first.arrows).toEqual([
    { kind: 'move', side: 0, from: { x: 10, y: 30 }, to: { x: 10, y: 24 } },
    { kind: 'shot', side: 0, from: { x: 10, y: 24 }, to: { x: 10, y: 14 } },
  ]);
  expect(first.moments).toEqual(['blues was destroyed by the fire of reds.']);
  expect(first.losses).toEqual([0, 1]);
});

test('CLUB-22: each turn keeps the table as it left it', () => {
  const chapters = chaptersOf(firefight().move('reds', [10, 20]).events);

  expect(chapters.map(({ troops }) => troops[0].models[0].y)).toEqual([24, 20]);
  expect(chapters[1]).toMatchObject({ turn: 2, moments: [], losses: [0, 0] });
});

test('CLUB-22: a charge and the kill that follows are key moments', () => {
  const game = drill(
    { reds: { models: trooper({ i: 4 }), at: [10, 18] } },
    {
      phase: 'assault',
      blue: { blues: { models: trooper(), at: [10, 14] }, rest: { models: squad(2), at: [60, 5] } },
    },
  );
  game.assault('reds', 'blues').done({ hit: [4, 1], wound: [4], save: [3], consolidate: [1] });

  const [{ moments, arrows }] = chaptersOf(game.events);
  expect(moments).toEqual(['reds charged blues.', 'blues was cut down by reds.']);
  expect(arrows.map(({ kind }) => kind)).toEqual(['charge']);
});
