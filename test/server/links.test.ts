import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { foundCampaign, invite, Phone, secretOf, signInOwner } from '../support/api.ts';
import { openClub } from '../support/club.ts';
import { NOW, prepareEvening } from '../support/evening.ts';

const openEvening = await prepareEvening();

const DAY = 24 * 3_600_000;
const attempt = 'one-try-on-one-phone';
const codeOf = ({ body }) => body.error?.code;
const names = async (phone, game) =>
  Object.values((await phone.page(game)).view.seats).map(({ name }) => name);

async function signingUp() {
  const club = await openClub();
  const owner = await signInOwner(club);
  const game = await foundCampaign(owner);
  return { club, owner, game, link: await owner.link(game, 'invitation') };
}

test('fetching a link, or asking what it is for, claims nothing', async () => {
  const { club, organiser, player, game } = await openEvening();
  const link = await organiser.link(game, 'seat', 'p1');
  const chatApp = new Phone(club);

  expect((await fetch(link.url)).headers.getSetCookie()).toEqual([]);
  expect((await chatApp.send('GET', `/links/use?secret=${secretOf(link)}&name=Bot`)).status).toBe(
    404,
  );
  expect(await chatApp.post('/links/look', { secret: secretOf(link) })).toMatchObject({
    kind: 'seat',
    seat: 'Ann',
    game: { title: 'Ash Wastes' },
  });

  expect(chatApp.cookies).toEqual({});
  expect((await player.page(game)).viewer.seats).toEqual(['p1']);
  expect((await chatApp.tryLink(link, { name: 'Dee' })).status).toBe(200);
});

test('CLUB-1: two players with one name get a seat each, even in the same instant', async () => {
  const { club, owner, game, link } = await signingUp();
  const sams = await Promise.all([1, 2].map(() => new Phone(club).use(link, 'Sam')));

  expect(await names(owner, game)).toEqual(['Sam', 'Sam (2)']);
  const seats = await Promise.all(sams.map(async (sam) => (await sam.page(game)).viewer.seats));
  expect(seats.flat().sort()).toEqual(['p1', 'p2']);
});

test('a join that is retried, or repeated later, makes one member and one seat', async () => {
  const { club, owner, game, link } = await signingUp();
  const [lost, phone] = [new Phone(club), new Phone(club)];
  await Promise.all([lost, phone].map((each) => each.tryLink(link, { name: 'Ann', attempt })));
  await phone.use(link);

  expect(await names(owner, game)).toEqual(['Ann']);
  expect(await owner.get('/members')).toHaveLength(2);
  expect((await phone.page(game)).viewer.seats).toEqual(['p1']);
});

test('CLUB-1: a join without a name, or after the start, leaves nothing behind', async () => {
  const { club, owner, game, link } = await signingUp();
  await invite(owner, game, ['Ann', 'Bob']);
  const late = new Phone(club);

  expect(codeOf(await late.tryLink(link))).toBe('bad-input');
  await owner.command(game, { type: 'start' });
  expect(codeOf(await late.tryLink(link, { name: 'Dee' }))).toBe('started');
  expect(late.cookies).toEqual({});
  expect(await owner.get('/members')).toHaveLength(3);
});

test.each(['seat', 'restore', 'organiser'])(
  'a %s link works once, but the phone that missed the answer may ask again for a while',
  async (kind) => {
    let now = NOW;
    const { club, organiser, game } = await openEvening({ now: () => now });
    const link = await organiser.link(game, kind, 'p1');
    const use = (phone, more) => phone.tryLink(link, { name: 'Dee', ...more });
    const [lost, retry] = [new Phone(club), new Phone(club)];
    await use(lost, { attempt });

    expect(codeOf(await use(new Phone(club), { attempt: `an${attempt}` }))).toBe('dead-link');
    expect((await use(retry, { attempt })).status).toBe(200);
    expect(await retry.member()).toEqual(await lost.member());
    now += DAY;
    expect(codeOf(await use(new Phone(club), { attempt }))).toBe('dead-link');
  },
);

test('of two phones that use a seat link in the same instant, one gets it', async () => {
  const { club, organiser, game } = await openEvening();
  const link = await organiser.link(game, 'seat', 'p1');
  const answers = await Promise.all(
    ['Dee', 'Eve'].map((name) => new Phone(club).tryLink(link, { name })),
  );
  expect(answers.map(codeOf).sort()).toEqual(['dead-link', undefined]);
});

test('a seat link ends when another is made, or after a fortnight', async () => {
  let now = NOW;
  const { stranger, organiser, game } = await openEvening({ now: () => now });
  const look = async (link) =>
    codeOf(await stranger.send('POST', '/links/look', { secret: secretOf(link) }));
  const first = await organiser.link(game, 'restore', 'p1');
  const second = await organiser.link(game, 'seat', 'p1');

  now += 14 * DAY - 1;
  expect([await look(first), await look(second)]).toEqual(['dead-link', undefined]);
  now += 1;
  expect(await look(second)).toBe('dead-link');
});

