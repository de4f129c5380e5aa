import { expect, test } from 'vitest';
import { signUp } from '../../src/bots/kill-team-league/simulation.ts';
import { foundCampaign, invite, signInOwner } from '../support/api.ts';
import { openChat } from '../support/chat.ts';
import { openClub } from '../support/club.ts';
import { NOW, prepareEvening } from '../support/evening.ts';
import { foundLeague } from '../support/league-club.ts';
import { postgresTest } from '../support/postgres.ts';
import { foundStarCampaign } from '../support/star-evening.ts';

const openEvening = await prepareEvening();

const HOUR = 3_600_000;
const ORDERS_DUE = Date.parse('2027-01-06T20:00Z');

/** The evening's club, with a channel that has been told nothing yet. */
async function withChannel(service = 'discord') {
  const chat = await openChat();
  const clock = { now: NOW };
  const evening = await openEvening({
    now: () => clock.now,
    chatAddresses: chat.chatAddresses,
    publicUrl: 'https://club.test',
  });
  const connect = () => evening.owner.put('/club/webhook', { url: chat[service] });
  /** What is posted once so long has passed. */
  async function after(wait, club = evening.club) {
    clock.now += wait;
    await club.postNotice();
    return chat.posts.splice(0).map(({ body }) => body.content ?? body.blocks[0].text.text);
  }
  async function heard(club) {
    const posted = await after(1000, club);
    return posted.length > 0 ? [...posted, ...(await heard(club))] : [];
  }
  return { ...evening, chat, clock, connect, after, heard };
}

/** With one piece of news waiting. */
async function withNews(...answers) {
  const evening = await withChannel();
  await evening.connect();
  await evening.heard();
  evening.chat.answers.push(...answers);
  await evening.organiser.command(evening.game, { type: 'end-campaign' });
  return evening;
}

test('a new channel is told what is due and who is awaited, once, and no old news', async () => {
  const { game, player, connect, heard } = await withChannel();
  await player.answer(game, 'order', { type: 'pin', sector: 'A2' });
  await connect();

  const [orders, battles, ...more] = await heard();
  expect(orders).toMatch(/^\*\*Ash Wastes: due Wed 6 Jan, 20:00\*\*\n/);
  expect(orders).toMatch(/• Place your pin for turn 2\. Waiting for (Bob and Cora|Cora and Bob)\./);
  expect(orders).toContain(`<https://club.test/games/${game}>`);
  expect(battles).toMatch(/B1.*Waiting for (Ann and Bob|Bob and Ann)/);
  expect(more).toEqual([]);
  await connect();
  expect(await heard()).toEqual([]);
});

test('reminders come a day and two hours before, and not during a pause', async () => {
  const { game, clock, player, rival, organiser, connect, heard } = await withChannel('slack');
  await connect();
  await heard();
  await player.answer(game, 'order', { type: 'pin', sector: 'A2' });

  clock.now = ORDERS_DUE - 25 * HOUR;
  expect(await heard()).toEqual([]);
  clock.now = ORDERS_DUE - 24 * HOUR;
  expect(await heard()).toEqual([expect.stringMatching(/within a day.*\n.*Waiting for \w+ and/)]);
  await rival.answer(game, 'order', { type: 'pin', sector: 'D1' });
  await organiser.command(game, { type: 'pause' });
  clock.now = ORDERS_DUE - 2 * HOUR;
  expect(await heard()).toEqual([]);
  await organiser.command(game, { type: 'resume' });
  await heard();
  clock.now = (await organiser.page(game)).deadline.at - 2 * HOUR;
  expect((await heard())[0]).toMatch(/last call.*\n.*Waiting for Cora\.$/);
});

test('MAP-5: a sealed order is posted only as the news that it makes', async () => {
  const { game, player, organiser, connect, heard } = await withChannel();
  await connect();
  await heard();
  await player.answer(game, 'order', { type: 'pin', sector: 'A2' });
  expect(await heard()).toEqual([]);

  await organiser.command(game, { type: 'close', deadline: 'pins:2' });
  expect((await heard())[0]).toMatch(/Ann .*A2/);
});

test('STAR-2: a story for one player stays out of the channel', async () => {
  const { organiser, connect, heard } = await withChannel();
  const id = await foundStarCampaign(organiser);
  await invite(organiser, id, ['Dee', 'Eve']);
  await organiser.command(id, { type: 'start' });
  await connect();
  await heard();
  await organiser.command(id, { type: 'tell-story', seats: ['p1'], text: 'A spy writes.' });
  await organiser.command(id, { type: 'tell-story', seats: [], text: 'A comet passes.' });

  expect(await heard()).toEqual([expect.stringMatching(/\*\*\n• A comet passes\.\n</)]);
});

