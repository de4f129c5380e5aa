import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { squareMap } from '../../src/games/map-campaign/map/squares.ts';
import { MAX_NESTING, USUAL_VALUES } from '../../src/server/body.ts';
import { REQUESTS_A_MINUTE } from '../../src/server/guards.ts';
import { foundCampaign, Phone } from '../support/api.ts';
import { openClub, scratchFolder } from '../support/club.ts';
import { PNG, prepareEvening } from '../support/evening.ts';

const openEvening = await prepareEvening();

const MB = 2 ** 20;
const refusal = ({ status, body }) => `${status} ${body.error.message}`;

test('a picture comes back as it looked, typed by its content', async () => {
  const { game, organiser, spectator } = await openEvening();
  const { id } = await organiser.post(`/games/${game}/pictures`, PNG);
  const { bytes, headers } = await spectator.send('GET', `/games/${game}/pictures/${id}`);

  expect(await sharp(bytes).raw().toBuffer()).toEqual(await sharp(PNG).raw().toBuffer());
  expect(headers).toMatchObject({
    'content-type': 'image/png',
    'cache-control': expect.stringContaining('private'),
  });
});

test('a picture of the wrong kind or size is refused', async () => {
  const { game, organiser } = await openEvening();
  const upload = (bytes) => organiser.send('POST', `/games/${game}/pictures`, Buffer.from(bytes));
  const padded = (size) => Buffer.concat([PNG], size);

  for (const wrong of [
    '',
    '<svg xmlns="http://www.w3.org/2000/svg"/>',
    'GIF89a',
    PNG.subarray(0, 10),
  ]) {
    expect(refusal(await upload(wrong))).toBe('422 That is not a PNG, JPEG or WebP picture.');
  }
  expect((await upload(padded(15 * MB))).status).toBe(200);
  expect(refusal(await upload(padded(15 * MB + 1)))).toBe(
    '413 That is larger than the limit of 15 MB.',
  );
});

test('a body that is too large is refused, whether or not it states its length', async () => {
  const { club, player } = await openEvening();
  const ofSize = (size) => '{"name":"Anne"}'.padEnd(size);
  expect((await player.send('PUT', '/me', ofSize(MB))).status).toBe(204);
  expect((await player.send('PUT', '/me', ofSize(MB + 1))).status).toBe(413);

  const streamed = await fetch(`${club.url}/api/v1/me`, {
    method: 'PUT',
    headers: { cookie: player.cookie, 'content-type': 'application/json' },
    body: new Blob([ofSize(MB + 1)]).stream(),
    duplex: 'half',
  });
  expect(streamed.status).toBe(413);
});

test('a body that is broken, too deep or too full is refused', async () => {
  const { game, player } = await openEvening();
  const send = (extra) => player.send('PUT', '/me', `{"name":"Anne","extra":${extra}}`);
  const nested = (depth) => '['.repeat(depth - 1) + ']'.repeat(depth - 1);

  expect(refusal(await send(''))).toBe('400 The body is not valid JSON.');
  expect((await send(nested(MAX_NESTING))).status).toBe(204);
  for (const depth of [MAX_NESTING + 1, 400_000]) {
    expect(refusal(await send(nested(depth)))).toBe('413 That is nested more than 64 deep.');
  }
  const junk = Array(USUAL_VALUES).fill(0);
  expect(refusal(await send(`[${junk}]`))).toMatch(/^413 .* 100000 values/);
  expect((await player.tryCommand(game, { type: 'enter-list', seat: 'p1', junk })).status).toBe(
    413,
  );
});

test('the largest map is within the limits', async () => {
  const { organiser } = await openEvening();
  const map = squareMap(100, 50);
  const game = await foundCampaign(organiser, { map });
  await organiser.command(game, { type: 'set-up', settings: {}, map });
  expect(Object.keys((await organiser.page(game)).view.sectors)).toHaveLength(5000);
});

