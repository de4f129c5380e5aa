import { expect, test } from 'vitest';
import { league } from '../../test/support/league.ts';
import { botsWait } from './bot-seats.ts';
import { isLeftToBots } from './left-to-bots.ts';

function paired() {
  const club = league(2);
  club.pair();
  const battle = club.games[0].id;
  return {
    ...{ club, battle },
    propose: (seat, agree) => club.as(seat, 'propose-bots', { battle, agree }),
    asked: () => club.rehearsal.match.openPrompts().filter(({ kind }) => kind === 'bots'),
    isLeft: () => isLeftToBots(club.state, club.games[0]),
    open: () => club.run('open-table', { battle, game: 'table', real: false }, { byHost: true }),
  };
}

test('CLUB-27: bots fight a battle when all its players agree, and one refusal ends a proposal', () => {
  const { club, propose, asked, isLeft } = paired();
  expect(propose('p2', false)).toEqual([]);
  propose('p1');
  const [first] = asked();
  expect([first.seats, propose('p1'), isLeft()]).toEqual([['p2'], [], false]);
  expect(club.log().at(-1)).toMatch('Player 1 agrees to let bots fight');
  club.answer('p2', 'bots', { accept: false });
  expect([asked(), club.log().at(-1)]).toEqual([[], expect.stringContaining('Player 2 will not')]);
  propose('p1');
  expect(asked()[0].id).not.toBe(first.id);
  club.answer('p2', 'bots', { accept: true });
  expect([isLeft(), asked()]).toEqual([true, []]);
  expect(() => propose('p1', false)).toThrow('The bots have begun');
});

test('CLUB-27: an organiser may leave a battle to bots, once, while it is unfought', () => {
  const { club, battle, propose, asked, isLeft, open } = paired();
  open();
  propose('p1');
  club.run('order-bots', { battle });
  expect([isLeft(), asked(), club.run('order-bots', { battle })]).toEqual([true, [], []]);
  club.decide({ id: battle }, 'p1');
  expect(() => club.run('order-bots', { battle })).toThrow('no longer waiting');
});

test('CLUB-27: nobody escapes a bot that they have begun to play', () => {
  const { club, propose, isLeft, open } = paired();
  club.run('hand-to-bot', { seat: 'p2' });
  open();
  expect(() => propose('p1')).toThrow('This battle is on a table');
  expect([propose('p1', false), isLeft()]).toEqual([[], false]);
});

test('CLUB-24: a bot takes a seat under its name, and waits while every player is away', () => {
  const club = league(2);
  club.run('add-bot');
  club.run('hand-to-bot', { seat: 'p2' });
  expect(club.run('hand-to-bot', { seat: 'p2' })).toEqual([]);
  club.run('rename-seat', { seat: 'p3', name: 'Rust' });
  club.run('rename-seat', { seat: 'p1', name: 'Una' });
  const { seats } = club.state;
  expect(Object.values(seats).map(({ name }) => name)).toEqual([
    'Una',
    'Player 2 (bot)',
    'Rust (bot)',
  ]);
  expect(botsWait(club.state)).toBe(false);
  club.as('p1', 'set-away', { away: true });
  expect(botsWait(club.state)).toBe(true);
  club.run('hand-to-bot', { seat: 'p1' });
  expect(botsWait(club.state)).toBe(false);
});

test('CLUB-35: whoever imports an event is its only organiser, and its players are on paper', () => {
  const club = league(2);
  club.state.seats.p1.person = 'ann';
  club.run('move-in', { copy: true }, { byHost: true, person: { id: 'cy', name: 'Cy' } });
  expect(club.state).toMatchObject({ title: 'Sundays (copy)', seats: { p1: { person: null } } });
  expect(club.state.organisers).toEqual({ cy: { name: 'Cy', blind: false } });
});