test("a league's pairings are posted", async () => {
  const { organiser, connect, heard } = await withChannel();
  await connect();
  const id = await foundLeague(organiser);
  const paired = [{ type: 'check-in-everyone' }, { type: 'pair', round: 1 }];
  for (const action of [...signUp(['Dee', 'Eve']), ...paired]) await organiser.command(id, action);

  expect((await heard()).join()).toMatch(/(Dee v Eve|Eve v Dee) at table 1/);
});

test('a new campaign posts, and a demo does not', async () => {
  const { organiser, connect, heard } = await withChannel();
  await connect();
  await heard();
  await organiser.post('/games', { ruleSet: 'map-campaign', demo: true });
  expect(await heard()).toEqual([]);

  await invite(organiser, await foundCampaign(organiser), ['Dee']);
  expect(await heard()).toEqual([expect.stringContaining('• Dee joins.')]);
});

test('messages are a second apart, or as far as the service asks', async () => {
  const { chat, connect, after, organiser, game } = await withChannel();
  chat.answers.push([200], [200, { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset-after': 7.5 }]);
  await connect();

  expect(await after(0)).toHaveLength(1);
  expect(await after(999)).toHaveLength(0);
  expect(await after(1)).toHaveLength(1);
  await organiser.command(game, { type: 'end-campaign' });
  expect(await after(7499)).toHaveLength(0);
  expect(await after(1)).toHaveLength(1);
});

test('a message that is turned away waits as long as Retry-After says', async () => {
  const { after } = await withNews([429, { 'retry-after': 65 }]);
  const tried = await after(0);

  expect(await after(64_999)).toEqual([]);
  expect(await after(1)).toEqual(tried);
  expect(tried).toEqual([expect.stringContaining('The end is called.')]);
});

test('a failed message is tried ever more slowly, across a restart, until it arrives', async () => {
  const { after, heard, restart, faults } = await withNews([503], ['hang up']);
  const tried = await after(0);
  expect(await after(4999)).toEqual([]);
  expect(await after(1)).toEqual(tried);

  const { club, owner } = await restart();
  expect(await owner.get('/club/webhook')).toMatchObject({
    failures: 2,
    lastFailure: { why: 'Discord could not be reached.' },
  });
  expect(await after(9999, club)).toEqual([]);
  expect(await after(1, club)).toEqual(tried);
  expect(await heard(club)).toEqual([]);
  expect(faults.join()).toContain('A notice was not posted');
  expect(faults.join()).not.toContain('hush');
});

test('a message that the service cannot read does not hold up the rest', async () => {
  const { chat, connect, after } = await withChannel();
  chat.answers.push([400]);
  await connect();
  const [refused] = await after(0);

  expect(await after(5000)).toEqual([expect.not.stringContaining(refused)]);
});

test('a reminder that could not be posted in time is dropped', async () => {
  const { chat, clock, connect, after, heard } = await withChannel();
  chat.answers.push([500]);
  await connect();
  expect((await after(0))[0]).toContain('Wed 6 Jan');

  clock.now = ORDERS_DUE;
  expect((await heard()).join()).not.toContain('Wed 6 Jan');
});

test.each([404, 307])('after a %i nothing is posted until a test arrives', async (status) => {
  const { chat, owner, after } = await withNews([status, { location: '/elsewhere' }]);
  const tried = await after(0);
  expect(tried).toHaveLength(1);
  expect(await after(HOUR)).toEqual([]);

  await owner.post('/club/webhook/test');
  expect(chat.posts.splice(0)).toMatchObject([{ path: '/discord/1/hush-hush?wait=true' }]);
  expect((await owner.send('POST', '/club/webhook/test')).status).toBe(429);
  expect(await after(1000)).toEqual(tried);
});

postgresTest('two processes post each piece of news once', async ({ databaseUrl }) => {
  const { chatAddresses, discord, posts } = await openChat();
  let now = NOW;
  const options = { databaseUrl, chatAddresses, now: () => now };
  const first = await openClub(options);
  const owner = await signInOwner(first);
  const clubs = [first, await openClub(options)];
  const game = await foundCampaign(owner);
  await owner.put('/club/webhook', { url: discord });

  const names = ['Dee', 'Eve', 'Fay', 'Gus'];
  for (const [told, name] of names.entries()) {
    await owner.command(game, { type: 'add-seat', name });
    now += 1000;
    while (posts.length === told)
      await Promise.all(clubs.reverse().map((club) => club.postNotice()));
  }
  expect(posts.map(({ body }) => body.content)).toEqual(
    names.map((name) => `**Ash Wastes**\n• ${name} joins.`),
  );
});
