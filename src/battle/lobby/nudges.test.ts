import { expect, test } from 'vitest';
import { annsBattle, ORIGIN } from '../../../test/support/lobby.ts';
import { rustborn } from '../../forces/samples/rustborn.ts';
import { battle } from '../../games/battle.ts';
import { Match } from '../../kernel/match.ts';
import { mayNudge } from './nudges.ts';

const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => ({ id: name.toLowerCase(), name }));
const DAY = 24 * 3_600_000;

/** Bob has won the roll-off, and is keeping Ann waiting. */
function waitingForBob() {
  const list = rustborn.lists[200];
  const sides = [
    { list, seats: [{ founder: true }] },
    { list, seats: [{}] },
  ];
  const setup = {
    mission: 'annihilation',
    deployment: 'pitched-battle',
    table: { coverage: 0 },
    sides,
  };
  const { match } = Match.found(battle, setup, ann);
  const faces = [1, 6];
  const dice = { roll: () => faces.shift() ?? 1 };
  const run = (person, action) => match.run(action, { person, dice, now: 1000, byHost: !person });
  const answer = (person, kind, given) => {
    const prompt = match.openPrompts().find((each) => each.kind === kind).id;
    return run(person, { type: 'answer', prompt, answer: given });
  };
  const [anns, bobs] = match.state.seats.map(({ id }) => id);
  run(bob, { type: 'sit-down', seat: bobs });
  for (const person of [ann, bob]) answer(person, 'ready', {});
  const nudge = (person = ann, seat = bobs) => run(person, { type: 'nudge', seat, bot: 'rush' });
  return { state: match.state, run, answer, nudge, anns, bobs };
}

test('CLUB-23: a bot takes the seat a day after a nudge, and its player can take it back', () => {
  const { state, run, nudge, bobs } = waitingForBob();
  nudge();
  const { id, at } = battle.deadline(state);
  expect(at).toBe(1000 + DAY);
  run(null, { type: 'close', deadline: id });
  expect(state.seats[1]).toMatchObject({ person: 'bob', bot: 'rush' });
  expect(battle.deadline(state)).toBeNull();
  run(bob, { type: 'seat-bot', seat: bobs });
  expect(battle.viewerOf(state, bob).seats).toEqual([bobs]);
});

test.each([
  ['plays on', ({ answer, state }) => answer(bob, 'choice', state.choice.usual)],
  ['says that he is there', ({ answer }) => answer(bob, 'nudge')],
  ['concedes', ({ run, bobs }) => run(bob, { type: 'concede', seat: bobs })],
])('CLUB-23: a nudge lapses when the player %s', (_, respond) => {
  const game = waitingForBob();
  game.nudge();
  respond(game);
  expect(battle.deadline(game.state)).toBeNull();
});

test('CLUB-23: only a player who is kept waiting may nudge, and only once', () => {
  const { nudge, anns } = waitingForBob();
  expect(() => nudge(cy)).toThrow('cannot nudge Bob');
  expect(() => nudge(bob)).toThrow('cannot nudge Bob');
  expect(() => nudge(bob, anns)).toThrow('cannot nudge Ann');
  nudge();
  expect(() => nudge()).toThrow('cannot nudge Bob');
});

const HOUR = DAY / 24;

test.each([
  ['fell in the break', 20, 30, 34],
  ['had under an hour left', 23.5, 30, 31],
  ['falls an hour after the break', 20, 23, 27],
  ['falls later still', 20, 22.9, 24],
  ['ran out as the break began', 24, 30, 24],
])('CLUB-33: a nudge that %s', (_, from, now, due) => {
  const { run, state } = annsBattle().begin();
  expect(run(ann, 'nudge', { seat: 'p2', bot: 'rush' })).toEqual(['Ann nudged Bob.']);
  const lines = run(null, 'make-up-time', { why: 'off', from: from * HOUR }, now * HOUR);
  expect(state.seats[1].nudged.until).toBe(due * HOUR);
  expect(lines).toEqual(due === 24 ? [] : [expect.stringContaining('Bob has longer to answer')]);
});

test.each([
  { gameMaster: true },
  { origin: ORIGIN },
  { table: { real: true } },
  { stage: 'finished' },
])('CLUB-23: there are no nudges with %o', (terms) => {
  const { state } = annsBattle().begin();
  expect(mayNudge({ ...state, ...terms }, 'ann', state.seats[1])).toBe(false);
});

test('CLUB-23: whoever has a proposal to answer may be nudged, and the earlier nudge falls first', () => {
  const { state } = annsBattle().begin();
  const proposed = { ...state, proposal: { awaiting: [0] } };
  expect([
    mayNudge(proposed, 'bob', state.seats[0]),
    mayNudge(proposed, 'ann', state.seats[1]),
  ]).toEqual([true, false]);
  const seats = state.seats.map((seat, at) => ({ ...seat, nudged: { until: 9 - at } }));
  expect(battle.deadline({ ...state, seats }).at).toBe(8);
});
