import { sql } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import { createGame, deleteGame, loadMoments } from '../../src/store/journal.ts';
import { gamesDue } from '../../src/store/listings.ts';
import { addMember, findMember } from '../../src/store/members.ts';
import { addPicture, findPicture } from '../../src/store/pictures.ts';
import { searchShelf, shelve } from '../../src/store/shelf.ts';
import { openStore } from '../../src/store/store.ts';
import { postgresTest, queryPostgres, testOnBoth } from '../support/postgres.ts';

const FAR_OFF = Date.parse('2100-01-01');

async function open(options) {
  const store = await openStore(options);
  onTestFinished(() => store.db.destroy());
  return store;
}

function found(db, entries = []) {
  const index = { title: 'Ash', stage: '', version: 1, people: [], dueAt: FAR_OFF };
  const flags = { finished: false, demo: false, solo: false, botsDue: false, lettersDue: false };
  const commit = { command: 'found', at: FAR_OFF, entries, frames: [] };
  return createGame(db, 'ash', 'map-campaign', [commit], { ...index, ...flags });
}

testOnBoth('times, bytes and odd characters come back as they went in', async (options) => {
  const { db } = await open(options);
  const entries = [{ event: { note: 'a\0b \ud800 🎲' } }];
  await found(db, entries);
  expect(await loadMoments(db, 'ash')).toEqual([{ at: FAR_OFF, entries }]);
  expect([await gamesDue(db, FAR_OFF - 1), await gamesDue(db, FAR_OFF)]).toEqual([[], ['ash']]);

  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const picture = await addPicture(db, 'ash', { type: 'image/png', bytes });
  expect(new Uint8Array((await findPicture(db, 'ash', picture)).bytes)).toEqual(bytes);
  await deleteGame(db, 'ash', 1);
  expect(await findPicture(db, 'ash', picture)).toBeUndefined();

  await addMember(db, { id: 'ann', name: 'A\0nn 🎲', role: 'member' }, FAR_OFF);
  expect((await findMember(db, 'ann')).name).toBe('A\uFFFDnn 🎲');
  expect(await findMember(db, 'ann\0')).toBeUndefined();
});

testOnBoth('the shelf is searched in any case, and takes no wildcard', async (options) => {
  const { db } = await open(options);
  await addMember(db, { id: 'ann', name: 'Ann', role: 'member' }, 0);
  for (const name of ['Warden', 'ÉLITE Guard', 'guard 2']) await shelve(db, 'ann', { name });
  const search = async (text) => (await searchShelf(db, text, 9)).map(({ model }) => model.name);
  expect(await search('GUARD')).toEqual(['ÉLITE Guard', 'guard 2']);
  expect(await search('w_rden')).toEqual([]);
});

testOnBoth('a database from a later version is refused', async (options) => {
  const { db } = await openStore(options);
  await sql`insert into kysely_migration values ('999-to-come', '2030-01-01')`.execute(db);
  await db.destroy();
  await expect(openStore(options)).rejects.toThrow('written by a newer Warclerk');
});

testOnBoth('a database whose migrations are not ours is not called newer', async (options) => {
  const { db } = await openStore(options);
  await sql`update kysely_migration set name = '001-widgets'`.execute(db);
  await db.destroy();
  await expect(openStore(options)).rejects.toThrow(/not written by any release.*"001-widgets"/);
});

testOnBoth('work of one name is done alone, or in turn', async (options) => {
  const { peers } = await open(options);
  const other = options.databaseUrl ? (await open(options)).peers : peers;
  const nothing = async () => {};
  const done = await peers.alone('bots', async () => {
    expect(await peers.alone('bots', nothing)).toBe(false);
    expect(await other.alone('bots', nothing)).toBe(false);
    expect(await other.alone('lab', nothing)).toBe(true);
  });
  expect(done).toBe(true);
  await expect(other.alone('bots', () => Promise.reject(new Error('Oh')))).rejects.toThrow('Oh');
  expect(await peers.alone('bots', nothing)).toBe(true);

  let count = 0;
  const addOne = async () => {
    const seen = count;
    await other.alone('pause', nothing);
    count = seen + 1;
  };
  await Promise.all([peers, other, peers, other].map((each) => each.inTurn('count', addOne)));
  expect(count).toBe(4);
});

postgresTest('processes that start together migrate once', async ({ databaseUrl }) => {
  const stores = await Promise.all([1, 2, 3, 4].map(() => open({ databaseUrl })));
  await found(stores[0].db);
  expect(await gamesDue(stores[3].db, FAR_OFF)).toEqual(['ash']);
});

postgresTest('a claim ends with the connection that made it', async ({ databaseUrl }) => {
  const [dying, other] = [await open({ databaseUrl }), await open({ databaseUrl })];
  await dying.peers.alone('bots', async () => {
    await queryPostgres(
      databaseUrl,
      `select pg_terminate_backend(pid, 10000) from pg_locks where locktype = 'advisory'`,
    );
    expect(await other.peers.alone('bots', async () => {})).toBe(true);
  });
});

postgresTest(
  'an unusable database is refused by cause, without its password',
  async ({ cluster }) => {
    const refusalOf = (databaseUrl) => openStore({ databaseUrl }).catch(({ message }) => message);
    const latin = await cluster.freshDatabase(`encoding 'LATIN1' template template0`);
    expect(await refusalOf(latin)).toContain('its encoding is LATIN1, and must be UTF8');
    const missing = latin.replace('warclerk@', 'warclerk:hunter2@').replace('club_', 'pub_');
    expect(await refusalOf(missing)).toMatch(/^Cannot use .*: database "pub_\w+" does not exist$/);
    expect(await refusalOf('club.db')).toContain('must look like postgresql://');
    await cluster.stop();
    expect(await refusalOf(missing)).toMatch(/^Cannot use .*: connect E(?!.*hunter2)/);
  },
);
