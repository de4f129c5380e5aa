import { expect, test } from 'vitest';
import { league, namesOf } from '../../../../test/support/league.ts';
import { SAMPLE_ARMIES } from '../../../forces/samples/sample-armies.ts';

const [{ lists }] = SAMPLE_ARMIES;
const TEAM = lists[200];

test('KT-1, KT-2, KT-4: only a legal list is submitted, and then neither it nor its specialists change', () => {
  const game = league(1, { ready: false });
  const enter = (list) => game.as('p1', 'enter-list', { list });
  const submit = () => game.as('p1', 'submit-list');
  expect(submit).toThrow('Enter a list first.');
  enter(lists[400]);
  expect(submit).toThrow(/200/);
  enter({ ...TEAM, specialists: [...TEAM.specialists, TEAM.specialists[0]] });
  expect(submit).toThrow('4 specialists');
  enter(TEAM);
  submit();

  expect(() => enter({ ...TEAM, specialists: [] })).toThrow('cannot change');
  expect(game.view().teamLists.p1.specialists).toHaveLength(3);
  expect(() => game.as('p1', 'unlock-list')).toThrow('Only an organiser');
  game.run('unlock-list', { seat: 'p1' });
  enter({ ...TEAM, specialists: [] });
  expect(game.view().teamLists.p1.specialists).toEqual([]);
});

test("KT-1: a list is judged by the league's points, as they now stand", () => {
  const game = league(1);
  const settings = { ...game.state.settings, points: 150 };
  expect(game.view().teamLists.p1.verdict.legal).toBe(true);
  game.run('set-up', { zone: 'UTC', settings });
  expect(game.view().teamLists.p1.verdict.legal).toBe(false);
});

test.each([
  ['12:00', "Player 1's list is submitted, and locked."],
  ['12:01', "Player 1's list is submitted late, and locked."],
])('KT-4: lists are due at noon, and one comes at %s', (time, line) => {
  const game = league(1, { ready: false });
  expect(game.rehearsal.match.openPrompts().map(({ deadline }) => deadline.at)).toEqual(
    ['12:00', '13:00'].map((due) => Date.parse(`2027-01-03T${due}Z`)),
  );
  game.rehearsal.now = Date.parse(`2027-01-03T${time}Z`);
  game.as('p1', 'enter-list', { list: TEAM });
  game.as('p1', 'submit-list');
  expect(game.log().at(-1)).toBe(line);
});

test('KT-3, KT-4: nobody plays uninspected or without a list, and a first game locks a legal one', () => {
  const game = league(2, { ready: false });
  game.as('p1', 'enter-list', { list: TEAM });
  expect(() => game.as('p1', 'inspect', { passed: true })).toThrow('Only an organiser');
  expect(() => game.pair()).toThrow('Player 1 has not had their team inspected.');
  for (const seat of ['p1', 'p2']) game.run('inspect', { seat, passed: true });
  expect(() => game.pair()).toThrow('Player 2 has no legal list.');

  game.run('pair', { round: 1, regardless: true });
  expect(game.log()).toContain('Player 2 may play without a submitted list or an inspection.');
  expect(() => game.as('p1', 'enter-list', { list: TEAM })).toThrow('cannot change');
  game.run('end-round', { round: 1 });
  game.pair();
  expect(game.state.turn).toBe(2);
});

test('CLUB-1: a longer sheet adds only its new names, anyone may join late, and 256 is the most', () => {
  const game = league(['Ada', 'Ben', 'Ben']);
  game.run('add-seats', { names: ['ada', 'Ben', 'Ben', 'Cy'] });
  game.pair(['p1', 'p2']);
  game.run('join', {}, { person: { id: 'dee', name: 'Dee' }, byHost: true });

  const names = () => Object.values(game.state.seats).map(({ name }) => name);
  expect(names()).toEqual(['Ada', 'Ben', 'Ben (2)', 'Cy', 'Dee']);
  expect(() => game.run('add-seats', { names: namesOf(252) })).toThrow('256 players at most');
  expect(names()).toHaveLength(5);
  game.run('add-seats', { names: namesOf(251) });
  expect(names()).toHaveLength(256);
});

test('KT-3: the organiser can pass every team that is here, and no other', () => {
  const game = league(3, { ready: false });
  for (const seat of ['p1', 'p3']) game.as(seat, 'check-in', { here: true });
  expect(() => game.as('p1', 'inspect-everyone')).toThrow('Only an organiser');
  game.run('inspect-everyone');
  const passed = Object.keys(game.state.seats).filter((seat) => game.state.teams[seat]?.inspected);
  expect(passed).toEqual(['p1', 'p3']);
});

test('KT-6: the log tells who has come and who has gone', () => {
  const game = league(2);
  const tell = (here) => game.run('check-in', { seat: 'p1', here }) && game.log().at(-1);
  game.run('check-in', { seat: 'p1', here: true });
  expect([false, true].map(tell)).toEqual([
    'Gone from week 1: Player 1.',
    'Here for week 1: Player 1.',
  ]);
});
