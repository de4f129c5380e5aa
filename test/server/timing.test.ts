import { expect, test, vi } from 'vitest';
import { MAX_SOCKETS } from '../../src/server/routes/live.ts';
import { NOW, prepareEvening } from '../support/evening.ts';

const openEvening = await prepareEvening();

const ORDERS_DUE = Date.parse('2027-01-06T20:00Z');
const closePins = { type: 'close', deadline: 'pins:2' };
const bonus = { type: 'adjust-score', seat: 'p1', by: 1, reason: 'Painted army' };
const linesWith = async (phone, game, words) =>
  (await phone.log(game)).filter(({ text }) => text.includes(words));
const phaseOf = async (phone, game) => (await phone.page(game)).view.phase;

test('players who act in the same instant all succeed', async () => {
  const { game, player, rival, coOrganiser } = await openEvening();
  const pins = [
    [player, 'p1', 'A2'],
    [rival, 'p2', 'C2'],
    [coOrganiser, 'p3', 'B4'],
  ];
  // With one id between them, since an id is only each sender's own.
  await Promise.all(
    pins.map(([phone, seat, sector]) =>
      phone.command(
        game,
        { type: 'answer', prompt: `order:2:${seat}`, answer: { type: 'pin', sector } },
        { id: '1' },
      ),
    ),
  );

  const { holdings } = (await player.page(game)).view;
  expect(pins.map(([, , sector]) => holdings[sector].controller)).toEqual(['p1', 'p2', 'p3']);
});

test('a double tap takes effect once, even across a restart', async () => {
  const evening = await openEvening();
  const { game } = evening;
  await Promise.all([1, 2, 3].map(() => evening.organiser.command(game, bonus, { id: 'tap' })));
  const { organiser } = await evening.restart();
  await organiser.command(game, bonus, { id: 'tap' });

  expect(await linesWith(organiser, game, 'Painted army')).toHaveLength(1);
});

test('two organisers who resolve a step together resolve one step', async () => {
  const { game, organiser, coOrganiser } = await openEvening();
  const answers = await Promise.all(
    [organiser, coOrganiser].map((phone) => phone.tryCommand(game, closePins)),
  );

  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
  expect((await organiser.page(game)).deadline.id).toBe('battles:2');
});

test.each([0, 1, 2, 4, 8])(
  'CLUB-4: a deadline that fires %i ms after the organiser resolves takes effect once',
  async (delay) => {
    let now = NOW;
    const { club, game, organiser, player, faults } = await openEvening({ now: () => now });
    await player.answer(game, 'order', { type: 'fortify', sector: 'A1' });
    now = ORDERS_DUE;
    const [{ status }] = await Promise.all([
      organiser.tryCommand(game, closePins),
      new Promise((wake) => setTimeout(wake, delay)).then(club.passDeadlines),
    ]);

    const { view, deadline } = await organiser.page(game);
    expect([204, 409]).toContain(status);
    expect([view.turn, deadline.id, view.holdings.A1.fortification]).toEqual([2, 'battles:2', 1]);
    expect(faults).toEqual([]);
  },
);

test('CLUB-4: a deadline fires by itself, not before its time, and open pages hear of it', async () => {
  let now = ORDERS_DUE - 1;
  const { club, game, spectator } = await openEvening({ now: () => now });
  const tab = await spectator.listen(game);
  await club.passDeadlines();
  expect(await phaseOf(spectator, game)).toBe('pins');

  now = ORDERS_DUE;
  await vi.waitFor(async () => expect(await tab.heard()).toHaveLength(1), { timeout: 30_000 });
  expect(await phaseOf(spectator, game)).toBe('battles');
});

test('CLUB-4: after a month switched off, one deadline passes and the next gives notice', async () => {
  const later = Date.parse('2027-02-08T12:00Z');
  const { club, game, player } = await openEvening({ now: () => later });
  expect(await phaseOf(player, game)).toBe('battles');

  await club.passDeadlines();
  expect((await player.page(game)).deadline).toEqual({
    id: 'battles:2',
    at: Date.parse('2027-02-14T20:00Z'),
  });
});

test('CLUB-4: no deadline fires during a pause', async () => {
  const evening = await openEvening();
  await evening.organiser.command(evening.game, { type: 'pause' });
  const { player, game } = await evening.restart({ now: () => ORDERS_DUE + 1 });
  expect(await phaseOf(player, game)).toBe('pins');
});

test("home gives a deadline with its game's time zone, not the club's", async () => {
  const { game, organiser, player } = await openEvening();
  const { schedule } = (await organiser.page(game)).view.clock;
  await organiser.command(game, { type: 'set-schedule', zone: 'Asia/Tokyo', schedule });

  const [{ zone, prompts }] = await player.get('/games');
  expect(zone).toBe('Asia/Tokyo');
  expect(prompts.find(({ kind }) => kind === 'order').deadline.at).toBe(
    Date.parse('2027-01-06T20:00+09:00'),
  );
});

test("one member's ten tabs each hear of a change, whatever becomes of the others", async () => {
  const { game, organiser, player } = await openEvening();
  const [dropped, ...tabs] = await Promise.all(
    Array.from({ length: 11 }, (_, tab) => player.listen(tab % 2 ? game : undefined)),
  );
  dropped.socket.terminate();
  await organiser.command(game, bonus);

  for (const tab of tabs) expect(await tab.heard()).toEqual([JSON.stringify({ game })]);
});

test('a browser past its limit of sockets is refused until it closes one', async () => {
  const { game, player, rival } = await openEvening();
  const [tab] = await Promise.all(Array.from({ length: MAX_SOCKETS }, () => player.listen(game)));

  await expect(player.listen(game)).rejects.toThrow('429');
  await rival.listen(game);
  tab.socket.close();
  await vi.waitFor(() => player.listen(game), { timeout: 30_000 });
});
