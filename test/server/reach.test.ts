import { expect, onTestFinished, test } from 'vitest';
import { hostToListenOn, networkAddresses, publicAddress } from '../../src/server/address.ts';
import { listen } from '../../src/server/listener.ts';
import { Phone, signInOwner } from '../support/api.ts';
import { openClub } from '../support/club.ts';
import { rewritten, savedBytes } from '../support/saved-club.ts';

const settings = { name: 'Fen Gamers', zone: 'UTC' };

/** Only Linux answers on every 127.x address without being set up to. */
const linuxTest = test.runIf(process.platform === 'linux');

const answersAt = (host, port) =>
  fetch(`http://${host}:${port}/healthz`).then(
    ({ ok }) => ok,
    () => false,
  );

linuxTest('a new club listens on this computer only, or where --host says', async () => {
  const usual = await openClub();
  expect([
    await answersAt('127.0.0.1', usual.port),
    await answersAt('127.0.0.2', usual.port),
  ]).toEqual([true, false]);

  const told = await openClub({ host: '127.0.0.2' });
  await (await signInOwner(told)).put('/club', { ...settings, reach: 'computer' });
  expect([
    await answersAt('127.0.0.1', told.port),
    await answersAt('127.0.0.2', told.port),
  ]).toEqual([false, true]);
});

linuxTest('a Wi-Fi club that is restored on a first run is on the Wi-Fi at once', async () => {
  const club = await openClub();
  const backup = rewritten(savedBytes(), ({ rows }) => {
    const [, row] = rows.find(([table, { name }]) => table === 'club' && name === 'settings');
    row.value = JSON.stringify({ ...settings, reach: 'wifi' });
  });
  await (await new Phone(club).use(club.ownerLink, 'Newcomer')).post('/restore', backup);
  expect(await answersAt('127.0.0.2', club.port)).toBe(true);
});

linuxTest('the listener moves to another address, or stays put if that is taken', async () => {
  const greet = () => new Response('ok', { headers: { connection: 'close' } });
  const listener = await listen(greet, '127.0.0.1', 0);
  const { port } = listener;
  const squatter = await listen(greet, '127.0.0.3', port);
  onTestFinished(() => Promise.all([listener.close(), squatter.close()]));

  await Promise.all([listener.moveTo('127.0.0.2'), listener.moveTo('127.0.0.2')]);
  await expect(listener.moveTo('127.0.0.3')).rejects.toThrow(`Port ${port} is in use`);
  expect([await answersAt('127.0.0.1', port), await answersAt('127.0.0.2', port)]).toEqual([
    false,
    true,
  ]);
});

test('only the choice of this Wi-Fi opens the club to the network', () => {
  const hosts = [undefined, 'computer', 'internet', 'wifi'].map((reach) =>
    hostToListenOn({}, { ...settings, reach }),
  );
  expect(hosts).toEqual(['127.0.0.1', '127.0.0.1', '127.0.0.1', '0.0.0.0']);
});

test("on this Wi-Fi, links carry this computer's network address, if it has one", () => {
  const [own] = networkAddresses();
  expect(publicAddress({}, { ...settings, reach: 'wifi' }, 4040)).toEqual(
    own
      ? { url: `http://${own}:4040`, reach: 'wifi' }
      : { url: 'http://localhost:4040', reach: 'computer' },
  );
});

test.each([
  ['http://localhost:4040', 'computer'],
  ['http://[::1]:4040', 'computer'],
  ['http://192.168.1.20:4040', 'wifi'],
  ['http://172.31.0.5', 'wifi'],
  ['http://laptop:4040', 'wifi'],
  ['http://laptop.local:4040', 'wifi'],
  ['http://172.32.0.5', 'internet'],
  ['https://10.example.org', 'internet'],
])('a link to %s is said to reach: %s', (url, reach) => {
  expect(publicAddress({ publicUrl: url }, settings, 4040)).toEqual({ url, reach });
});

test('links say that they work only here, until the owner gives a public address', async () => {
  const club = await openClub();
  const owner = await signInOwner(club);
  const choose = (publicUrl) =>
    owner.send('PUT', '/club', { ...settings, reach: 'internet', publicUrl });
  expect((await owner.post('/club/invitations')).reach).toBe('computer');

  for (const wrong of [undefined, 'club.test', 'https://club.test/warclerk', 'javascript:1']) {
    expect((await choose(wrong)).status).toBe(400);
  }
  await choose('https://club.test/');
  await club.stop();
  expect(await owner.at(await openClub({ data: club.data })).post('/club/invitations')).toEqual({
    url: expect.stringMatching(/^https:\/\/club\.test\/join#[\w-]{24}$/),
    reach: 'internet',
  });
});
