import { expect, test } from 'vitest';
import { deploying } from '../../../test/support/pitched.ts';
import { trooper } from '../../../test/support/skirmish.ts';

const deployed = () =>
  deploying({
    table: { real: true },
    red: {
      lurkers: { models: trooper({}, 'infiltrate') },
      outriders: { models: trooper({}, 'scouts') },
    },
  })
    .done()
    .done();

test('CORE-85, CORE-105: a real table is told to place infiltrators and then to move scouts, before the initiative is seized', () => {
  const game = deployed();
  expect(game.battle.choice.title).toBe(
    'red infiltrates lurkers: over 18" from the enemy, or over 12" if unseen',
  );
  expect(game.pick('Done').battle.choice.title).toBe(
    'red may scout with outriders: up to 6", staying over 12" from the enemy',
  );
  expect(game.pick('Done').battle.choice.title).toMatch(/seize/);
  expect(game.unit('lurkers').where).toBe('table');
});

test('CORE-85: players who know the way can skip the rest', () => {
  const game = deployed().pick('Done, and skip');
  expect(game.battle.choice.title).toMatch(/seize/);
  expect(game.unit('lurkers').where).toBe('table');
});
