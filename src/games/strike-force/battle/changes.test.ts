import { expect, test } from 'vitest';
import { belt, playTo, squad } from '../../../../test/support/footwork.ts';
import { endGameTurn } from '../../../../test/support/pitched.ts';
import { trooper } from '../../../../test/support/skirmish.ts';
import {
  carbine,
  muddleThrough,
  offer,
  options,
  sergeant,
  setUp,
  strike,
} from '../../../../test/support/strike-force.ts';
import { isCharacter } from '../../../battle/units.ts';

const KILL = { hit: [4], wound: [4], save: [3] };
const shotUp = (blues) =>
  strike({
    phase: 'shooting',
    red: { reds: { models: trooper({}, carbine), at: [10, 20] } },
    blue: { blues: { at: [10, 14], ...blues } },
  }).shoot('reds', 'blues', KILL);

test('SF-13: losing half a unit to shooting calls for no Morale check', () => {
  const game = shotUp({ models: squad(2) }).done();
  expect([game.prompt.id, game.unit('blues').fallingBack]).toEqual(['assault:1:0', false]);
});

test('SF-13: losing a quarter in any other way still does', () => {
  const game = strike({
    red: { reds: { models: squad(4), at: [10, 20] } },
    terrain: [belt('dangerous', 21, 30)],
  });
  game
    .move('reds', [12.25, 23], { difficult: [6, 6], dangerous: [1, 2, 2, 2] })
    .done({ leadership: [1, 1] });
  expect(game.events.findLast(({ type }) => type === 'rolled').rule).toBe('CORE-52');
});

test('SF-53: Necrons do not phase out', () => {
  const blues = { models: squad(4, 'necron'), at: [10, 14], wounds: [0, 0, 0] };
  const game = strike({ red: { reds: { models: trooper(), at: [10, 40] } }, blue: { blues } });
  expect(endGameTurn(game).unit('blues').where).toBe('table');
});

test('SF-12, SF-53: a force that names no leader picks a unit leader, or any Necron', () => {
  const asked = (red) => options(setUp('assassinate', { red, dice: {} }));
  const plain = { models: trooper() };
  expect(asked({ plain, one: { models: sergeant() }, two: { models: sergeant(carbine) } })).toEqual(
    ['one', 'two'],
  );
  expect(
    asked({
      led: { models: sergeant() },
      one: { models: trooper({}, 'necron') },
      two: { models: trooper({}, 'necron', carbine) },
    }),
  ).toEqual(['one', 'two']);
});

test('SF-51: a single Warlock is an independent character', () => {
  const game = setUp('assassinate', {
    red: { seer: { models: { ...trooper(), name: 'Warlock' }, slot: 'HQ' } },
  });
  muddleThrough(game);
  expect(['seer', 'boss'].map((name) => isCharacter(game.battle, game.unit(name)))).toEqual([
    true,
    false,
  ]);
});

test("SF-58: an Act of Faith takes a Leadership test, whatever the unit's size", () => {
  const sisters = [sergeant('acts-of-faith', carbine), squad(2, 'acts-of-faith', carbine)];
  const game = strike({ red: { reds: { models: sisters, at: [10, 20] } } });
  game.battle.tallies['faith:0'] = 2;
  expect(offer(playTo(game, 'shooting:1:0'), 'reds', 'divine-guidance').chance).toBe(26 / 36);
  game.act({ do: 'special', unit: 'reds', id: 'divine-guidance' }, { leadership: [4, 4] });
  expect(game.marks('reds')).toContain('divine-guidance');
});

test('SF-13, CORE-52: one of five lost to dangerous terrain is under a quarter', () => {
  const game = strike({
    red: { reds: { models: squad(5), at: [10, 20] } },
    terrain: [belt('dangerous', 21, 30)],
  });
  game.move('reds', [13, 23], { difficult: [6, 6], dangerous: [1, 2, 2, 2, 2] }).done();
  expect(game.models('reds')).toHaveLength(4);
  expect(game.events.filter(({ rule }) => rule === 'CORE-52')).toEqual([]);
});
