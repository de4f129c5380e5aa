import { expect, test } from 'vitest';
import { extra } from '../../../../test/support/briefings.ts';
import { teams } from '../../../../test/support/kill-team-game.ts';
import { trooper } from '../../../../test/support/skirmish.ts';
import { REGISTRY } from '../../battle.ts';

function timed() {
  const [red, blue] = [
    { a: { models: trooper(), at: [5, 40] } },
    { b: { models: trooper(), at: [40, 5] } },
  ];
  const game = teams('kill-team', { red, blue, registry: REGISTRY, extraRules: [extra('KT-5')] });
  const call = (up) =>
    game.rehearsal.run({ type: 'call-time', up }, { person: null, byHost: true });
  return { game, call };
}

test('KT-5: at time the game turn is finished, and a game that nobody has won is a draw', () => {
  const { game, call } = timed();
  call(true);
  expect(call(true)).toEqual([]);
  expect(game.said().at(-1)).toBe('Time is called. Finish this game turn.');
  expect(game.bulletins()).toContain('Time has been called: this is the last game turn.');
  expect(game.endTurns().battle.result).toBeFalsy();
  expect(game.endTurns().battle.result).toMatchObject({ winner: null, rule: 'KT-5' });
  expect(call(false)).toEqual([]);
});

test('KT-5: a game that is given more time plays on', () => {
  const { game, call } = timed();
  call(true);
  call(false);
  expect(game.said().at(-1)).toBe('There is more time. Play on.');
  expect(game.bulletins().join()).not.toContain('Time');
  expect(game.endTurns(2).battle.turn).toBe(2);
});
