import { expect, test } from 'vitest';
import { league, USUAL } from '../../../../test/support/league.ts';
import { checkLeagues } from '../../../../test/support/league-invariants.ts';

const pairsOf = ({ games }) => games.map(({ sides }) => sides.toSorted().join(' ')).sort();
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const endRound = (game) => game.run('end-round', { round: game.state.turn });

test('KT-6: in leagues of 2 to 40 with absences, nobody plays twice, no table is shared, and no repeat was avoidable', () => {
  checkLeagues(40, 1);
});

test('KT-6: the organiser is asked to pair only once two players are here', () => {
  const game = league(3, { ready: false });
  const titles = ['p1', 'p2'].map((seat) => {
    game.run('check-in', { seat, here: true });
    return game.rehearsal.match.openPrompts().find(({ id }) => id === 'pair:1').title;
  });
  expect(titles).toEqual(['Check players in for round 1', 'Pair round 1, with 2 players here']);
});

test('KT-6: opponents, tables and the bye are all drawn at random', () => {
  const draws = seeds(60).map((seed) => {
    const game = league(5, { seed });
    game.pair();
    const { sides = [], tableNumber = 'bye' } = game.gameOf('p1') ?? {};
    return { opponent: sides.find((seat) => seat !== 'p1'), tableNumber, bye: game.round.bye };
  });
  const seen = (field) => [...new Set(draws.map((draw) => draw[field]))].sort();

  expect(seen('opponent')).toEqual(['p2', 'p3', 'p4', 'p5', undefined]);
  expect(seen('tableNumber')).toEqual([1, 2, 'bye']);
  expect(seen('bye')).toEqual(['p1', 'p2', 'p3', 'p4', 'p5']);
});

test.each([
  ['chance', true],
  ['fresh', false],
])('KT-6: with pairing by %s, whether a rematch ever comes at once is %s', (pairing, comes) => {
  const rematches = seeds(20).map((seed) => {
    const game = league(4, { seed, settings: { pairing } });
    game.pair();
    const first = pairsOf(game).join();
    endRound(game);
    game.pair();
    return pairsOf(game).join() === first;
  });
  expect(rematches.includes(true)).toBe(comes);
});

test.each(seeds(5))(
  'KT-6: Swiss pairs winners together, and gives a loser the bye (%i)',
  (seed) => {
    const game = league(7, { seed, settings: { pairing: 'swiss' } });
    game.pair();
    const winners = [game.round.bye, ...game.games.map(({ sides }) => sides[0])];
    for (const each of game.games) game.decide(each, each.sides[0]);
    game.pair();

    const winnersIn = ({ sides }) => sides.filter((seat) => winners.includes(seat)).length;
    expect(game.games.map(winnersIn).sort()).toEqual([0, 2, 2]);
    expect(winners).not.toContain(game.round.bye);
  },
);

test('KT-5: four Sundays of two rounds, a mission each, and everyone checks in afresh each week', () => {
  expect(USUAL.weeks.map(({ date }) => date)).toEqual(
    ['03', '10', '17', '24'].map((day) => `2027-01-${day}`),
  );
  const game = league(2);
  for (let round = 1; round <= 8; round++) {
    if (round % 2 === 1) {
      expect(() => game.run('pair', { round })).toThrow('Check in at least two players.');
      game.run('check-in-everyone');
    }
    game.run('pair', { round });
    endRound(game);
  }

  expect(game.state.rounds.map(({ week, mission }) => `${week} ${mission}`)).toEqual(
    ['1 kill-team', '2 fog-of-war', '3 secure-resources', '4 capture-the-mutant'].flatMap(
      (week) => [week, week],
    ),
  );
  expect(() => game.run('pair', { round: 9 })).toThrow('Every round has been played.');
});

test('pairing twice makes one round, and the next waits for its games', () => {
  const game = league(4);
  game.pair();

  expect(game.run('pair', { round: 1 })).toEqual([]);
  expect(() => game.run('pair', { round: 2 })).toThrow('Round 1 still has games to report.');
  expect(Object.keys(game.state.battles)).toHaveLength(2);
});

