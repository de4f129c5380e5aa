import { expect, test } from 'vitest';
import { skirmish, trooper } from '../../../test/support/skirmish.ts';
import { rapidFire } from '../../forces/samples/armoury.ts';
import { times } from '../../forces/samples/recruits.ts';

const rifle = rapidFire('Rifle', [24, 3]);

test('CORE-7: a player turn is Movement, Shooting and Assault, and a game turn is one each', () => {
  const game = skirmish({
    red: { reds: { models: trooper({}, rifle), at: [10, 20] } },
    blue: { blues: { models: trooper({}, rifle), at: [10, 15] } },
  });
  const seen = [];
  for (let phases = 0; phases < 7; phases++) {
    seen.push(game.prompt.id);
    game.done();
  }
  expect(seen).toEqual([
    ...['movement:1:0', 'shooting:1:0', 'assault:1:0'],
    ...['movement:1:1', 'shooting:1:1', 'assault:1:1'],
    'movement:2:0',
  ]);
});

test('CORE-17: a shooting attack at a real table is settled by questions', () => {
  const game = skirmish({
    table: { real: true },
    phase: 'shooting',
    red: { reds: { models: times(5, trooper({}, rifle)) } },
    blue: { blues: { models: times(10, trooper()) } },
  });
  game.shoot('reds', 'blues').pick('It differs');
  expect(game.prompt.title).toMatch(/How many .* within 24"/);
  game.answer(3);
  expect(game.prompt.title).toMatch(/How many .* within 12"/);
  game.answer(1);
  game.pick('3+', { hit: [4, 4, 4, 3], wound: [4, 4, 3], save: [3, 2] });
  expect(game.models('blues')).toHaveLength(9);
});

test('CORE-47: an assault at a real table is settled by questions', () => {
  const game = skirmish({
    table: { real: true },
    phase: 'assault',
    red: { reds: { models: times(3, trooper({ i: 4 })) } },
    blue: { blues: { models: times(3, trooper()) }, others: { models: trooper() } },
  });
  game.assault('reds', 'blues').pick('Yes').pick('Open').done().answer(2);
  game.answer(1, {
    hit: [4, 4, 3, 3, 3],
    wound: [4, 3],
    save: [3],
    leadership: [3, 4],
    sweep: [4, 3],
  });
  expect(game.unit('blues').where).toBe('destroyed');
});
