import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync, gzip, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { pagesOf, TABLES } from '../../src/store/archive/tables.ts';
import { addMember } from '../../src/store/members.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { withReader } from '../../src/store/reader.ts';
import { connectSqlite } from '../../src/store/sqlite.ts';
import { openStore } from '../../src/store/store.ts';
import { foundCampaign, Phone, signInOwner } from '../support/api.ts';
import { openChat } from '../support/chat.ts';
import { openClub, scratchFolder } from '../support/club.ts';
import { postgresTest, testOnBoth } from '../support/postgres.ts';
import {
  castOf,
  openSavedClub,
  rewritten,
  SAVED_AT,
  savedBytes,
  unpack,
} from '../support/saved-club.ts';

const HOUR = 3_600_000;
const silent = pino({ enabled: false });

const bonus = (reason) => ({ type: 'adjust-score', seat: 'p1', by: 1, reason });
const bonuses = async (phone, game) =>
  (await phone.log(game)).flatMap(({ text }) => text.match(/Bonus \d+/) ?? []);

const backUp = async (owner) => (await owner.post('/backups')).id;
const download = async (owner, id) => (await owner.send('GET', `/backups/${id}`)).bytes;
const occasions = async (owner) =>
  (await owner.get('/backups')).backups.map((each) => each.occasion);

/** In one order, whatever the database's, and without what the server notes of itself. */
const contentOf = (bytes) =>
  unpack(bytes)
    .rows.filter(([table, { name }]) => table !== 'club' || name === 'settings')
    .map(([table, row]) => JSON.stringify([table, Object.entries(row).sort()]))
    .sort();

test('every table is backed up by its whole key, after those that it refers to, or is listed as a cache', async () => {
  const { db } = await openStore({ data: scratchFolder() });
  const ask = async (query) => (await query.execute(db)).rows;
  const listed = Object.keys(TABLES);
  const tables = (await db.introspection.getTables()).map(({ name }) => name);
  expect(listed.toSorted()).toEqual(tables.sort());

  for (const [at, table] of listed.entries()) {
    const referred = await ask(sql`select "table" from pragma_foreign_key_list(${table})`);
    for (const other of referred) expect(listed.slice(0, at), table).toContain(other.table);
    const key = await ask(sql`select name from pragma_table_info(${table}) where pk order by pk`);
    if (TABLES[table] !== 'cache')
      expect(TABLES[table].key, table).toEqual(key.map(({ name }) => name));
  }
  await db.destroy();
});

postgresTest('a backup from SQLite restores into PostgreSQL, and back', async ({ databaseUrl }) => {
  const { olive } = await openSavedClub();
  const fromSqlite = await download(olive, await backUp(olive));
  async function through(place, bytes) {
    const club = await openClub({ ...place, now: () => SAVED_AT });
    const owner = await signInOwner(club);
    await owner.post('/restore', bytes);
    await owner.delete('/me/session');
    return download(olive.at(club), await backUp(olive.at(club)));
  }

  const fromPostgres = await through({ databaseUrl }, fromSqlite);
  expect(contentOf(fromPostgres)).toEqual(contentOf(fromSqlite));
  expect(contentOf(await through({}, fromPostgres))).toEqual(contentOf(fromSqlite));
  expect(contentOf(fromSqlite).length).toBeGreaterThan(100);
});

testOnBoth('a backup is of one instant, and holds nobody up meanwhile', async (place) => {
  const { greg, games } = await openSavedClub(place);
  const seen = await withReader(place, (reader) =>
    reader
      .transaction()
      .setIsolationLevel('repeatable read')
      .execute(async (still) => {
        const pages = [];
        for await (const page of pagesOf(still)) {
          if (pages.push(page) === 2) await greg.command(games.map, bonus('Bonus 1'));
        }
        return JSON.stringify(pages);
      }),
  );
  expect(seen).toContain('Ash Wastes');
  expect(seen).not.toContain('Bonus 1');
  expect(await bonuses(greg, games.map)).toEqual(['Bonus 1']);
});