test('KT-6: somebody who has dropped out is not paired, and too few tables are named as the cause', () => {
  const game = league(5, { settings: { tables: 1 } });
  game.as('p5', 'set-away', { away: true });
  game.run('check-in-everyone');
  expect(() => game.run('pair', { round: 1 })).toThrow('2 games, and there is room for 1');

  for (const seat of ['p3', 'p4']) game.as(seat, 'check-in', { here: false });
  game.run('pair', { round: 1 });
  expect([pairsOf(game), game.round.bye]).toEqual([['p1 p2'], null]);
});

test('KT-6: somebody who had dropped out is back once they check in, and not before', () => {
  const game = league(2);
  game.as('p2', 'set-away', { away: true });
  game.as('p2', 'check-in', { here: false });
  expect(game.state.seats.p2.away).toBe(true);
  game.pair();
  expect([game.state.seats.p2.away, pairsOf(game)]).toEqual([false, ['p1 p2']]);
});

test('KT-6: a latecomer takes on the bye at a free table, and the next gets no bye for being late', () => {
  const game = league(5);
  game.pair(['p1', 'p2', 'p3']);
  const { bye } = game.round;
  game.as('p4', 'check-in', { here: true });
  game.run('pair-latecomers', { round: 1 });

  expect(game.gameOf('p4')).toMatchObject({ tableNumber: 2, sides: expect.arrayContaining([bye]) });
  game.as('p5', 'check-in', { here: true });
  expect(() => game.run('pair-latecomers', { round: 1 })).toThrow('not two players');
  expect(game.view().standings.map(({ vp }) => vp)).toEqual([0, 0, 0, 0, 0]);
});

test.each(['fresh', 'swiss'])(
  'KT-6: a latecomer who had no game is spared the next bye (%s)',
  (pairing) => {
    for (let seed = 1; seed <= 12; seed++) {
      const game = league(5, { seed, settings: { pairing } });
      game.pair(['p1', 'p2', 'p3', 'p4']);
      for (const each of game.games) game.decide(each, each.sides[0]);
      game.pair();
      expect(game.round.bye).toMatch(/p[1-4]/);
    }
  },
);

test('KT-10: the organiser swaps players between tables, or with the bye, until there is a result', () => {
  const game = league(5);
  game.pair();
  const [[a, b], [c, d]] = game.games.map(({ sides }) => sides);
  const e = game.round.bye;
  game.run('swap-players', { round: 1, one: a, other: c });
  game.run('swap-players', { round: 1, one: d, other: e });

  expect(game.games.map(({ tableNumber, sides }) => [tableNumber, ...sides])).toEqual([
    [1, c, b],
    [2, a, e],
  ]);
  expect(game.round.bye).toBe(d);
  expect(() => game.run('swap-players', { round: 1, one: c, other: b })).toThrow('change nothing');
  expect(() => game.as(a, 'swap-players', { round: 1, one: a, other: b })).toThrow(
    'Only an organiser',
  );
  game.decide(game.games[0], c);
  expect(() => game.run('swap-players', { round: 1, one: a, other: b })).toThrow(
    'Table 1 has a result',
  );
});

test('KT-5: a round lasts an hour of running clock, and a game with no result is then a draw', () => {
  const game = league(2, { settings: { scoring: { win: 3, draw: 1, loss: 0 } } });
  const { rehearsal } = game;
  const deadline = () => rehearsal.match.game.deadline(game.state);
  const start = rehearsal.now;
  const setClock = (to, minute) => {
    rehearsal.now = start + minute * 60_000;
    game.run('set-clock', { round: 1, to });
  };
  game.pair();
  setClock('start', 0);
  setClock('start', 1);
  expect(deadline().at).toBe(start + 60 * 60_000);
  setClock('stop', 10);
  expect(deadline()).toBeNull();
  setClock('start', 15);
  expect(deadline().at).toBe(start + 65 * 60_000);

  game.run('close', { deadline: deadline().id }, { person: null, byHost: true });
  expect([game.round.clock, game.games[0].status]).toEqual([{ is: 'up' }, 'unfought']);
  endRound(game);
  expect(game.view().standings).toMatchObject(Array(2).fill({ vp: 1, drawn: 1 }));
});

test('KT-4, KT-10: a player who is swapped in with no list or inspection is excused in the log', () => {
  const game = league(2);
  game.pair();
  game.run('add-seats', { names: ['Cy'] });
  game.run('swap-players', { round: 1, one: 'p2', other: 'p3' });
  expect(pairsOf(game)).toEqual(['p1 p3']);
  expect(game.log()).toContain('Cy may play without a submitted list or an inspection.');
});
