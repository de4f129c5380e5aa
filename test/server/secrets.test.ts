import { expect, test } from 'vitest';
import { prepareEvening } from '../support/evening.ts';
import { STARTS_A_BOT, sampleCommands, sampleRoutes, sendCall } from '../support/sample-calls.ts';

const openEvening = await prepareEvening();

const pin = (sector) => ({ type: 'pin', sector });

/** Ann's orders, in copies of one club that differ in nothing else. */
const WORLDS = [
  [pin('A2')],
  [{ type: 'fortify', sector: 'A1' }],
  [{ type: 'pass' }, pin('A2'), { type: 'pass' }],
];

/** Commands that replace or reveal Ann's order, or lift a blindfold. */
const REVEALING = ['close', 'set-blind', 'set-away', 'end-campaign', 'answer', 'withdraw-order'];

/** Every byte and header that comes back from reading, previewing and trying things. */
async function received(role, orders) {
  const evening = await openEvening({ publicUrl: 'https://club.test' });
  const { game, ids, player, [role]: phone } = evening;
  const tab = await phone.listen(game);
  for (const order of orders) await player.answer(game, 'order', order);

  const seen = [];
  const note = (what, { status, headers: { date, ...headers }, bytes }) =>
    seen.push({ what, status, headers, body: `${bytes}`.replace(evening.club.port, 'PORT') });
  async function readEverything() {
    for (const [route, [, call]] of Object.entries(sampleRoutes(evening))) {
      if (!route.startsWith('GET') && !route.endsWith('previews')) continue;
      note(route, await sendCall(phone, route, { ...call, ids: { ...ids, ...call?.ids } }));
    }
    for (const path of ['', '/log', '/log?news=2']) {
      note(path, await phone.send('GET', `/games/${game}${path}`));
    }
  }

  await readEverything();
  const takeHome = { type: 'set-controller', sector: 'A1', controller: 'p2' };
  note('preview', await phone.send('POST', `/games/${game}/previews`, { action: takeHome }));
  for (const [type, [, args]] of Object.entries(sampleCommands(evening))) {
    const action = { type, ...args };
    note(`preview ${type}`, await phone.send('POST', `/games/${game}/previews`, { action }));
    if (REVEALING.includes(type) || STARTS_A_BOT.test(type)) continue;
    note(type, await phone.tryCommand(game, action));
  }
  const illegal = { type: 'answer', prompt: 'order:2:p1', answer: pin('B3') };
  note('an illegal pin for Ann', await phone.tryCommand(game, illegal));
  await readEverything();
  seen.push(await tab.heard());

  expect((await player.page(game)).view.orders.p1).toEqual(orders.at(-1));
  return seen;
}

test.each(['rival', 'spectator', 'member', 'coOrganiser', 'owner'])(
  'MAP-5, CLUB-2: whatever the sealed order, and however often changed, the %s receives the same',
  async (role) => {
    const [first, ...others] = WORLDS;
    const seen = await received(role, first);
    for (const orders of others) expect(await received(role, orders)).toEqual(seen);
  },
);

test.each(['player', 'organiser'])(
  'the same comparison shows the %s a difference',
  async (role) => {
    expect(await received(role, WORLDS[1])).not.toEqual(await received(role, WORLDS[0]));
  },
);

test('MAP-5: everyone reads the pin once the orders are revealed', async () => {
  const { game, player, organiser, spectator } = await openEvening();
  const told = async () => (await spectator.log(game)).some(({ text }) => text.includes('A2'));

  await player.answer(game, 'order', pin('A2'));
  expect(await told()).toBe(false);
  await organiser.command(game, { type: 'close', deadline: 'pins:2' });
  expect(await told()).toBe(true);
});
