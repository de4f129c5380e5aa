import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { invite, Phone } from '../support/api.ts';
import { prepareEvening } from '../support/evening.ts';
import { foundLeague } from '../support/league-club.ts';

const openEvening = await prepareEvening();

const subscribe = async (phone) => (await phone.post('/me/calendar')).url;

/** As another library reads it. */
async function read(url) {
  const calendar = new ICAL.Component(ICAL.parse(await (await fetch(url)).text()));
  return calendar.getAllSubcomponents('vevent').map((part) => {
    const { uid, summary, startDate, duration } = new ICAL.Event(part);
    const rings = part.getAllSubcomponents('valarm').length > 0;
    return { uid, summary, start: startDate.toString(), hours: duration.hours, rings };
  });
}

test('a feed has the deadlines and agreed games of its member, and follows changes', async () => {
  const { game, ids, player, rival, organiser, member } = await openEvening();
  const feed = await subscribe(player);
  const date = '2027-01-07T19:30';
  await player.command(game, { type: 'offer-date', seat: 'p1', battle: ids.battle, date });
  await rival.answer(game, 'date', { accept: true });

  const [orders, ...rest] = await read(feed);
  expect(orders).toMatchObject({
    summary: 'Due: Place your pin for turn 2 (Ash Wastes)',
    start: '2027-01-06T20:00:00Z',
    rings: true,
  });
  expect(rest).toMatchObject([
    { summary: expect.stringMatching(/^Due: The battle for B1/), hours: 0 },
    {
      summary: expect.stringMatching(/^The battle for B1: \w+ v /),
      start: `${date}:00Z`,
      hours: 3,
    },
  ]);

  await player.answer(game, 'order', { type: 'pin', sector: 'A2' });
  await organiser.command(game, { type: 'extend', deadline: 'pins:2', to: '2027-01-07T20:00' });
  expect((await read(feed))[0]).toMatchObject({
    uid: orders.uid,
    summary: 'Due: Place your pin for turn 2 (done) (Ash Wastes)',
    start: '2027-01-07T20:00:00Z',
    rings: false,
  });
  expect(await read(await subscribe(member))).toEqual([]);
});

test("a league's meetings are in it, a title stays a title, and demos are left out", async () => {
  const { organiser, owner } = await openEvening();
  const title = String.raw`A;B,C\nEND:VEVENT <b>`;
  const league = await foundLeague(organiser);
  await organiser.command(league, { type: 'retitle', title });
  const [player] = await invite(organiser, league, ['Dee']);
  await owner.post('/games', { ruleSet: 'map-campaign', demo: true });

  expect((await read(await subscribe(player))).slice(0, 3)).toMatchObject([
    { summary: `Due: Submit your list and its specialists (${title})` },
    { summary: `Week 1 (${title})`, start: '2027-01-03T13:00:00Z' },
    { summary: `Week 2 (${title})`, start: '2027-01-10T13:00:00Z' },
  ]);
  expect(await read(await subscribe(owner))).toEqual([]);
});

test("a feed's secret opens nothing else, and no other secret opens a feed", async () => {
  const { club, ids, player, stranger } = await openEvening();
  const secret = ids.calendar;

  for (const path of ['/links/look', '/links/use'])
    expect((await stranger.send('POST', path, { secret })).body.error.code).toBe('dead-link');
  expect((await new Phone(club, { warclerk: secret }).send('GET', '/games')).status).toBe(401);
  const session = player.cookies.warclerk;
  expect((await player.send('GET', `/calendar.ics?secret=${session}`)).status).toBe(404);
});

test('a feed ends when it is replaced or withdrawn, or its member is signed out', async () => {
  const { player, owner } = await openEvening();
  const { id } = await player.member();

  for (const end of [
    () => subscribe(player),
    () => player.delete('/me/calendar'),
    () => owner.delete(`/members/${id}/sessions`),
  ]) {
    const feed = await subscribe(player);
    expect((await fetch(feed)).headers.get('content-type')).toBe('text/calendar; charset=utf-8');
    await end();
    expect((await fetch(feed)).status).toBe(404);
  }
});