testOnBoth('CLUB-36: a restore turns a running club back, and can be undone', async (place) => {
  const { olive, greg, ann, games } = await openSavedClub(place);
  await greg.command(games.map, bonus('Bonus 1'));
  const backup = await backUp(olive);
  await greg.command(games.map, bonus('Bonus 2'));
  const later = await foundCampaign(greg, { title: 'Later' });
  const tab = await ann.listen(games.map);
  const era = (await greg.send('GET', '/me')).headers['warclerk-era'];

  const { safety } = await olive.post(`/backups/${backup}/restore`);
  await tab.closed;
  expect((await greg.send('GET', `/games/${later}`)).status).toBe(404);
  const queued = { id: 'queued', action: bonus('Bonus 9'), era };
  const refused = await greg.send('POST', `/games/${games.map}/commands`, queued);
  expect([refused.status, refused.body.error.code]).toEqual([409, 'restored']);
  expect(refused.headers['warclerk-era']).not.toBe(era);
  await greg.command(games.map, bonus('Bonus 3'));
  expect(await bonuses(ann, games.map)).toEqual(['Bonus 1', 'Bonus 3']);

  await olive.post(`/backups/${safety}/restore`);
  expect(await bonuses(ann, games.map)).toEqual(['Bonus 1', 'Bonus 2']);
  expect((await greg.page(later)).view.title).toBe('Later');
});

async function restoreUnderLoad({ olive, games }, senders) {
  const backup = await backUp(olive);
  const acknowledged = [];
  let [sent, isOver] = [0, false];
  const load = [...senders, ...senders].map(async (greg) => {
    while (!isOver) {
      const reason = `Bonus ${++sent}`;
      await greg.command(games.map, bonus(reason));
      acknowledged.push(reason);
    }
  });
  await expect.poll(() => acknowledged.length).toBeGreaterThan(5);
  const [first] = acknowledged;
  const { safety } = await olive.post(`/backups/${backup}/restore`).finally(() => {
    isOver = true;
  });
  await Promise.all(load);

  const journalIn = async (id) =>
    unpack(await download(olive, id)).rows.flatMap(([table, row]) =>
      table === 'journal' && row.game === games.map ? row : [],
    );
  const [replaced, now] = [await journalIn(safety), await journalIn(await backUp(olive))];
  const kept = JSON.stringify([replaced, now]).match(/Bonus \d+/g);
  expect(kept.sort()).toEqual(acknowledged.sort());
  expect(now.map(({ sequence }) => sequence)).toEqual([...now.keys()]);
  const stand = JSON.stringify(now).match(/Bonus \d+/g) ?? [];
  expect(stand).not.toContain(first);
  for (const greg of senders) expect(await bonuses(greg, games.map)).toEqual(stand);
}

test('a command that races a restore is in the safety backup or in the club, once', async () => {
  const cast = await openSavedClub();
  await restoreUnderLoad(cast, [cast.greg, cast.greg]);
});

postgresTest('the same holds with two processes, and both forget', async ({ databaseUrl }) => {
  const cast = await openSavedClub({ databaseUrl });
  const other = await castOf(await openClub({ databaseUrl, now: () => SAVED_AT }));
  const tab = await other.ann.listen();
  await restoreUnderLoad(cast, [cast.greg, other.greg]);
  await tab.closed;
  const eraAt = async ({ ann }) => (await ann.send('GET', '/me')).headers['warclerk-era'];
  await expect.poll(() => eraAt(other)).toBe(await eraAt(cast));
});

test('a restore lets nobody back in who was shut out, and signs out no new phone', async () => {
  const { club, olive, ann, bob } = await openSavedClub();
  const invitation = await olive.post('/club/invitations');
  const backup = await backUp(olive);
  await olive.delete('/club/invitations');
  await olive.delete(`/members/${(await bob.member()).id}/sessions`);
  const newPhone = await new Phone(club).use(await ann.post('/me/link'));

  await olive.post(`/backups/${backup}/restore`);
  expect(await bob.member()).toBeNull();
  expect((await newPhone.member()).name).toBe('Ann');
  expect((await new Phone(club).tryLink(invitation, { name: 'Eve' })).status).toBe(422);
});

