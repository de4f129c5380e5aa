import { expect, test } from 'vitest';
import { Phone, signInOwner } from '../support/api.ts';
import { openClub } from '../support/club.ts';
import { testOnBoth } from '../support/postgres.ts';
import { openSavedClub, rewritten, SAVED_AT, savedBytes, unpack } from '../support/saved-club.ts';
import { fuzzFiles } from '../support/spoiled-files.ts';

const DAY = 24 * 3_600_000;

const exported = async (phone, game) => (await phone.send('GET', `/games/${game}/export`)).bytes;
const imported = async (phone, bytes) => (await phone.post('/imports', bytes)).id;
const journalOf = ({ rows }) => rows.flatMap(([table, row]) => (table === 'journal' ? row : []));

async function anotherClub(place) {
  const club = await openClub({ ...place, now: () => SAVED_AT + 7 * DAY });
  const zoe = await new Phone(club).use(club.ownerLink, 'Zoe');
  const seat = async (game, id, name) =>
    new Phone(club).use(await zoe.link(game, 'seat', id), name);
  return { club, zoe, seat };
}

/** Adds a command with these events to the end of the file's first game. */
const withEvents = (bytes, ...events) =>
  rewritten(bytes, (file) => {
    const [game] = file.header.games;
    const entries = JSON.stringify(
      events.map((event) => ({ event, audience: 'everyone', turn: 1 })),
    );
    const last = journalOf(file)[game.length - 1];
    file.rows.splice(game.length++, 0, ['journal', { ...last, entries }]);
  });

testOnBoth(
  'CLUB-35: a campaign moves with its picture, list and sealed order, and plays on',
  async (place) => {
    const { greg, games } = await openSavedClub();
    const { zoe, seat } = await anotherClub(place);
    const game = await imported(zoe, await exported(greg, games.map));

    const { view, deadline } = await zoe.page(game);
    expect(Object.values(view.organisers)).toEqual([{ name: 'Zoe', blind: false }]);
    expect(Object.values(view.seats)).toMatchObject([
      { name: 'Ann', person: null },
      { name: 'Bob', person: null },
    ]);
    expect([view.title, view.clock.pausedAt, deadline]).toEqual(['Ash Wastes', SAVED_AT, null]);
    const pictureOf = async (phone, id) =>
      (await phone.send('GET', `/games/${id}/pictures/${(await phone.page(id)).view.picture}`))
        .bytes;
    expect(await pictureOf(zoe, game)).toEqual(await pictureOf(greg, games.map));
    const list = `lists/${view.seats.p1.list}`;
    expect(await zoe.get(`/games/${game}/${list}`)).toEqual(
      await greg.get(`/games/${games.map}/${list}`),
    );

    await zoe.command(game, { type: 'resume' });
    const bob = await seat(game, 'p2', 'Bob');
    expect((await bob.page(game)).view.orders.p1).toBeUndefined();
    expect((await bob.page(game)).deadline.at).toBe(Date.parse('2027-01-13T20:00Z'));
    await bob.answer(game, 'order', { type: 'pin', sector: 'B1' });
    expect(Object.keys((await bob.page(game)).view.battles)).toHaveLength(1);
  },
);

test('CLUB-35: every kind of game arrives at the prompt where it stood, with only its importer in it', async () => {
  const { greg, games } = await openSavedClub();
  const { zoe } = await anotherClub();
  for (const game of [games.star, games.heroic]) {
    const [before, after] = [
      await greg.page(game),
      await zoe.page(await imported(zoe, await exported(greg, game))),
    ];
    expect(after.prompts.map(({ id }) => id)).toEqual(before.prompts.map(({ id }) => id));
    expect(after.viewer.seesSecrets).toBe(true);
    const people = Object.values(after.view.seats).flatMap(({ person }) => person ?? []);
    expect(people).toEqual(game === games.star ? [] : Array(2).fill((await zoe.member()).id));
  }
});

test("CLUB-35: a league's copy in its own club has its own table, and leaves the original alone", async () => {
  const { club, olive, greg, ann, games } = await openSavedClub();
  const file = await exported(greg, games.league);
  const [original, anns] = [await greg.page(games.league), await ann.get('/games')];
  const copy = await imported(olive, file);
  expect(await greg.post('/imports', file)).toEqual({ id: copy, already: true });

  const { view } = await olive.page(copy);
  const table = view.battles['r1-1'].table.game;
  expect([view.title, table === games.pairing]).toEqual(['Sundays (copy)', false]);
  expect((await ann.get('/games')).filter(({ mine }) => mine)).toEqual(anns);
  expect((await ann.page(table)).viewer.seats).toEqual([]);

  await ann.use(await olive.link(table, 'seat', 'p1'));
  await ann.command(table, { type: 'concede', seat: 'p1' });
  await club.passDeadlines();
  expect((await olive.page(copy)).view.battles['r1-1'].status).toBe('settled');
  expect(await greg.page(games.league)).toEqual(original);
});