test('revoking invitations stops newcomers and keeps those who joined', async () => {
  const { club, owner, game, link } = await signingUp();
  const ann = await new Phone(club).use(link, 'Ann');
  await owner.delete(`/games/${game}/links?kind=invitation`);

  expect(codeOf(await new Phone(club).tryLink(link, { name: 'Bob' }))).toBe('dead-link');
  expect((await ann.page(game)).viewer.seats).toEqual(['p1']);
});

test('revoking spectator links shuts out those who are watching', async () => {
  const { organiser, spectator, game } = await openEvening();
  const tab = await spectator.listen(game);
  await organiser.delete(`/games/${game}/links?kind=spectator`);

  await tab.closed;
  expect((await spectator.send('GET', `/games/${game}`)).status).toBe(401);
});

test('a personal link signs in other devices until it is replaced, and each signs out alone', async () => {
  const { club, player } = await openEvening();
  const link = await player.post('/me/link');
  const laptop = await new Phone(club).use(link);
  const copiedCookie = laptop.at(club);
  expect(await laptop.member()).toEqual(await player.member());

  await player.post('/me/link');
  expect(codeOf(await new Phone(club).tryLink(link))).toBe('dead-link');
  await laptop.delete('/me/session');
  expect(await copiedCookie.member()).toBeNull();
  expect(await player.member()).toMatchObject({ name: 'Ann' });
});

test('restoring a lost phone keeps the seat, its pin and the lists, and ends the old phone', async () => {
  const { club, organiser, player, game } = await openEvening();
  await player.answer(game, 'order', { type: 'pin', sector: 'A2' });
  const oldLink = await player.post('/me/link');
  const oldTab = await player.listen(game);
  const phone = await new Phone(club).use(await organiser.link(game, 'restore', 'p1'));

  expect((await phone.page(game)).view.orders).toEqual({ p1: { type: 'pin', sector: 'A2' } });
  expect(await phone.get('/lists')).toHaveLength(1);
  await oldTab.closed;
  expect(await player.member()).toBeNull();
  expect(codeOf(await player.tryLink(oldLink))).toBe('dead-link');
});

test('an organiser cannot restore their way into the owner, or into a game that is not theirs', async () => {
  const { stranger, owner, organiser, player, rival, game } = await openEvening();
  const kindFor = async (seat) => {
    const secret = secretOf(await organiser.link(game, 'restore', seat));
    return (await stranger.post('/links/look', { secret })).kind;
  };
  await owner.command(game, { type: 'play-too' });
  await player.use(await owner.link(await foundCampaign(owner), 'invitation'));
  expect([await kindFor('p1'), await kindFor('p2'), await kindFor('p4')]).toEqual([
    'seat',
    'restore',
    'seat',
  ]);

  const madeEarlier = await organiser.link(game, 'restore', 'p2');
  await owner.put(`/members/${(await rival.member()).id}`, { role: 'organiser' });
  expect(codeOf(await stranger.tryLink(madeEarlier))).toBe('dead-link');
});

test('CLUB-1: a seat that is handed over takes its secrets with it', async () => {
  const { organiser, player, rival, member, game } = await openEvening();
  await player.answer(game, 'order', { type: 'pin', sector: 'A2' });
  const link = await organiser.link(game, 'seat', 'p1');
  expect((await rival.log(game)).at(-1)).toMatchObject({ organiser: 'Greg', rule: 'CLUB-1' });

  expect(codeOf(await rival.tryLink(link))).toBe('seated');
  await member.use(link);

  expect(await names(rival, game)).toEqual(['Max', 'Bob', 'Cora']);
  expect((await member.page(game)).view.orders.p1.sector).toBe('A2');
  expect((await player.page(game)).view.orders).toEqual({});
  expect((await player.tryCommand(game, { type: 'withdraw-order', seat: 'p1' })).status).toBe(403);
});

test('CLUB-2: a link that signs in an organiser who has no seat is in the log', async () => {
  const { owner, organiser, rival, game } = await openEvening();

  await owner.post(`/members/${(await organiser.member()).id}/link`);

  expect((await rival.log(game)).at(-1)).toMatchObject({
    organiser: 'Olive',
    rule: 'CLUB-2',
    text: 'A link that signs in as Greg, an organiser, is made.',
  });
});

test("the owner's link works once, and no other is made while they are signed in", async () => {
  const club = await openClub();
  await signInOwner(club);
  expect(codeOf(await new Phone(club).tryLink(club.ownerLink, { name: 'Mal' }))).toBe('dead-link');
  await club.stop();

  const usual = await openClub({ data: club.data });
  expect(usual.ownerLink).toBeUndefined();
});

test('the data folder holds no secret of a link or a session', async () => {
  const { club, owner, link } = await signingUp();
  await club.stop();
  const stored = readdirSync(club.data)
    .map((file) => readFileSync(join(club.data, file)))
    .join();

  expect(stored).toContain('Ash Wastes');
  expect(stored).not.toContain(secretOf(link));
  expect(stored).not.toContain(owner.cookies.warclerk);
});
