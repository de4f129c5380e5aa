import { expect, test } from 'vitest';
import { league, USUAL } from '../../../../test/support/league.ts';
import { sampleForce } from '../../../bots/battle/matchup.ts';
import { SPECTATOR } from '../../../kernel/audience.ts';
import { REGISTRY } from '../../battle.ts';
import { leagueDiary } from './diary.ts';
import { teamOf } from './league.ts';
import { nextRound, stageOf } from './schedule.ts';

const ONE_WEEK = { weeks: [{ date: '2027-01-03', mission: 'kill-team', rounds: 2 }] };
const kindsAsked = (club) => club.rehearsal.match.openPrompts().map(({ kind }) => kind);

test('KT-5: a league goes through its rounds to its awards, and says where it stands', () => {
  const club = league(2, { settings: ONE_WEEK });
  const seen = [];
  const look = () => seen.push([stageOf(club.state), kindsAsked(club).includes('awards')]);
  look();
  expect(() => club.run('give-awards')).toThrow('No round has been played');
  for (const round of [1, 2]) {
    expect(() => club.run('pair', { round: round + 1 })).toThrow(`Round ${round} comes first`);
    club.pair();
    look();
    club.decide(club.games[0], 'p1');
    look();
  }
  club.run('give-awards');
  look();
  expect(seen).toEqual([
    ['Signing up', false],
    ['Week 1 · Round 1: Kill Team', false],
    ['Week 1 · Round 2 is next', false],
    ['Week 1 · Round 2: Kill Team', false],
    ['The awards are next', true],
    ['Finished', false],
  ]);
  expect(club.log().at(-1)).toBe('Veteran Sergeant: Player 1. Best Painted/Theme: not judged.');
  expect(club.run('give-awards')).toEqual([]);
});

test('KT-5, CLUB-6: ending early lets reports stand, draws what is unplayed, and leaves no round', () => {
  const club = league(4);
  club.pair();
  const [winner] = club.games[0].sides;
  club.answer(winner, 'result', { winner });
  club.run('give-awards');
  expect(club.games.map(({ result }) => result.winner)).toEqual([winner, null]);
  expect([nextRound(club.state), kindsAsked(club)]).toEqual([undefined, []]);
  expect(() => club.run('add-bot')).toThrow('This has finished');
  expect(() => club.run('hand-to-bot', { seat: 'p1' })).toThrow('This has finished');
});

test('KT-5: a week that has been played cannot be taken out', () => {
  const weeks = USUAL.weeks.map((week) => ({ ...week, rounds: 1 }));
  const club = league(2, { settings: { weeks } });
  for (const _ of [1, 2]) club.duel('p1', 'p2', 'p1');
  const keep = (count) =>
    club.run('set-up', {
      zone: 'Europe/London',
      settings: { ...USUAL, weeks: weeks.slice(0, count) },
    });
  expect(() => keep(1)).toThrow('Week 2 has been played');
  keep(2);
  expect(club.state.clock.zone).toBe('Europe/London');
});

test('KT-5: every meeting is in a player’s diary, until they drop out', () => {
  const club = league(2);
  const diary = (viewer) => leagueDiary(club.state, { ...SPECTATOR, ...viewer });
  const first = { id: 'week:1', title: 'Week 1', at: Date.parse('2027-01-03T13:00Z') };
  expect(diary({ seats: ['p1'] })).toMatchObject([first, {}, {}, { title: 'Week 4' }]);
  club.as('p1', 'set-away', { away: true });
  expect([diary({ seats: ['p1'] }).length, diary({ organiser: true }).length]).toEqual([0, 4]);
});