test("CLUB-35: a player's or a blind organiser's export is the same bytes whatever the secrets", async () => {
  async function exportsWith(sector, text) {
    const { olive, greg, ann, bob, games } = await openSavedClub();
    await ann.answer(games.map, 'order', { type: 'pin', sector });
    await ann.answer(games.star, 'orders', { orders: [{ type: 'message', to: 'p2', text }] });
    if (sector === 'A2') await greg.command(games.heroic, { type: 'whisper', to: 'p1', text });
    const all = (phone) =>
      Promise.all([games.map, games.star, games.heroic].map((game) => exported(phone, game)));
    return { privy: [await all(ann), await all(greg)], others: [await all(bob), await all(olive)] };
  }
  const [one, other] = [await exportsWith('A2', 'Swordfish'), await exportsWith('B1', 'Marlin')];

  expect(one.others).toEqual(other.others);
  for (const [at, bytes] of one.privy.flat().entries()) {
    expect(bytes).not.toEqual(other.privy.flat()[at]);
  }
  const { header, rows } = unpack(one.others[0][0]);
  expect(header).toEqual({ format: 'warclerk-record', version: 1 });
  expect([...new Set(rows.map(([table]) => table))]).toEqual(['games', 'log', 'lists', 'pictures']);
});

test('CLUB-35: a battle without secrets is exported whole by its players, and by nobody else', async () => {
  const { greg, ann, games } = await openSavedClub();
  expect(unpack(await exported(greg, games.companion)).header.format).toBe('warclerk-record');

  const { zoe } = await anotherClub();
  const game = await imported(zoe, await exported(ann, games.companion));
  expect((await zoe.page(game)).view.units).toEqual((await ann.page(games.companion)).view.units);
});

test('a file that is not a sound event is refused by its cause, and leaves nothing behind', async () => {
  const { greg, ann, games } = await openSavedClub();
  const [map, league] = [await exported(greg, games.map), await exported(greg, games.league)];
  const owner = await signInOwner(await openClub());
  const lastCommand = (change) => rewritten(league, (file) => change(journalOf(file).at(-1)));
  const files = [
    [savedBytes(), "whole club's backup"],
    [await exported(ann, games.map), "one person's record"],
    [map.subarray(0, -20), 'cut short'],
    [rewritten(league, ({ header }) => header.games[1].version++), 'newer Warclerk'],
    [rewritten(map, ({ rows }) => rows.pop()), 'a row of pictures is missing'],
    [rewritten(map, ({ rows }) => rows.push(rows[0])), 'none of its games'],
    [rewritten(map, ({ header }) => header.games.push(header.games[0])), 'something twice'],
    [
      rewritten(map, ({ rows }) => Object.assign(rows.at(-1)[1].bytes, { base64: btoa('<svg/>') })),
      'a picture cannot be read',
    ],
    [lastCommand((row) => Object.assign(row, { entries: '[{' })), 'commands cannot be read'],
    [
      lastCommand((row) => Object.assign(row, { frames: `${'['.repeat(99)}${']'.repeat(99)}` })),
      'nested',
    ],
    [withEvents(map, { type: 'seat-renamed', seat: 'p9' }), 'cannot be played'],
    [withEvents(map, { type: 'retitled', title: { not: 'text' } }), 'cannot be played'],
    [withEvents(map, { type: 'away-set', seat: '__proto__', away: true }), 'cannot be played'],
  ];

  for (const [bytes, cause] of files) {
    const { status, body } = await owner.send('POST', '/imports', bytes);
    expect([status < 500, body.error?.message]).toEqual([true, expect.stringContaining(cause)]);
  }
  expect({}.away).toBeUndefined();
  expect(await owner.get('/games')).toEqual([]);
});

test("an imported event cannot claim one of the club's own games as its table", async () => {
  const { olive, greg, games } = await openSavedClub();
  const claim = { type: 'table-opened', battle: 'r1-1', game: games.heroic, real: false };
  const copy = await imported(olive, withEvents(await exported(greg, games.league), claim));

  expect((await olive.page(copy)).view.battles['r1-1'].table.game).not.toBe(games.heroic);
  expect(JSON.stringify(unpack(await exported(olive, copy)))).not.toContain('ferryman');
});

test('a file with any one part spoiled is refused or taken, and is never a fault', async () => {
  expect(await fuzzFiles(1, 60)).toBeGreaterThan(15);
});
