import { expect, test } from 'vitest';
import {
  fire,
  firingRange,
  gun,
  gunner,
  hull,
  misses,
  rollsOf,
  woundsOf,
} from '../../../test/support/firing-range.ts';
import { playTo, said } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';

const tank = (...kit) => hull(gun(), ...kit);

/** A penetrating hit at AP3 for each damage die. */
function pierced(damage, target = tank(), { dice, ...rest } = {}) {
  const game = firingRange(gunner(gun({ s: 8, ap: 3, shots: damage.length })), target, rest);
  return fire(game, {
    hit: damage.map(() => 4),
    penetration: damage.map(() => 5),
    damage,
    ...dice,
  });
}

const fateOf = (game) =>
  game.unit('target').where === 'destroyed' ? 'destroyed' : game.marks('target').join();

test.each([
  [[1], 'shaken'],
  [[2], 'stunned'],
  [[3], 'weapon-lost:0'],
  [[4], 'immobilised'],
  [[5], 'destroyed'],
  [[3, 3], 'weapon-lost:0,immobilised'],
  [[4, 4], 'immobilised,weapon-lost:0'],
  [[4, 4, 4], 'destroyed'],
  [[3, 3, 3], 'destroyed'],
])('CORE-64: damage rolls of %j leave a tank with one gun %s', (damage, fate) => {
  expect(fateOf(pierced(damage))).toBe(fate);
});

test.each([
  ['a glancing hit takes 2', 3, 4, 4, []],
  ['AP- takes 1', undefined, 5, 3, []],
  ['AP1 adds 1', 1, 5, 1, []],
  ['open-topped adds 1', 3, 5, 1, ['open-topped']],
  ['they add up', undefined, 4, 4, ['open-topped']],
])('CORE-64: %s', (_, ap, penetration, damage, rules) => {
  const game = firingRange(gunner(gun({ s: 8, ap })), tank(...rules));
  expect(fateOf(fire(game, { hit: [4], penetration: [penetration], damage: [damage] }))).toBe(
    'stunned',
  );
});

test.each([
  [1, undefined],
  [2, 'CORE-64'],
])(
  'CORE-64: after a %i it cannot fire until its next turn ends, and is kept from moving by %s',
  (damage, rule) => {
    const game = playTo(pierced([damage]), 'movement:1:1');
    expect(game.whyNot('target', 'move')?.rule).toBe(rule);
    expect(playTo(game, 'shooting:1:1').whyNot('target', 'shoot', 'firers')).toBeDefined();
    expect(playTo(game, 'movement:2:1').whyNot('target', 'move')).toBeUndefined();
    expect(playTo(game, 'shooting:2:1').whyNot('target', 'shoot', 'firers')).toBeUndefined();
  },
);

test('CORE-64: an immobilised vehicle never moves again, but fires', () => {
  const game = playTo(pierced([4]), 'movement:2:1');
  expect(game.whyNot('target', 'move').message).toMatch('immobilised');
  expect(playTo(game, 'shooting:2:1').whyNot('target', 'shoot', 'firers')).toBeUndefined();
});

test('CORE-64: the attacker picks the weapon, which fires no more', () => {
  const game = pierced([3], tank({ ...gun({ s: 9 }), name: 'Cannon' }), { asks: ['weapon-lost'] });
  expect(game.battle.choice.side).toBe(0);
  playTo(game.pick('Gun'), 'shooting:1:1').shoot('target', 'firers', misses(1));
  expect(rollsOf(game, 'CORE-18').at(-1).what).toMatch('Cannon');
});

test('CORE-21, CORE-64: a wreck stays, as dangerous terrain with 4+ cover', () => {
  expect(pierced([5]).battle.table.terrain).toMatchObject([{ going: 'dangerous', cover: 4 }]);
});

test('CORE-64: an explosion leaves nothing, and hits friend and foe within D6" at Strength 3, AP-', () => {
  const game = pierced([6], tank(), {
    red: { near: { models: trooper({ save: 6 }), at: [24.99, 20] } },
    blue: {
      by: { models: trooper(), at: [15.01, 20] },
      clear: { models: trooper(), at: [20, 14.2] },
    },
    dice: { explosion: [3], wound: [4, 4], save: [6, 3] },
  });
  expect(['near', 'by', 'clear'].map((name) => woundsOf(game, name))).toEqual([[1], [], [1]]);
  expect(rollsOf(game, 'CORE-19')).toMatchObject([{ needed: 4 }, { needed: 4 }]);
  expect([fateOf(game), game.battle.table.terrain]).toEqual(['destroyed', []]);
});

test('CORE-64: every hit of a volley is rolled, so a wreck may explode after all', () => {
  const game = pierced([5, 3, 6], tank(), { dice: { explosion: [1] } });
  expect([fateOf(game), game.battle.table.terrain]).toEqual(['destroyed', []]);
});

test('CORE-64: at a real table, the players say which armour is hit and whom the explosion reaches', () => {
  const game = firingRange(gunner(gun({ s: 8, ap: 3 })), tank(), { table: { real: true } });
  fire(game)
    .pick('Within')
    .pick('Rear')
    .pick('None', { hit: [4], penetration: [3], damage: [6], explosion: [2] });
  game
    .pick('firers')
    .answer(1)
    .pick('No', { wound: [4], save: [3] });
  expect([fateOf(game), woundsOf(game, 'firers')]).toEqual(['destroyed', []]);
});

const pierce = (target, damage, more, rest) =>
  fire(firingRange(gunner(gun({ s: 10, ap: 3 })), target, rest), {
    hit: [4],
    penetration: [6],
    damage: [damage],
    ...more,
  });

test('CORE-64: the weapon that is lost is by default the strongest, and the log names it', () => {
  const arms = [4, 8, 6].map((s) => ({ ...gun({ s }), name: `Gun ${s}` }));
  const game = pierce(hull(...arms), 3);
  expect(said(game).at(-1)).toBe('target lost a weapon: Gun 8.');
});

test('CORE-64: the log says when a result counts as another', () => {
  expect(said(pierce(hull(), 3)).join('\n')).toMatch(/target counted that as immobilised/i);
  expect(said(pierce(hull(), 4)).join('\n')).not.toMatch('counted');
});

test('CORE-21, CORE-64: a wreck is dangerous terrain with 4+ cover, and an explosion is drawn as far as it reaches', () => {
  expect(pierce(hull(), 5).battle.table.terrain).toMatchObject([{ going: 'dangerous', cover: 4 }]);
  const { events } = pierce(hull(), 6, { explosion: [2] });
  expect(events.find(({ blast }) => blast).blast.radius).toBeCloseTo(Math.hypot(4.5, 3) / 2 + 2, 2);
});
