import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { toSave, verdictOf } from '../../src/games/saved-list.ts';
import { MAX_DATA_FILES } from '../../src/server/routes/data-files.ts';
import { MAX_LISTS } from '../../src/server/routes/lists.ts';
import { MAX_SHELVED } from '../../src/server/routes/shelf.ts';
import { foundCampaign, invite, Phone, signInOwner } from '../support/api.ts';
import { bytesOf, catalogueXml, unit as entry } from '../support/catalogues.ts';
import { listOf, models, unit } from '../support/check-lists.ts';
import { openClub } from '../support/club.ts';

/** SF-4 allows a unit 120 points. */
const patrol = (points = 100, name = 'Patrol') => ({
  ...toSave(listOf([unit('Troops', { points }), unit('Troops', { name: 'Scouts' })], { name })),
  rules: 'strike-force',
});

async function evening() {
  const club = await openClub();
  const owner = await signInOwner(club);
  const link = await owner.post('/club/invitations');
  const [ann, bob, organiser] = [new Phone(club), new Phone(club), new Phone(club)];
  await ann.use(link, 'Ann');
  await bob.use(link, 'Bob');
  await organiser.use(link, 'Ora');
  await owner.put(`/members/${(await organiser.member()).id}`, { role: 'organiser' });
  return { club, owner, organiser, ann, bob, stranger: new Phone(club) };
}

async function add(phone, saved = patrol()) {
  const path = `/lists/${(await phone.post('/lists', saved)).id}`;
  return { path, revision: (await phone.get(path)).revision };
}

async function share(phone, path) {
  return `/shared-lists/${(await phone.post(`${path}/link`)).url.split('/').at(-1)}`;
}

const status = async (phone, ...call) => (await phone.send(...call)).status;

describe('the library', () => {
  test("is its member's alone, and outlasts a restart", async () => {
    const { club, owner, organiser, ann, bob, stranger } = await evening();
    const { path, revision } = await add(ann);
    const before = await ann.get(path);
    const calls = [
      ['GET', path],
      ['PUT', path, { revision: 'next', replaces: [revision], saved: patrol(1) }],
      ['POST', `${path}/link`],
      ['DELETE', `${path}/link`],
      ['DELETE', path],
    ];
    for (const call of calls) {
      for (const other of [bob, organiser, owner]) expect(await status(other, ...call)).toBe(404);
    }
    for (const call of [...calls, ['GET', '/lists'], ['POST', '/lists', patrol()]]) {
      expect(await status(stranger, ...call)).toBe(401);
    }
    expect(await owner.get('/lists')).toEqual([]);

    await club.stop();
    const again = ann.at(await openClub({ data: club.data }));
    expect(await again.get(path)).toEqual(before);
    expect(await again.get('/lists')).toMatchObject([{ name: 'Patrol', points: 110 }]);
  });

  test('takes one of two edits made from the same revision, and a retry of that one', async () => {
    const { ann } = await evening();
    const { path, revision } = await add(ann);
    const edits = ['phone', 'laptop'].map((name) => ({
      revision: name,
      replaces: [revision],
      saved: patrol(100, name),
    }));
    const statuses = await Promise.all(edits.map((edit) => status(ann, 'PUT', path, edit)));

    expect(statuses.toSorted()).toEqual([204, 409]);
    const winner = edits[statuses.indexOf(204)];
    expect(await status(ann, 'PUT', path, winner)).toBe(204);
    expect((await ann.get(path)).saved).toEqual(winner.saved);
  });

  test.each([
    [
      'a unit that is part of itself',
      { list: listOf([unit('Troops', { partOf: { unit: 'u0', as: 'squad' } })]) },
      400,
      'part of itself',
    ],
    ['an unknown rule set', { rules: 'chess' }, 400, 'rules'],
    ['a later version', { version: 2 }, 400, 'version'],
    [
      'more than 1 MB',
      { list: listOf(Array(300).fill(unit('Troops', { notes: 'x'.repeat(4000) }))) },
      413,
      '1 MB',
    ],
  ])('refuses %s, and changes nothing', async (_, changes, refusal, cause) => {
    const { ann } = await evening();
    const { path, revision } = await add(ann);
    const saved = { ...patrol(), ...changes };
    const answers = [
      await ann.send('POST', '/lists', saved),
      await ann.send('PUT', path, { revision: 'next', replaces: [revision], saved }),
    ];

    for (const { status, body } of answers)
      expect([status, body.error.message]).toEqual([refusal, expect.stringContaining(cause)]);
    expect(await ann.get('/lists')).toHaveLength(1);
    expect((await ann.get(path)).saved).toEqual(patrol());
  });

  test('holds no more than its limit, even when lists come at once', async () => {
    const { ann, bob } = await evening();
    for (let count = 1; count < MAX_LISTS; count++) await ann.post('/lists', patrol());
    const last = await Promise.all(
      [ann, ann, bob].map((phone) => status(phone, 'POST', '/lists', patrol())),
    );

    expect(last.toSorted()).toEqual([200, 200, 422]);
    expect(await ann.get('/lists')).toHaveLength(MAX_LISTS);
  });

  test('CLUB-8: an entered list outlives edits to its original, and its deletion', async () => {
    const owner = await signInOwner(await openClub());
    const game = await foundCampaign(owner);
    const [ann] = await invite(owner, game, ['Ann']);
    const { path, revision } = await add(ann);
    await ann.command(game, {
      type: 'enter-list',
      seat: 'p1',
      list: (await ann.get(path)).saved.list,
    });
    await ann.put(path, { revision: 'next', replaces: [revision], saved: patrol(5) });
    await ann.delete(path);

    expect(await ann.get('/lists')).toEqual([]);
    expect((await ann.get(`/games/${game}/lists/p1-1`)).list).toEqual(patrol().list);
  });
});

