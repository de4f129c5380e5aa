import { expect, test } from 'vitest';
import { ann, annsBattle, bob, cy, olive } from '../../../test/support/lobby.ts';
import { sampleForce } from '../../bots/battle/matchup.ts';
import { rustborn } from '../../forces/samples/rustborn.ts';
import { REGISTRY } from '../../games/battle.ts';
import { momentOf, objectionsIn } from '../companion/going-on.ts';

/** Ann's list is over the limit. */
const overspent = (more) =>
  annsBattle({
    mission: 'assassinate',
    deployment: undefined,
    checkLists: true,
    list: rustborn.lists[1500],
    ...more,
  });
const breachesOf = ({ state }) =>
  state.checks[0].verdict.violations.map(({ key, message }) => ({ side: 0, key, message }));
const waiveAll = (game, person) =>
  breachesOf(game).flatMap((each) => game.run(person, 'waive', each));
const legal = sampleForce(REGISTRY.missions.assassinate, 0);

test('CLUB-18: a seat cannot be ready until an opponent waives all that its list breaks', () => {
  const game = overspent();
  game.run(bob, 'sit-down', { seat: 'p2' });
  game.run(bob, 'enter-list', { seat: 'p2', list: legal });
  expect(game.mayBeReady()).toEqual(['p2']);
  for (const person of [ann, cy]) expect(() => waiveAll(game, person)).toThrow('for an opponent');

  const [first] = breachesOf(game);
  const list = `this in ${rustborn.lists[1500].name}: ${first.message}`;
  expect(waiveAll(game, bob)[0]).toBe(`Bob waives ${list}`);
  expect(game.mayBeReady()).toEqual(['p1', 'p2']);

  game.ready(bob, 'p2');
  game.run(bob, 'waive', { ...first, note: 'Just today' });
  expect(game.state.checks[0].waivers.at(-1)).toEqual({
    key: first.key,
    by: 'Bob',
    note: 'Just today',
  });
  expect(game.state.ready).toEqual(['p2']);
  expect(game.run(bob, 'withdraw-waiver', first)).toEqual([`Bob no longer waives ${list}`]);
  expect([game.state.ready, game.mayBeReady()]).toEqual([[], ['p2']]);
});

test.each([
  ['an organiser who is not playing', olive, {}],
  ['a player who faces only bots', ann, { bot: 'rush' }],
])('CLUB-18: %s may waive', (_, person, rival) => {
  const game = overspent({ rival });
  expect(() => waiveAll(game, cy)).toThrow('for an opponent');
  waiveAll(game, person);
  expect(game.mayBeReady()).toContain('p1');
});

test('CLUB-18: only what a list breaks can be waived, and only before the battle begins', () => {
  const game = overspent();
  const [first] = breachesOf(game);
  expect(() => game.run(ann, 'waive', first)).toThrow('for an opponent');
  for (const wrong of [{ key: 'nothing' }, { seat: 'p1' }, { side: 2 }])
    expect(() => game.run(olive, 'waive', { ...first, ...wrong })).toThrow(
      'does not break that rule',
    );
  game.state.stage = 'setting-up';
  expect(() => game.run(olive, 'waive', first)).toThrow('The battle has begun');
});

test('CLUB-18: a list is checked as it is entered', () => {
  const game = overspent();
  game.run(ann, 'enter-list', { seat: 'p1', list: legal });
  expect(game.mayBeReady()).toContain('p1');
});

test('CLUB-10: to begin at a real table is to let a list’s faults pass, and the log says so', () => {
  const game = overspent({ table: { real: true } });
  const [{ message }] = breachesOf(game);
  const lines = game.run(ann, 'go-on', { from: momentOf(game.state) });
  expect(lines).toContain(`The players let this pass: ${message}`);
  expect(objectionsIn(game.state)).toEqual([]);
});
