import { expect, test } from 'vitest';
import { ann, annsBattle, bob, cy, ORIGIN, olive } from '../../../test/support/lobby.ts';
import { rustborn } from '../../forces/samples/rustborn.ts';
import { battle } from '../../games/battle.ts';
import { isAdmitted, isOnRecord, isSolo, mayChangeTerrain } from './seats.ts';

const P2 = { seat: 'p2' };
const inAnEvent = (more) => annsBattle({ terms: { origin: ORIGIN }, ...more });

test('CLUB-1: an invitation gives a newcomer the first open seat, and a player nothing more', () => {
  const { run, state } = annsBattle();
  for (const person of [ann, bob]) run(person, 'join');
  expect(state.seats.map(({ person }) => person)).toEqual(['ann', 'bob']);
  expect(() => run(cy, 'join')).toThrow('Every seat in this battle has been taken');
});

test('CLUB-1: a seat’s link hands it to a newcomer, and the log tells of one for a seat in use', () => {
  const { run, state, ready } = annsBattle();
  expect(run(ann, 'note-seat-link', P2)).toEqual([]);
  expect(() => run(ann, 'take-seat', P2)).toThrow('You already play');
  run(bob, 'take-seat', P2);
  expect(run(bob, 'note-seat-link', P2)).toEqual([
    'Bob makes a link that hands over the seat of Bob.',
  ]);
  ready(bob, 'p2');
  run(cy, 'take-seat', P2);
  expect([state.seats[1].person, state.ready]).toEqual(['cy', []]);
});

test('CLUB-2: the log tells of a link that signs in the game master, and of no other founder’s', () => {
  const told = (terms, person) =>
    annsBattle({ terms }).run(olive, 'note-organiser-link', { person });
  expect(told({ gameMaster: true }, 'ann')).toEqual([
    'Olive makes a link that signs in as Ann, the game master.',
  ]);
  expect(told({ gameMaster: true }, 'bob')).toEqual([]);
  expect(told({}, 'ann')).toEqual([]);
});

test('CLUB-25: an open seat goes to a bot, and is opened again only before the battle', () => {
  const { run, state } = annsBattle();
  run(ann, 'seat-bot', { ...P2, bot: 'rush' });
  expect(state.seats[1]).toMatchObject({ name: 'Rush bot', bot: 'rush' });
  expect(isSolo(state)).toBe(true);
  run(ann, 'seat-bot', P2);
  expect([state.seats[1].name, isSolo(state)]).toEqual(['Open seat', false]);
  run(ann, 'seat-bot', { ...P2, bot: 'rush' });
  state.stage = 'playing';
  expect(() => run(ann, 'seat-bot', P2)).toThrow('Nobody would be left');
  state.stage = 'finished';
  expect(() => run(bob, 'take-seat', P2)).toThrow('This battle is over');
});

test('CLUB-25: in an event nobody picks their bot, their ground against it, or another list', () => {
  const { run } = inAnEvent({ rival: { bot: 'rush' } });
  const terrain = { theme: 'plains', coverage: 0, seed: 1 };
  expect(() => run(ann, 'seat-bot', { ...P2, bot: 'tactician' })).toThrow('That is for');
  expect(() => run(ann, 'generate-terrain', terrain)).toThrow('as the briefing lays it out');
  expect(() => run(ann, 'enter-list', { seat: 'p1', list: rustborn.lists[200] })).toThrow(
    'come from The League',
  );
  expect(mayChangeTerrain(inAnEvent().state, ann)).toBe(true);
  expect(mayChangeTerrain(inAnEvent({ rival: { bot: 'rush' } }).state, olive)).toBe(true);
  expect(mayChangeTerrain(annsBattle({ rival: { bot: 'rush' } }).state, ann)).toBe(true);
});

test('CLUB-25: an event’s battle is on record once set-up has begun, and its terrain is settled', () => {
  const begun = inAnEvent().begin();
  const battles = [
    begun.state,
    { ...begun.state, demo: true },
    inAnEvent().state,
    annsBattle().begin().state,
  ];
  expect(battles.map(isOnRecord)).toEqual([true, false, false, false]);
  expect(() => begun.run(ann, 'remove-piece', { piece: 'rock' })).toThrow('The battle has begun');
});

test('STAR-3: where lists are secret, a table admits only its players and onlookers', () => {
  const { state } = annsBattle({ terms: { origin: { ...ORIGIN, onlookers: ['cy'] } } });
  const admitted = (battle) =>
    [ann, cy, bob, undefined].map((person) => isAdmitted(battle, person));
  expect(admitted(state)).toEqual([true, true, false, false]);
  expect(admitted(inAnEvent().state)).toEqual([true, true, true, true]);
});

test('CLUB-35: whoever imports a battle holds every player’s seat', () => {
  const { run, state } = annsBattle().begin();
  expect(isSolo(state)).toBe(false);
  expect(run(cy, 'move-in')).toEqual(['Cy imported this battle, and holds its seats to hand out.']);
  expect(state.seats.map(({ person }) => person)).toEqual(['cy', 'cy']);
});

test('SF-41: a mission refuses more sides than it is for', () => {
  const side = { list: rustborn.lists[200], seats: [{}] };
  expect(() => annsBattle({ mission: 'assassinate', sides: [side, side, side] })).toThrow(
    'is for 2 sides, not 3',
  );
  expect(() => annsBattle({ mission: 'disaster', sides: Array(5).fill(side) })).toThrow(
    'is for 2 to 4 sides, not 5',
  );
});

test('a battle’s summary says how far it has got', () => {
  const game = annsBattle();
  const summary = (changes) => battle.summary({ ...game.state, ...changes });
  expect(summary()).toMatchObject({ stage: 'Mustering', finished: false });
  game.begin();
  expect([summary().stage, summary({ stage: 'playing', turn: 2 }).stage]).toEqual([
    'Setting up',
    'Turn 2',
  ]);
  game.run(bob, 'concede', P2);
  expect(summary()).toMatchObject({ stage: expect.stringMatching(/^Ann won/), finished: true });
});