test("an owner who restores another club's backup owns it, at this club's address", async () => {
  const club = await openClub();
  const owner = await new Phone(club).use(club.ownerLink, 'Newcomer');
  const address = { reach: 'internet', publicUrl: 'https://new.example.org' };
  await owner.put('/club', { name: 'Empty', zone: 'UTC', ...address });

  await owner.post('/restore', savedBytes());
  expect(await owner.member()).toMatchObject({ name: 'Olive', role: 'owner' });
  expect((await owner.get('/club')).settings).toMatchObject({ name: 'Fen Gamers', ...address });

  const nobodys = rewritten(savedBytes(), (file) => {
    file.rows = [];
  });
  await owner.post('/restore', nobodys);
  expect(await owner.member()).toMatchObject({ role: 'owner' });
});

test("a restore keeps the club's own webhook, and a copy holds the backup's until a test", async () => {
  const { chatAddresses, discord, slack, posts } = await openChat();
  const { club, olive } = await openSavedClub({ chatAddresses });
  await olive.put('/club/webhook', { url: discord });
  const backup = await backUp(olive);
  await olive.put('/club/webhook', { url: slack });
  await olive.post(`/backups/${backup}/restore`);
  expect(await olive.get('/club/webhook')).toMatchObject({ url: slack, retryAt: 0 });
  await olive.delete('/club/webhook');
  await olive.post(`/backups/${backup}/restore`);
  expect(await olive.get('/club/webhook')).toBeNull();

  const file = await download(olive, backup);
  await club.stop();
  let now = SAVED_AT;
  const copy = await openClub({ chatAddresses, now: () => now });
  const owner = await signInOwner(copy);
  await owner.post('/restore', file);
  posts.length = 0;
  await copy.postNotice();
  expect([posts, (await owner.get('/me')).notPosting]).toEqual([[], true]);
  await owner.post('/club/webhook/test');
  now += 1000;
  await copy.postNotice();
  expect([posts.length > 1, (await owner.get('/me')).notPosting]).toEqual([true, undefined]);
});

