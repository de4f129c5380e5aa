import { expect, test } from 'vitest';
import { ann, ben, judge, startRaid } from '../../test/support/raid.ts';
import { SPECTATOR } from './audience.ts';
import { scriptedDice } from './dice.ts';
import { logOf } from './history.ts';

function act(raid, person, action, script = {}) {
  const dice = scriptedDice(script);
  const entries = raid.run(action, { person, dice });
  dice.finish();
  return entries;
}

const answer = (raid, person, prompt, value, script) =>
  act(raid, person, { type: 'answer', prompt, answer: value }, script);
const asked = (raid) => raid.match.openPrompts().map(({ id }) => id);
const refusal = (code) => expect.objectContaining({ reason: expect.objectContaining({ code }) });
const viewer = (raid, person) => raid.match.game.viewerOf(raid.match.state, person);

/** Ann runs four paces, and comes under Ben's gun at the second. */
function interruptedRaid() {
  const raid = startRaid();
  answer(raid, ben, 'aim', 2);
  answer(raid, ann, 'run:0', 4);
  return raid;
}

test('an interrupt suspends a procedure half-way, as plain data', () => {
  const raid = interruptedRaid();
  expect(raid.match.state.at).toBe(2);
  expect(asked(raid)).toEqual(['fire']);
  expect(raid.match.frames).toEqual([
    { procedure: 'raid', step: 'orders' },
    { procedure: 'run', step: 'pace', locals: 2 },
    { procedure: 'overwatch', step: 'decide' },
  ]);
});

test.each([
  { die: 3, at: 4, hit: false },
  { die: 4, at: 2, hit: true },
])('saved as JSON in an interrupt, it resumes: a $die leaves Ann at $at', ({ die, at, hit }) => {
  const raid = interruptedRaid();
  raid.match = raid.reopened();
  answer(raid, ben, 'fire', true, { shot: [die] });
  expect(raid.match.state).toMatchObject({ at, hit });
  expect(raid.match.frames).toEqual([{ procedure: 'raid', step: 'orders' }]);
});

test('an answer to a prompt that has passed is stale, even when a like one is open', () => {
  const raid = startRaid();
  answer(raid, ben, 'aim', 5);
  answer(raid, ann, 'run:0', 1);
  expect(asked(raid)).toEqual(['run:1']);
  expect(() => answer(raid, ann, 'run:0', 1)).toThrow(refusal('stale'));
  expect(raid.match.state.at).toBe(1);
});

test('only its seat, or an organiser whom the entry names, answers a prompt', () => {
  const raid = startRaid();
  answer(raid, ben, 'aim', 5);
  expect(() => answer(raid, ben, 'run:0', 1)).toThrow(refusal('forbidden'));
  expect(() => answer(raid, ann, 'run:0', 'far')).toThrow(refusal('bad-input'));
  const [order, pace] = answer(raid, judge, 'run:0', 1);
  expect([order.organiser, pace.organiser]).toEqual(['Judge', undefined]);
});

test('a secret prompt is shown to its seat alone, and refused to others as if it were not there', () => {
  const raid = interruptedRaid();
  const shown = (who) => raid.match.prompts(who).map(({ id }) => id);
  expect(shown(viewer(raid, ben))).toEqual(['fire']);
  expect(shown({ ...SPECTATOR, seesSecrets: true })).toEqual(['fire']);
  for (const person of [ann, judge]) {
    expect(shown(viewer(raid, person))).toEqual([]);
    expect(() => answer(raid, person, 'fire', false)).toThrow(refusal('stale'));
    expect(() => answer(raid, person, 'nothing', false)).toThrow(refusal('stale'));
  }
});

test('a public prompt shows its options only to whoever may answer it', () => {
  const raid = startRaid();
  answer(raid, ben, 'aim', 5);
  const options = (person, actingFor) =>
    raid.match.prompts(viewer(raid, person), actingFor)[0].options;
  expect([options(ann), options(judge, 'ann')]).toEqual([{ most: 6 }, { most: 6 }]);
  expect([options(ben, 'ann'), options(judge)]).toEqual([undefined, undefined]);
});

test("changing only a secret changes nothing in a rival's log, not even its numbers", () => {
  const logs = [4, 5].map((aim) => {
    const raid = startRaid();
    answer(raid, ben, 'aim', aim);
    answer(raid, ann, 'run:0', 1);
    return [ann, ben].map((person) => logOf(raid.match, raid.moments, viewer(raid, person)));
  });
  expect(logs[0][0]).toEqual(logs[1][0]);
  expect(logs[0][0].map(({ number, text }) => [number, text])).toEqual([[1, 'Ann is at 1.']]);
  expect(logs[0][1][0]).toMatchObject({ text: 'Ben aims at 4.', secret: true });
});

test('a deadline applies the defaults that are due, once, and only for the host or an organiser', () => {
  const raid = interruptedRaid();
  const close = { type: 'close', deadline: 'fire' };
  expect(() => act(raid, ann, close)).toThrow(refusal('forbidden'));
  const [held] = raid.run(close, { person: null, byHost: true, dice: scriptedDice({}) });
  expect(held).toMatchObject({ event: { type: 'held-fire' }, byDefault: true });
  expect(raid.match.state.at).toBe(4);
  expect(() => act(raid, judge, close)).toThrow(refusal('stale'));
});

test('a command that throws half-way spoils the match, and its journal restores it', () => {
  const raid = interruptedRaid();
  const { match } = raid;
  const before = structuredClone([match.state, match.frames]);
  expect(() => answer(raid, ben, 'fire', true)).toThrow(refusal('die-missing'));
  expect(match.spoiled).toBe(true);
  expect([raid.match.state, raid.match.frames]).toEqual(before);
});

test('a preview changes only a copy, and only a command that allows it can be previewed', () => {
  const { match } = startRaid();
  const circumstances = { person: judge, dice: scriptedDice({}), now: 0 };
  expect(match.preview({ type: 'place', at: 3 }, circumstances).match.state.at).toBe(3);
  expect(match.state.at).toBe(0);
  expect(() => match.preview({ type: 'answer', prompt: 'aim', answer: 1 }, circumstances)).toThrow(
    refusal('no-preview'),
  );
});

test.each(['teleport', 'constructor'])('the unknown command "%s" is refused', (type) => {
  expect(() => act(startRaid(), judge, { type })).toThrow(refusal('unknown-command'));
});
