import { expect, test } from 'vitest';
import { testOnBoth } from '../support/postgres.ts';
import { openSavedClub } from '../support/saved-club.ts';

// Every later release must pass these on the same file. Only the way of asking may change.

/** All that a member is sent about a game. */
const knownTo = async (phone, game) =>
  JSON.stringify([await phone.page(game), await phone.log(game)]);

testOnBoth('everyone is still signed in, with their games and their things', async (place) => {
  const { olive, greg, ann, games } = await openSavedClub(place);

  const roles = (await olive.get('/members')).map(({ name, role }) => `${name} ${role}`);
  expect(roles.sort()).toEqual(['Ann member', 'Bob member', 'Greg organiser', 'Olive owner']);
  expect((await olive.get('/me')).club.name).toBe('Fen Gamers');
  expect(Object.values(games)).not.toContain(undefined);
  expect((await ann.get('/games')).filter(({ broken }) => broken)).toEqual([]);

  const [list] = await ann.get('/lists');
  expect(JSON.stringify(await ann.get(`/lists/${list.id}`))).toContain('Iron Vigil');
  expect(await ann.get('/shelf')).toHaveLength(1);
  expect(JSON.stringify(await ann.get('/variants'))).toContain('Fen rules');
  expect(JSON.stringify(await ann.get('/data-files'))).toContain('Host');
  const [scenario] = await greg.get('/scenarios');
  expect(JSON.stringify(await greg.get(`/scenarios/${scenario.id}`))).toContain('ferryman');
});

test("MAP-5: the map campaign keeps Ann's pin sealed, until Bob's meets it", async () => {
  const { olive, greg, ann, bob, games } = await openSavedClub();
  const ordersFor = async (phone) => (await phone.page(games.map)).view.orders;
  const pin = { type: 'pin', sector: 'B1' };

  for (const phone of [ann, greg]) expect((await ordersFor(phone)).p1).toEqual(pin);
  for (const phone of [bob, olive]) expect((await ordersFor(phone)).p1).toBeUndefined();
  const { view, deadline } = await bob.page(games.map);
  expect(deadline.at).toBe(Date.parse('2027-01-06T20:00Z'));
  expect([view.holdings.A1.controller, view.holdings.C1.controller]).toEqual(['p1', 'p2']);
  const picture = await bob.send('GET', `/games/${games.map}/pictures/${view.picture}`);
  expect(picture.bytes.toString('latin1', 1, 4)).toBe('PNG');

  await bob.answer(games.map, 'order', pin);
  const battles = Object.values((await bob.page(games.map)).view.battles);
  expect(battles.map(({ sides }) => sides.toSorted())).toEqual([['p1', 'p2']]);
});

test("STAR-3: the star campaign keeps Ann's orders from Bob, and then carries them out", async () => {
  const { olive, greg, ann, bob, games } = await openSavedClub();

  for (const phone of [ann, greg]) expect(await knownTo(phone, games.star)).toContain('in orbit.');
  for (const phone of [bob, olive])
    expect(await knownTo(phone, games.star)).not.toContain('Stay in orbit.');

  await bob.answer(games.star, 'orders', { orders: [] });
  for (let steps = 0; (await greg.page(games.star)).view.turn < 2; steps++) {
    expect(steps).toBeLessThan(4);
    const { deadline } = await greg.page(games.star);
    await greg.command(games.star, { type: 'close', deadline: deadline.id });
  }
  expect(await knownTo(bob, games.star)).toContain('Stay in orbit.');
  expect((await ann.page(games.star)).view.holders['hearth-1']).toBe('p1');
});

test("CLUB-20: the league's round is under way, and its table's result reaches it", async () => {
  const { club, greg, ann, games } = await openSavedClub();
  const { view } = await ann.page(games.league);
  expect(view.rounds).toMatchObject([{ number: 1, games: ['r1-1'] }]);
  expect(view.battles['r1-1']).toMatchObject({
    status: 'unfought',
    table: { game: games.pairing },
  });

  await greg.command(games.league, { type: 'set-clock', round: 1, to: 'start' });
  const table = await ann.page(games.pairing);
  expect(table.view.mission).toBe('kill-team');
  await ann.command(games.pairing, { type: 'concede', seat: table.viewer.seats[0] });
  await club.passDeadlines();
  expect((await ann.page(games.league)).view.battles['r1-1']).toMatchObject({
    status: 'settled',
    result: { winner: 'p2' },
  });
});

test("SF-23: Bob's move is waiting on Ann's overwatch, and goes on when she has fired", async () => {
  const { ann, bob, games } = await openSavedClub({ dice: { roll: () => 1 } });
  const { view } = await ann.page(games.overwatch);
  expect(view.choice.rule).toBe('SF-23');
  expect(await bob.prompt(games.overwatch, 'phase')).toBeUndefined();

  await ann.answer(games.overwatch, 'choice', 'fire');
  const events = (await bob.get(`/games/${games.overwatch}/events`)).flatMap((each) => each.events);
  const [before, shot, after] = events.filter(
    ({ type, gait }) => type === 'fired' || gait === 'moves',
  );
  expect([before.type, shot.type, after.type]).toEqual(['moved', 'fired', 'moved']);
  expect(before.distance + after.distance).toBeCloseTo(5.875);
  expect(await bob.prompt(games.overwatch, 'phase')).toBeDefined();
});

test("CLUB-14: the companion's game has its casualty, which can still be undone", async () => {
  const { ann, bob, games } = await openSavedClub();
  const places = async () => (await ann.page(games.companion)).view.units.map(({ where }) => where);
  expect(await places()).toEqual(['table', 'table', 'table', 'destroyed']);
  expect((await bob.get(`/games/${games.companion}/journal`)).mayEnter).toBe(false);

  await ann.command(games.companion, { type: 'undo' });
  await ann.command(games.companion, { type: 'lost', unit: 1 });
  expect(await places()).toEqual(['table', 'destroyed', 'table', 'table']);
});

test('HERO-14, HERO-16: each in the heroic game has their own secrets, and the orders are then opened', async () => {
  const { olive, greg, ann, bob, games } = await openSavedClub();
  const secrets = ['The ferryman lies.', 'Find the ledger.', 'A twig snaps.'];
  const secretsOf = async (phone) => {
    const known = await knownTo(phone, games.heroic);
    return secrets.filter((secret) => known.includes(secret));
  };
  expect(await secretsOf(greg)).toEqual(secrets);
  expect(await secretsOf(ann)).toEqual(['Find the ledger.']);
  expect(await secretsOf(bob)).toEqual(['A twig snaps.']);
  expect(await secretsOf(olive)).toEqual([]);

  const annsOrders = async (phone) => (await phone.page(games.heroic)).view.papers['orders:p1'];
  expect((await annsOrders(ann)).content).toEqual([{ unit: 0, order: 'charge' }]);
  expect(await annsOrders(bob)).toBeUndefined();
  expect(JSON.stringify(await bob.log(games.heroic))).not.toMatch(/charge/i);
  await bob.answer(games.heroic, 'sealed-orders', {
    orders: [{ unit: 1, order: 'hold-and-fire' }],
  });
  expect(await bob.prompt(games.heroic, 'sealed-orders')).toBeUndefined();
  expect(JSON.stringify(await bob.log(games.heroic))).toMatch(/charge/i);
});
