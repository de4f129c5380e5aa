import { expect, test } from 'vitest';
import { league } from '../../test/support/league.ts';

/** Two players, whose game is open on a table. */
function onATable(real = true) {
  const club = league(2);
  club.pair();
  const { id: battle, sides } = club.games[0];
  const host = (type, args) => club.run(type, { battle, ...args }, { byHost: true });
  host('open-table', { game: 'table', real });
  const report = (winner, more) => ({
    winner,
    score: {},
    units: {},
    because: 'by a rout',
    rule: 'KT-7',
    refereed: !real,
    ...more,
  });
  const strays = () => club.rehearsal.match.openPrompts().filter(({ kind }) => kind === 'stray');
  return {
    ...{ club, sides, host, strays },
    game: () => club.state.battles[battle],
    tell: (winner, from = 'table', more = {}) =>
      host('table-report', { from, report: report(winner, more) }),
    rule: (accept) => club.run('answer', { prompt: strays()[0].id, answer: { accept } }),
  };
}

test('CLUB-20: the virtual table’s result is settled at once, and only once', () => {
  const { club, game, tell } = onATable(false);
  expect(club.log().at(-1)).toMatch(/is opened on the virtual table\.$/);
  tell('p2', 'table', { score: { p2: 900 } });
  expect(game()).toMatchObject({
    status: 'settled',
    result: { winner: 'p2', score: { p1: 0, p2: 200 } },
  });
  expect(tell('p2', 'table', { score: { p2: 900 } })).toEqual([]);
});

test('CLUB-20, CLUB-21: the companion’s result is a report, which it may replace while unconfirmed', () => {
  const { club, game, tell, sides } = onATable();
  expect(club.log().at(-1)).toMatch(/is opened in the companion\.$/);
  tell(sides[1]);
  expect(game()).toMatchObject({ status: 'reported', reported: { by: sides[1] } });
  tell(null);
  expect(game().reported).toMatchObject({ by: sides[0], judgement: { winner: null } });
  expect(game().stray).toBeUndefined();
});

test.each([
  [true, 'p2', 'taken'],
  [false, 'p1', 'set aside'],
])(
  'CLUB-21: another result changes nothing until an organiser rules: %s',
  (accept, winner, word) => {
    const { club, game, tell, rule, strays } = onATable();
    club.decide(game(), 'p1');
    tell('p2');
    expect([game().result.winner, strays().length]).toEqual(['p1', 1]);
    rule(accept);
    expect([game().result.winner, strays().length]).toEqual([winner, 0]);
    expect(club.log().join('\n')).toMatch(`is ${word}.`);
    expect(tell('p2')).toEqual([]);
  },
);

test('CLUB-21: a result that agrees with the ruling is no news', () => {
  const { club, game, tell } = onATable();
  club.decide(game(), 'p1', { p1: 0 });
  expect(tell('p1')).toEqual([]);
});

test('CLUB-21: a table does not overrule a player’s report, nor speak for another table', () => {
  const reported = onATable();
  reported.club.answer('p1', 'result', { winner: 'p1' });
  reported.tell('p2');
  expect(reported.game().reported.judgement.winner).toBe('p1');

  const { game, tell, rule, strays } = onATable();
  tell('p2', 'elsewhere');
  const [first] = strays();
  expect([game().status, tell('p2', 'elsewhere')]).toEqual(['unfought', []]);
  tell('p1', 'elsewhere');
  expect(strays()[0].id).not.toBe(first.id);
  rule(true);
  expect(game()).toMatchObject({ status: 'settled', result: { winner: 'p1' } });
});

test('CLUB-26, CLUB-27: the log says when bots fight, and who is lent a force', () => {
  const { club, host, game } = onATable();
  host('open-table', { game: 'bots', real: false, byBots: true, borrowers: ['p1'] });
  expect(club.log().at(-1)).toMatch(/is fought by bots\. A sample force is lent to Player 1\.$/);
  expect(game().table).toEqual({ game: 'bots', real: false, byBots: true, borrowers: ['p1'] });
});

test.each([
  [{ real: true }, 'CLUB-20'],
  [{ real: false, byBots: true }, 'CLUB-27'],
])('the opening of a table %o is logged under %s', (how, rule) => {
  const { club, host } = onATable();
  const [{ event }] = host('open-table', { game: 'another', ...how });
  expect(club.rehearsal.match.game.narrate(club.state, event).rule).toBe(rule);
});
