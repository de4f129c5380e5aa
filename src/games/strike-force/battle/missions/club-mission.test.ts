import { expect, test } from 'vitest';
import { placeOf, playTo } from '../../../../../test/support/footwork.ts';
import { endGameTurn } from '../../../../../test/support/pitched.ts';
import {
  bulletins,
  chief,
  FAIL,
  offer,
  order,
  REAL,
  resultOf,
  strike,
  tell,
} from '../../../../../test/support/strike-force.ts';

const club = (own, rest) =>
  strike({
    red: { chief: { ...chief([10, 20]), slot: 'HQ' } },
    blue: { boss: { ...chief([60, 20]), slot: 'HQ' } },
    variant: {
      format: 'warclerk-variant',
      version: 1,
      of: 'strike-force',
      name: 'Fen rules',
      ...own,
    },
    ...rest,
  });
const orders = [{ name: 'Dig In', text: 'It has a 5+ cover save.' }];

test("SF-15: a club's own mission is shown, and the players agree on its result", () => {
  const own = { mission: { name: 'Rescue', text: 'Carry the pilot home.' } };
  const game = club(own);
  expect(bulletins(game)).toBe('Rescue: Carry the pilot home.');
  expect(
    resultOf(order(game, 'chief', 'call-result', {}).pick('red has won').pick('No')),
  ).toBeNull();
  expect(resultOf(order(game, 'chief', 'call-result', {}).pick('red has won').pick('Yes'))).toBe(
    'red SF-15',
  );
  expect(resultOf(tell(club(own, REAL), 'The result: It is a draw'))).toBe('draw SF-15');
});

test.each([{}, REAL])(
  "SF-18: a club's own order takes the test and the one try, and is shown until the unit's next turn (%j)",
  (table) => {
    const game = club({ orders }, table);
    expect(offer(game, 'chief', 'club-order:1')).toMatchObject({
      label: 'Dig In',
      about: orders[0].text,
      chance: 30 / 36,
    });
    expect(
      bulletins(order(club({ orders }, table), 'chief', 'club-order:1', { leadership: [5, 5] })),
    ).toBe('');
    expect(offer(order(game, 'chief', 'club-order:1', FAIL), 'chief', 'charge').barred).toMatch(
      /one try/,
    );
    expect(bulletins(playTo(game, 'shooting:1:1'))).toBe(
      'chief is under Dig In: It has a 5+ cover save.',
    );
    expect(bulletins(playTo(game, 'movement:2:0'))).toBe('');
  },
);

test("a variant's numbers are those played by", () => {
  const game = club(
    { figures: { 'assassinate-turns': 1, 'advance-move': 5 } },
    { mission: 'assassinate' },
  );
  expect(placeOf(order(game, 'chief', 'advance').move('chief', [10, 30]), 'chief')).toEqual([
    10, 25,
  ]);
  expect(resultOf(endGameTurn(game))).toBe('draw SF-29');
});