test('a file that is newer, damaged, cut short or of another kind is refused by its cause, and touches nothing', async () => {
  const { club, olive, greg, games } = await openSavedClub();
  await greg.command(games.map, bonus('Bonus 1'));
  const sound = savedBytes();
  const text = `${gunzipSync(sound)}`;
  const rowOf = ({ rows }, table) => rows.find(([name]) => name === table)[1];
  const changed = (change) => rewritten(sound, change);
  const files = [
    [Buffer.alloc(0), 'not a Warclerk backup'],
    [Buffer.from('Minutes of the last meeting'), 'not a Warclerk backup'],
    [gzipSync('{"name":"An army"}\n'), 'not a Warclerk backup'],
    [(await greg.send('GET', `/games/${games.map}/export`)).bytes, 'one event, not a backup'],
    [sound.subarray(0, sound.length / 2), 'cut short'],
    [sound.subarray(0, -4), 'cut short'],
    [gzipSync(text.replace(/.*\n$/, '')), 'cut short'],
    [Buffer.from(sound).fill(0, sound.length - 8, sound.length - 4), 'does not unpack'],
    [Buffer.from(sound).fill(7, 5000, 5004), 'damaged'],
    [gzipSync(text.replace(/\["shelf".*\n/, '')), 'it should have'],
    [changed(({ header }) => header.version++), 'newer Warclerk'],
    [changed(({ header }) => header.migrations.push('999-to-come')), 'newer Warclerk'],
    [changed(({ header }) => header.migrations.unshift('000-draft')), 'unknown migration'],
    [changed((file) => rowOf(file, 'games').version++), 'newer Warclerk'],
    [changed((file) => Object.assign(rowOf(file, 'journal'), { at: 'noon' })), 'wrong columns'],
    [changed((file) => Object.assign(rowOf(file, 'journal'), { game: 'x' })), 'do not agree'],
    [changed(({ rows }) => rows.push(['kysely_migration', {}])), 'does not have'],
    [changed(({ rows }) => rows.push(['club', { name: Array(500).fill(0) }])), '200 values'],
    [await promisify(gzip)(Buffer.alloc(60e6, ' ')), 'more than 200 times its size'],
  ];

  for (const [bytes, cause] of files) {
    const { status, body } = await olive.send('POST', '/restore', bytes);
    expect([status < 500, body.error?.message]).toEqual([true, expect.stringContaining(cause)]);
  }
  expect(await bonuses(greg, games.map)).toEqual(['Bonus 1']);
  expect(readdirSync(join(club.data, 'backups'))).toEqual([]);
});

test('a restore that fails half-way, or cannot make its safety backup, changes nothing', async () => {
  const { club, olive, greg, games } = await openSavedClub({ log: silent });
  await greg.command(games.map, bonus('Bonus 1'));
  const db = connectSqlite(join(club.data, 'warclerk.db'));
  const tamper = (text) => sql.raw(text).execute(db);

  await tamper(`create trigger full before insert on lists begin select raise(abort, 'no'); end`);
  expect((await olive.send('POST', '/restore', savedBytes())).status).toBe(500);
  await tamper('drop trigger full');
  await tamper(`insert into kysely_migration values ('999-to-come', '2030-01-01')`);
  const { body } = await olive.send('POST', '/restore', savedBytes());
  expect(body.error.message).toContain('cannot be backed up as it stands');
  await db.destroy();
  expect(await bonuses(greg, games.map)).toEqual(['Bonus 1']);
});

test('an older club is backed up before it is migrated, and that backup is migrated in its turn', async () => {
  const data = scratchFolder();
  const { db: old } = await openStore({ data });
  const released = Object.keys(MIGRATIONS);
  await addMember(old, { id: 'elder', name: 'Elder', role: 'owner' }, Date.now());
  await old.destroy();
  MIGRATIONS['999-to-come'] = {
    up: (db) => sql`update members set name = name || '!'`.execute(db),
  };
  onTestFinished(() => delete MIGRATIONS['999-to-come']);

  writeFileSync(join(data, 'backups'), 'in the way');
  await expect(openClub({ data })).rejects.toThrow('so it was not updated');
  rmSync(join(data, 'backups'));
  const owner = await signInOwner(await openClub({ data }));
  const [{ id, occasion }] = (await owner.get('/backups')).backups;
  expect(occasion).toBe('before-update');
  expect(unpack(await download(owner, id)).header.migrations).toEqual(released);

  await foundCampaign(owner);
  await owner.post(`/backups/${id}/restore`);
  expect([(await owner.member()).name, await owner.get('/games')]).toEqual(['Elder!', []]);
});

test('a backup is made each day, the last 14 are kept, and a failure is shown until one succeeds', async () => {
  let now = SAVED_AT;
  const club = await openClub({ now: () => now, log: silent });
  const olive = await signInOwner(club);
  async function after(hours) {
    // A round that the timer began may have looked at the clock already.
    await club.seeToBackups();
    now += hours * HOUR;
    await club.seeToBackups();
    return olive.get('/backups');
  }
  expect((await after(0.5)).backups).toEqual([]);

  const folder = join(club.data, 'backups');
  writeFileSync(folder, 'in the way');
  expect((await after(1)).failure).toEqual({ at: now, cause: expect.stringContaining('EEXIST') });
  expect((await olive.get('/me')).backupFailed).toBe(true);
  rmSync(folder);
  mkdirSync(folder);
  writeFileSync(join(folder, 'my-own.warclerk'), '');
  expect((await after(0.5)).backups).toEqual([]);
  expect(await after(0.5)).toEqual({ backups: [expect.anything()], kept: expect.anything() });
  expect((await after(23)).backups).toHaveLength(1);

  await backUp(olive);
  for (let day = 0; day < 15; day++) await after(24);
  expect(await occasions(olive)).toEqual([...Array(14).fill('daily'), 'manual']);
  expect((await olive.get('/backups')).backups[0].madeAt).toBe(now);
  expect(readdirSync(folder)).toHaveLength(16);
});

postgresTest('two processes make one daily backup between them', async ({ databaseUrl }) => {
  let now = SAVED_AT;
  const place = { data: scratchFolder(), databaseUrl, now: () => now };
  const clubs = [await openClub(place), await openClub(place)];
  const olive = await signInOwner(clubs[0]);
  now += 2 * HOUR;
  for (const _ of [1, 2]) await Promise.all(clubs.map((club) => club.seeToBackups()));
  expect(await occasions(olive)).toEqual(['daily']);
});

test('only the owner reaches a backup', async () => {
  const { olive, greg } = await openSavedClub();
  const path = `/backups/${await backUp(olive)}`;
  expect((await greg.send('GET', path)).status).toBe(403);
  expect((await greg.send('POST', `${path}/restore`)).status).toBe(403);
  expect((await olive.send('GET', '/backups/..%2Fwarclerk')).status).toBe(404);
});