describe('a shared list', () => {
  const tooDear = (points) =>
    verdictOf(patrol(points)).violations.find(({ rule }) => rule === 'SF-4').key;

  test('can be read by anyone with its link, until the link is ended', async () => {
    const { ann, stranger } = await evening();
    const { path } = await add(ann);
    const shared = await share(ann, path);

    expect(await share(ann, path)).toBe(shared);
    expect(await stranger.get(shared)).toEqual({ owner: 'Ann', saved: patrol(), waivers: [] });
    expect(await status(stranger, 'GET', `/shared-lists/${path.split('/').at(-1)}`)).toBe(404);
    await ann.delete(`${path}/link`);
    expect(await share(ann, path)).not.toBe(shared);
    expect(await status(stranger, 'GET', shared)).toBe(404);
  });

  test('CLUB-10: the opponent waives a violation and can take it back, and nobody else can', async () => {
    const { ann, bob, owner, stranger } = await evening();
    const { path } = await add(ann, patrol(121));
    const waivers = `${await share(ann, path)}/waivers`;
    const key = tooDear(121);

    expect(await status(ann, 'POST', waivers, { key })).toBe(403);
    expect(await status(stranger, 'POST', waivers, { key })).toBe(401);
    expect((await ann.get(path)).waivers).toEqual([]);
    await bob.post(waivers, { key, note: 'Only a point' });
    await owner.post(waivers, { key });
    expect((await ann.get(path)).waivers).toMatchObject([{ key, by: 'Bob', note: 'Only a point' }]);

    const undo = ['DELETE', `${waivers}?key=${key}`];
    expect([
      await status(stranger, ...undo),
      await status(ann, ...undo),
      await status(owner, ...undo),
      await status(bob, ...undo),
    ]).toEqual([401, 403, 403, 204]);
    expect((await ann.get(path)).waivers).toEqual([]);
  });

  test('CLUB-10: a waiver is for the unit as the opponent saw it', async () => {
    const { ann, bob } = await evening();
    const { path, revision } = await add(ann, patrol(121));
    const waivers = `${await share(ann, path)}/waivers`;
    await bob.post(waivers, { key: tooDear(121) });
    await ann.put(path, { revision: 'next', replaces: [revision], saved: patrol(200) });

    expect(await status(bob, 'POST', waivers, { key: tooDear(121) })).toBe(409);
    await bob.post(waivers, { key: tooDear(200) });
    expect((await ann.get(path)).waivers).toMatchObject([{ key: tooDear(200) }]);
  });
});

