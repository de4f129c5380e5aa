import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  STARTS_A_BOT,
  sampleRoutes,
  sampleStarCommands,
  sendCall,
} from '../support/sample-calls.ts';
import { prepareStarEvening } from '../support/star-evening.ts';

const openEvening = await prepareStarEvening();

const march = { type: 'move', army: 'primary', to: 'hearth-2' };
const build = { type: 'build', location: 'hearth-1', facility: 'bastion' };
const message = { type: 'message', to: 'p2', text: 'Stay in orbit.' };

/** The sets of orders that Ann sends, in copies of one club that differ in nothing else. */
const WORLDS = [[[march]], [[build, message]], [[], [march, build], []]];

/** Commands that carry the orders out, or lift a blindfold. */
const REVEALING = ['close', 'set-blind', 'end-campaign'];

/** Every byte and header that comes back from reading, previewing and trying things. */
async function received(role, sendings) {
  const evening = await openEvening({ publicUrl: 'https://club.test' });
  const { game, ids, player, [role]: phone } = evening;
  const tab = await phone.listen(game);
  for (const orders of sendings) await player.answer(game, 'orders', { orders });
  expect((await player.page(game)).view.packets.p1.dispatch.orders).toEqual(sendings.at(-1));

  const seen = [];
  const note = (what, { status, headers: { date, ...headers }, bytes }) => {
    const body = what.endsWith('/export') && status === 200 ? gunzipSync(bytes) : bytes;
    seen.push({ what, status, headers, body: `${body}`.replace(evening.club.port, 'PORT') });
  };
  async function readEverything() {
    for (const [route, [, call]] of Object.entries(sampleRoutes(evening))) {
      if (!route.startsWith('GET')) continue;
      note(route, await sendCall(phone, route, { ...call, ids: { ...ids, ...call?.ids } }));
    }
    for (const path of ['', '/log', '/log?news=2']) {
      note(path, await phone.send('GET', `/games/${game}${path}`));
    }
  }

  await readEverything();
  for (const [type, [, args]] of Object.entries(sampleStarCommands(evening))) {
    if (STARTS_A_BOT.test(type)) continue;
    const action = { type, ...args };
    note(`preview ${type}`, await phone.send('POST', `/games/${game}/previews`, { action }));
    if (!REVEALING.includes(type)) note(type, await phone.tryCommand(game, action));
  }
  await readEverything();
  seen.push(await tab.heard());
  return seen;
}

test.each(['rival', 'spectator', 'member', 'coOrganiser', 'owner'])(
  'STAR-3, CLUB-2: whatever the sealed orders, and however often sent, the %s receives the same',
  async (role) => {
    const [first, ...others] = WORLDS;
    const seen = await received(role, first);
    for (const sendings of others) expect(await received(role, sendings)).toEqual(seen);
  },
);

test.each(['player', 'organiser'])(
  'the same comparison shows the %s a difference',
  async (role) => {
    expect(await received(role, WORLDS[1])).not.toEqual(await received(role, WORLDS[0]));
  },
);

test('STAR-5: a message reaches its reader only once the orders are carried out', async () => {
  const { game, player, rival, organiser, coOrganiser } = await openEvening();
  const reads = async (phone) => JSON.stringify(await phone.page(game)).includes(message.text);

  await player.answer(game, 'orders', { orders: [message] });
  expect(await reads(rival)).toBe(false);
  await organiser.command(game, { type: 'close', deadline: 'orders:2' });
  expect([await reads(rival), await reads(coOrganiser)]).toEqual([true, false]);
});