test('one sender who floods the club is told to wait, and nobody else is', async () => {
  const { game, stranger, spectator, player } = await openEvening();
  const from = (address, phone = stranger) =>
    phone.send('GET', '/me', undefined, { 'x-forwarded-for': address });
  for (let sent = 0; sent < REQUESTS_A_MINUTE; sent += 50) {
    const answers = await Promise.all(Array.from({ length: 50 }, () => from('127.0.0.7')));
    expect(answers.at(-1).status).toBe(200);
  }

  expect(refusal(await from('127.0.0.7'))).toMatch(/^429 Too many requests/);
  expect((await from('127.0.0.8, 127.0.0.7')).status).toBe(429);
  expect((await from('127.0.0.8')).status).toBe(200);
  expect((await from('127.0.0.7', player)).status).toBe(200);
  const watch = (phone) =>
    phone.send('GET', `/games/${game}`, undefined, { 'x-forwarded-for': '127.0.0.7' });
  expect((await watch(spectator)).status).toBe(200);
  expect(await watch(stranger)).toMatchObject({ status: 429, headers: { 'retry-after': '60' } });
});

test("another site's page can neither act, read nor listen", async () => {
  const { club, game, player } = await openEvening({ publicUrl: 'https://club.test' });
  const origin = 'http://elsewhere.test';

  for (const type of ['text/plain', 'application/x-www-form-urlencoded', 'multipart/form-data']) {
    expect(
      (await player.send('POST', '/me/link', '{}', { origin, 'content-type': type })).status,
    ).toBe(403);
  }
  for (const site of ['cross-site', 'same-site']) {
    expect((await player.send('POST', '/me/link', {}, { 'sec-fetch-site': site })).status).toBe(
      403,
    );
  }
  // Any other type makes a browser ask first, and it needs this header in the answer.
  for (const method of ['OPTIONS', 'GET']) {
    const { headers } = await player.send(method, '/me', undefined, { origin });
    expect(headers).not.toHaveProperty('access-control-allow-origin');
  }
  await expect(player.listen(game, { origin })).rejects.toThrow('403');
  await player.listen(game, { origin: club.url });
  await player.listen(game, { origin: 'https://club.test' });
});

test('the session cookie is hidden from scripts, renewed by use, and secure behind HTTPS', async () => {
  const { player } = await openEvening();
  const cookie = async (headers) =>
    (await player.send('GET', '/me', undefined, headers)).headers['set-cookie'];
  const https = { 'x-forwarded-proto': 'https' };

  expect(await cookie()).toMatch(
    /^warclerk=[\w-]{24}; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/,
  );
  // Another host of the same domain could have planted one without the prefix.
  expect(await cookie(https)).toBeUndefined();
  expect(await cookie({ ...https, cookie: `__Host-${player.cookie}` })).toMatch(
    /^__Host-warclerk=.*; Path=\/; HttpOnly; Secure; SameSite=Lax$/,
  );
});

test('pages, assets, answers and refusals have their caching and the security headers', async () => {
  const webRoot = scratchFolder();
  mkdirSync(join(webRoot, 'assets'));
  writeFileSync(join(webRoot, 'index.html'), '<title>Warclerk</title>');
  writeFileSync(join(webRoot, 'assets/main-1.js'), '1');
  const { url } = await openClub({ webRoot });

  for (const [path, status, caching] of [
    ['/healthz', 200, 'no-store'],
    ['/games/any/standings', 200, 'no-cache'],
    ['/assets/main-1.js', 200, 'max-age=31536000, immutable'],
    ['/assets/main-0.js', 404, null],
    ['/assets/..%2Findex.html', 404, null],
    ['/api/v1/me', 200, 'no-store'],
    ['/api/v1/games', 401, 'no-store'],
    ['/api/v1/nothing', 404, 'no-store'],
  ]) {
    const { headers, status: answered } = await fetch(url + path);
    expect([path, answered, headers.get('cache-control')]).toEqual([path, status, caching]);
    expect(headers.get('content-security-policy')).toMatch(
      /default-src 'self'.*frame-ancestors 'none'/,
    );
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('referrer-policy')).toBe('no-referrer');
    expect(headers.get('x-frame-options')).toBe('DENY');
    expect(headers.get('strict-transport-security')).toBeNull();
  }
  const { headers } = await fetch(url, { headers: { 'x-forwarded-proto': 'https' } });
  expect(Object.fromEntries(headers)).toMatchObject({
    'strict-transport-security': 'max-age=31536000',
    'cross-origin-opener-policy': 'same-origin',
  });
});

test('the OpenAPI document describes the commands that a person can send', async () => {
  const { openapi, paths } = await new Phone(await openClub()).get('/openapi.json');
  const commands = JSON.stringify(paths['/api/v1/games/{game}/commands'].post.requestBody);

  expect(openapi).toBe('3.1.0');
  expect(commands).toContain('"offer-date"');
  expect(commands).not.toContain('"take-seat"');
});