describe('the shelf', () => {
  const found = async (phone, name) =>
    (await phone.get(`/shelf?name=${encodeURIComponent(name)}`)).map(
      ({ by, model }) => `${by}: ${model.name} W${model.profile.w}`,
    );

  test("is every member's to search, and nobody replaces another's profile", async () => {
    const { ann, bob, stranger } = await evening();
    await ann.post('/shelf', models(5, { name: 'Fen Warden' }));
    await ann.post('/shelf', models(5, { name: 'Fen-warden', profile: { w: 2 } }));
    await bob.post('/shelf', models(5, { name: 'Fen Warden', profile: { w: 3 } }));
    await bob.post('/shelf', models(5, { name: 'Mule' }));

    expect((await found(bob, 'WARD')).sort()).toEqual(['Ann: Fen-warden W2', 'Bob: Fen Warden W3']);
    expect(await found(bob, 'f%den')).toEqual([]);
    expect([
      await status(stranger, 'GET', '/shelf'),
      await status(stranger, 'POST', '/shelf', models(1)),
    ]).toEqual([401, 401]);
  });

  test('is tidied by whoever typed a profile, or by an organiser', async () => {
    const { ann, bob, organiser, stranger } = await evening();
    for (const name of ['Mule', 'Warden']) await ann.post('/shelf', models(1, { name }));
    const [mule, warden] = (await ann.get('/shelf')).map(({ id }) => ['DELETE', `/shelf/${id}`]);

    expect([await status(stranger, ...mule), await status(bob, ...mule)]).toEqual([401, 403]);
    expect(await ann.get('/shelf')).toHaveLength(2);
    await ann.call(...mule);
    await organiser.call(...warden);
    expect(await ann.get('/shelf')).toEqual([]);
  });

  test('has limits of size and number', async () => {
    const { ann } = await evening();
    const rules = Array(7).fill({ name: 'Saga', text: 'x'.repeat(8000) });
    expect(await status(ann, 'POST', '/shelf', models(1, { rules }))).toBe(413);
    for (let count = 0; count < MAX_SHELVED; count++)
      await ann.post('/shelf', models(1, { name: `Warden ${count}` }));

    expect(await status(ann, 'POST', '/shelf', models(1, { name: 'One more' }))).toBe(422);
    expect(await status(ann, 'POST', '/shelf', models(1, { name: 'Warden 7' }))).toBe(204);
  });
});

describe('data files', () => {
  const host = (revision, name = 'Host') =>
    bytesOf(catalogueXml(name, { revision }, entry('Wardens')));

  test('are kept by organisers and read by members', async () => {
    const { owner, organiser, ann, stranger } = await evening();
    const first = await owner.post('/data-files', host(1));
    const second = await organiser.post('/data-files', zipSync({ 'host.cat': host(2) }));
    const path = `/data-files/${second.upload}`;

    for (const call of [
      ['POST', '/data-files', host(3)],
      ['DELETE', path],
    ]) {
      expect([await status(stranger, ...call), await status(ann, ...call)]).toEqual([401, 403]);
    }
    expect([
      await status(stranger, 'GET', '/data-files'),
      await status(stranger, 'GET', path),
    ]).toEqual([401, 401]);
    expect(await ann.get('/data-files')).toMatchObject([{ name: 'Host', revision: 2 }]);
    expect((await ann.get(path)).entries).toMatchObject([{ name: 'Wardens' }]);
    expect(await status(ann, 'GET', `/data-files/${first.upload}`)).toBe(404);
    await organiser.delete(path);
    expect(await ann.get('/data-files')).toEqual([]);
  });

  test('a bad one gets its cause, and changes nothing', async () => {
    const { owner } = await evening();
    const good = await owner.post('/data-files', host(1));
    const text = (words) => new TextEncoder().encode(words);
    for (const [file, cause] of [
      [new Uint8Array(), /empty/],
      [host(2).slice(0, -20), /XML|cut short/],
      [text('<roster id="Host"/>'), /is a roster/],
      [zipSync({ 'host.cat': host(2) }).slice(0, 60), /damaged/],
      [zipSync({ 'host.cat': new Uint8Array(20_000_001).fill(32) }), /unpacks to more than 20 MB/],
    ]) {
      expect((await owner.send('POST', '/data-files', file)).body.error.message).toMatch(cause);
    }
    expect(await owner.get('/data-files')).toEqual([good]);
  });

  test('a club at its limit can still update one', async () => {
    const { owner } = await evening();
    for (let count = 0; count < MAX_DATA_FILES; count++)
      await owner.post('/data-files', host(1, `Host ${count}`));

    expect(await status(owner, 'POST', '/data-files', host(1, 'One more'))).toBe(422);
    expect(await status(owner, 'POST', '/data-files', host(2, 'Host 7'))).toBe(200);
  });
});