test('KT-9: marks are given and taken back, and move an award that has been given', () => {
  const club = league(2);
  club.duel('p1', 'p2', null);
  club.run('give-awards');
  for (const name of ['Gus', 'Gus']) club.run('add-judge', { name });
  expect(Object.keys(club.state.judges)).toEqual(['guest-1']);
  const mark = (marks, guest = 'guest-1') => club.run('mark-team', { team: 'p2', guest, marks });
  const staffLog = () => club.log({ ...SPECTATOR, organiser: true, seesSecrets: true }).slice(-2);
  mark({ theme: 1, conversions: 2, painting: 10 });
  expect(staffLog()).toEqual([
    "Gus gives 13 to Player 2's team.",
    expect.stringMatching(/Theme: Player 2\.$/),
  ]);
  expect(mark({ theme: 1, conversions: 1, painting: 1 })).toHaveLength(1);
  mark(null);
  expect([staffLog()[0], club.state.awards.bestPainted]).toEqual([
    "Gus takes back the marks of Player 2's team.",
    [],
  ]);
  expect(() => mark(null, 'guest-2')).toThrow('no such guest');
  for (let guest = 2; guest <= 20; guest++) club.run('add-judge', { name: `Guest ${guest}` });
  expect(() => club.run('add-judge', { name: 'One more' })).toThrow('20 guest judges at most');
});

test('KT-9: a team’s photo is set and taken down', () => {
  const club = league(2);
  club.as('p1', 'set-photo', { photo: 'snap' });
  expect(teamOf(club.state, 'p1').photo).toBe('snap');
  club.as('p1', 'set-photo', { photo: null });
  expect(club.log().slice(-2)).toEqual([
    "Player 1's team has a new photo.",
    "Player 1's team no longer has a photo.",
  ]);
});

test('KT-4: lists are due at noon, when a legal one is submitted and anybody else is excused', () => {
  const club = league(3, { ready: false });
  const list = sampleForce(REGISTRY.missions['kill-team'], 0);
  expect(() => club.as('p1', 'enter-list', { list, battle: 'r1-1' })).toThrow(
    'one list throughout',
  );
  club.as('p1', 'enter-list', { list });
  club.as('p3', 'set-away', { away: true });
  const due = () => club.rehearsal.match.openPrompts().filter(({ kind }) => kind === 'list');
  const deadline = { at: Date.parse('2027-01-03T12:00Z') };
  expect(due()).toMatchObject([
    { seats: ['p1'], deadline },
    { seats: ['p2'], deadline },
  ]);
  for (const { id } of due()) club.run('apply-default', { prompt: id });
  expect([teamOf(club.state, 'p1').submitted, teamOf(club.state, 'p2').excused, due()]).toEqual([
    true,
    true,
    [],
  ]);
  expect(club.as('p1', 'submit-list')).toEqual([]);
});

test.each(['fresh', 'swiss'])(
  'KT-6: with %s pairing, five players have no rematch and no second bye',
  (pairing) => {
    const club = league(5, { settings: { pairing } });
    const [met, byes] = [new Set(), new Set()];
    for (let round = 0; round < 3; round++) {
      club.pair();
      byes.add(club.round.bye);
      const draw = club.games.map(({ tableNumber }) => `at table ${tableNumber}`).join('; .*');
      expect(club.log().findLast((line) => line.startsWith('The draw'))).toMatch(new RegExp(draw));
      for (const game of club.games) {
        met.add(game.sides.toSorted().join());
        club.decide(game, game.sides[0]);
      }
    }
    expect([met.size, byes.size]).toEqual([6, 3]);
  },
);

test('KT-6: by pure chance, everybody present is paired once', () => {
  const club = league(6, { settings: { pairing: 'chance' } });
  club.pair();
  expect(club.games.flatMap(({ sides }) => sides).sort()).toEqual([
    'p1',
    'p2',
    'p3',
    'p4',
    'p5',
    'p6',
  ]);
  expect(club.games.map(({ id, tableNumber }) => `${id} ${tableNumber}`)).toEqual([
    'r1-1 1',
    'r1-2 2',
    'r1-3 3',
  ]);
});

test('KT-4: once the awards are given, nobody is asked for a list', () => {
  const club = league(2);
  club.duel('p1', 'p2', 'p1');
  club.run('add-seats', { names: ['Late'] });
  expect(kindsAsked(club)).toContain('list');
  club.run('give-awards');
  expect(kindsAsked(club)).toEqual([]);
});
