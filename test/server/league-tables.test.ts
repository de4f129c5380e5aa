import { join } from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { momentOf } from '../../src/battle/companion/going-on.ts';
import { invite } from '../support/api.ts';
import { openClub } from '../support/club.ts';
import { leagueUnderWay } from '../support/league-club.ts';

const PAIRING = 'r1-1';

/** Ann and Bob's game, with the ways to open it and to see how the league has it. */
async function pairing(names = ['Ann', 'Bob'], options = {}) {
  const { club, olive, game, players } = await leagueUnderWay(names, options);
  const path = `/games/${game}/battles/${PAIRING}/table`;
  return {
    ...{ club, olive, game, path, ann: players[0], bob: players[1] },
    open: async (phone, real, instead) => (await phone.post(path, { real, instead })).id,
    async fixture() {
      await club.passDeadlines();
      return (await olive.page(game)).view.battles[PAIRING];
    },
  };
}

/** Takes whatever is usual at a real table, and ends each turn, until `isThere`. */
async function playOn(phone, table, isThere) {
  for (let steps = 0; steps < 60; steps++) {
    const { view, prompts } = await phone.page(table);
    if (view.result || isThere(view)) return view;
    await phone.command(
      table,
      view.choice
        ? { type: 'answer', prompt: prompts[0].id, answer: view.choice.usual }
        : { type: 'go-on', from: momentOf(view), endTurn: true },
    );
  }
  throw new Error('It never got there');
}

async function concede(phone, table, name) {
  const { seats } = (await phone.page(table)).view;
  const seat = seats.find((each) => each.name === name).id;
  await phone.command(table, { type: 'concede', seat });
}

const begin = (phone, table) => playOn(phone, table, ({ turn }) => turn === 1);

test('CLUB-20: a pairing opens once, filled in, and a refereed result is settled by itself', async () => {
  const { ann, bob, open, fixture } = await pairing();
  const [first, again] = await Promise.all([open(ann, true), open(bob, false)]);
  expect(again).toBe(first);
  const table = await open(bob, false, first);
  expect((await ann.send('GET', `/games/${first}`)).status).toBe(404);

  const { view, viewer } = await ann.page(table);
  expect(view).toMatchObject({ mission: 'kill-team', table: { real: false, width: 48 } });
  expect(view.seats.map(({ name }) => name).sort()).toEqual(['Ann', 'Bob']);
  expect(view.seats.find(({ id }) => viewer.seats.includes(id)).name).toBe('Ann');
  expect(view.units.flatMap(({ bought }) => bought?.specialists ?? [])).toHaveLength(6);
  const another = { type: 'enter-list', seat: viewer.seats[0], sample: { army: 'x', points: 200 } };
  expect((await ann.tryCommand(table, another)).body.error.code).toBe('briefed');

  for (const phone of [ann, bob]) await phone.answer(table, 'ready', {});
  await expect(open(ann, true, table)).rejects.toThrow('That game has begun.');
  await concede(ann, table, 'Ann');
  expect(await fixture()).toMatchObject({
    status: 'settled',
    result: { winner: 'p2', because: 'by concession' },
  });
});

test('CLUB-20: only its players and organisers open a game, and only the host reports one', async () => {
  const { olive, game, ann, path, open } = await pairing(['Ann'], { onPaper: ['Bob'] });

  const [cy] = await invite(olive, game, ['Cy']);
  expect((await cy.send('POST', path, { real: true })).status).toBe(403);

  const table = await open(olive, true);
  expect((await olive.page(table)).viewer.seats).toHaveLength(2);
  expect((await olive.tryCommand(game, { type: 'table-report' })).status).toBe(403);
  expect((await ann.tryCommand(table, { type: 'call-time', up: true })).status).toBe(403);
});

test("KT-8, CLUB-20: the companion's result comes with points destroyed, for the loser to confirm", async () => {
  const { ann, bob, game, open, fixture } = await pairing();
  const table = await open(ann, true);
  const { units, seats } = await begin(ann, table);
  const bobs = seats.find(({ name }) => name === 'Bob').side;
  const slain = units.find(({ side }) => side === bobs);
  await ann.command(table, { type: 'lost', unit: slain.id });
  await concede(ann, table, 'Ann');
  expect((await fixture()).reported.judgement.winner).toBe('p2');

  // CLUB-21: it was the wrong button.
  await ann.command(table, { type: 'undo' });
  await concede(ann, table, 'Bob');
  expect((await fixture()).status).toBe('reported');
  await bob.answer(game, 'confirmation', { confirm: true });
  expect(slain.points).toBeGreaterThan(0);
  expect((await fixture()).result).toMatchObject({
    winner: 'p1',
    score: { p1: slain.points, p2: 0 },
  });
});

test('KT-5: at time the game turn is finished, and a game that nobody has won is a draw', async () => {
  let now = Date.parse('2027-01-03T13:00Z');
  const { ann, olive, game, open, fixture } = await pairing(undefined, { now: () => now });
  const table = await open(ann, true);
  await olive.command(game, { type: 'set-clock', round: 1, to: 'start' });
  now += 3_599_000;
  await fixture();
  await playOn(ann, table, ({ turn }) => turn === 2);

  // Five more minutes take the call back.
  now += 1000;
  await fixture();
  await olive.command(game, { type: 'set-clock', round: 1, to: 5 });
  await fixture();
  const { result, order } = await playOn(ann, table, ({ turn }) => turn === 3);
  expect(result).toBeNull();

  now += 300_000;
  await fixture();
  const second = await playOn(ann, table, ({ active }) => active === order[1]);
  expect(second).toMatchObject({ turn: 3, result: null });
  expect(await playOn(ann, table, () => false)).toMatchObject({
    turn: 3,
    result: { winner: null, rule: 'KT-5' },
  });
  expect((await fixture()).reported.judgement).toMatchObject({ winner: null, because: 'at time' });
});

test.each([
  [true, 'p1'],
  [false, null],
])(
  'CLUB-21: a result for a game that was defaulted waits for the organiser (taken: %s)',
  async (accept, winner) => {
    const { ann, olive, game, open, fixture } = await pairing();
    const table = await open(ann, true);
    await begin(ann, table);
    await olive.command(game, { type: 'end-round', round: 1 });
    await concede(ann, table, 'Bob');
    expect(await fixture()).toMatchObject({ result: { winner: null }, stray: { winner: 'p1' } });

    const { id } = (await olive.page(game)).prompts.find(({ kind }) => kind === 'stray');
    await olive.command(game, { type: 'answer', prompt: id, answer: { accept } });
    const { result, stray } = await fixture();
    expect([result.winner, stray]).toEqual([winner, undefined]);
  },
);

/** Each leaves the database as a crash at that moment would have. */
const CRASHES = {
  'before the report arrives': (game) =>
    `delete from journal where game = '${game}' and command like 'letter:%'`,
  'before it is marked as sent': () => 'select 1',
};

test.each(Object.entries(CRASHES))(
  'a report is delivered once after a crash %s',
  async (_when, lose) => {
    const { club, ann, game, open, fixture } = await pairing();
    const table = await open(ann, true);
    await begin(ann, table);
    await concede(ann, table, 'Bob');
    await fixture();
    await club.stop();
    const db = new Database(join(club.data, 'warclerk.db'));
    db.exec(`${lose(game)}; update games set letters_due = 1 where id = '${table}'`);
    db.close();

    const log = await ann.at(await openClub({ data: club.data })).log(game);
    expect(log.filter(({ text }) => text.startsWith('The table'))).toHaveLength(1);
  },
);
