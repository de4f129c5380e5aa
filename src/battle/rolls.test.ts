import { expect, test } from 'vitest';
import { opening } from '../../test/support/pitched.ts';
import { scriptedDice } from '../kernel/dice.ts';
import { rollFigure, scatterDie } from './rolls.ts';

const FACES = [1, 2, 3, 4, 5, 6];

test('CORE-3: a D3 is a D6 halved and rounded up', () => {
  const rolled = FACES.map((face) => rollFigure(scriptedDice({ shots: [face] }), 'shots', 'D3'));
  expect(rolled).toEqual([1, 1, 2, 2, 3, 3]);
});

test('CORE-3: two faces of the scatter die are hits, and four are arrows', () => {
  const headings = FACES.map((face) =>
    scatterDie(scriptedDice({ scatter: [face], direction: [77] })),
  );
  expect(headings).toEqual([undefined, undefined, 77, 77, 77, 77]);
});

test('CORE-3: the higher die wins a roll-off, and a tie is rolled again', () => {
  const game = opening({ dice: { 'roll-off': [4, 4, 2, 3] } });
  expect(game.battle.choice).toMatchObject({ side: 1, title: expect.stringMatching(/You won/) });
});
