/**
 * Writes club.warclerk: `npm run build && npx tsx test/saved-club/make.ts`. It may be run again until
 * the first release, and never after, since the file then stands for every club that is in use.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { momentOf } from '../../src/battle/companion/going-on.ts';
import { signUp } from '../../src/bots/kill-team-league/simulation.ts';
import { ironVigil } from '../../src/forces/samples/iron-vigil.ts';
import { squareMap } from '../../src/games/map-campaign/map/squares.ts';
import { seededDice } from '../../src/kernel/dice.ts';
import { startServer } from '../../src/server/server.ts';
import { writeBackup } from '../../src/store/archive/backup.ts';
import { listMembers } from '../../src/store/members.ts';
import { openStore } from '../../src/store/store.ts';
import { issueToken } from '../../src/store/tokens.ts';
import { foundCampaign, Phone, signInOwner } from '../support/api.ts';
import { foundBattle } from '../support/battle-lobby.ts';
import { dist } from '../support/club.ts';
import { CATALOGUE, LIST, NOW, PNG, SAVED_LIST, schedule, VARIANT } from '../support/evening.ts';
import { band, figures, RIFLE, scenarioOf } from '../support/heroic.ts';
import { USUAL } from '../support/league.ts';
import { realSetup } from '../support/real-table.ts';
import { SAVED_CLUB, sessionOf } from '../support/saved-club.ts';
import { foundStarCampaign } from '../support/star-evening.ts';

const data = mkdtempSync(join(tmpdir(), 'warclerk-'));
const seeded = seededDice('saved club');
const loaded = [];
const club = await startServer({
  ...{ port: 0, data, webRoot: data, workers: join(dist, 'node'), now: () => NOW },
  dice: {
    roll: (purpose, sides) =>
      (purpose === 'roll-off' && loaded.shift()) || seeded.roll(purpose, sides),
  },
});

const olive = await signInOwner(club);
await olive.put('/club', { name: 'Fen Gamers', zone: 'UTC', reach: 'computer' });
const invitation = await olive.post('/club/invitations');
const [ann, bob, greg] = [new Phone(club), new Phone(club), new Phone(club)];
await ann.use(invitation, 'Ann');
await bob.use(invitation, 'Bob');
await greg.use(invitation, 'Greg');
await olive.put(`/members/${(await greg.member()).id}`, { role: 'organiser' });

async function seatAnnAndBob(game) {
  const link = await greg.link(game, 'invitation');
  for (const phone of [ann, bob]) await phone.use(link);
}

async function belongings() {
  await ann.post('/lists', SAVED_LIST);
  await ann.post('/shelf', LIST.units[0].models[0]);
  await ann.post('/variants', VARIANT);
  await greg.post('/data-files', CATALOGUE);
}

async function mapCampaign() {
  const game = await foundCampaign(greg, { map: squareMap(3, 3), schedule });
  await seatAnnAndBob(game);
  const { id: picture } = await greg.post(`/games/${game}/pictures`, PNG);
  await greg.command(game, { type: 'set-picture', picture });
  await ann.command(game, { type: 'enter-list', seat: 'p1', list: LIST });
  await greg.command(game, { type: 'start' });
  const landings = { p1: [ann, 'A1'], p2: [bob, 'C1'] };
  for (const seat of (await greg.page(game)).view.order) {
    const [phone, sector] = landings[seat];
    await phone.answer(game, 'landing', { sector });
  }
  await ann.answer(game, 'order', { type: 'pin', sector: 'B1' });
}

async function starCampaign() {
  const game = await foundStarCampaign(greg, { schedule });
  await seatAnnAndBob(game);
  await greg.command(game, { type: 'start' });
  for (const seat of ['p1', 'p2'])
    await greg.command(game, { type: 'choose-event', seat, event: 'none' });
  const orders = [
    { type: 'muster', army: 'primary', units: LIST.units.slice(0, 2) },
    { type: 'land', army: 'primary', to: 'hearth-1' },
    { type: 'message', to: 'p2', text: 'Stay in orbit.' },
  ];
  await ann.answer(game, 'orders', { orders });
}

async function league() {
  const setup = { title: 'Sundays', zone: 'UTC', settings: USUAL };
  const { id: game } = await greg.post('/games', { ruleSet: 'kill-team-league', setup });
  await seatAnnAndBob(game);
  const opening = [
    { type: 'check-in-everyone' },
    { type: 'pair', round: 1 },
    { type: 'set-clock', round: 1, to: 'start' },
  ];
  for (const action of [...signUp(['Ann', 'Bob']), ...opening]) await greg.command(game, action);
  const { id: table } = await ann.post(`/games/${game}/battles/r1-1/table`, { real: false });
  for (const phone of [ann, bob]) await phone.answer(table, 'ready', {});
}

/** Ann's squad is on overwatch, and Bob's has been stopped on its way toward it. */
async function overwatch() {
  const list = ironVigil.lists[400];
  loaded.push(6, 1);
  const game = await foundBattle(ann, {
    title: 'The watched road',
    mission: 'assassinate',
    table: { width: 45, depth: 45, coverage: 0 },
    sides: [
      { list, seats: [{ founder: true }] },
      { list, seats: [{}] },
    ],
  });
  await bob.use(await ann.link(game, 'seat', 'p2'));
  async function idleUntil(id) {
    for (;;) {
      const { prompts, view } = await olive.page(game);
      if (prompts[0].id === id) return view;
      await olive.command(game, { type: 'apply-default', prompt: prompts[0].id });
    }
  }
  const { units } = await idleUntil('movement:1:0');
  const [watcher, mover] = [0, 1].map((side) =>
    units.findLast((unit) => unit.side === side && unit.models.length > 3),
  );
  await ann.answer(game, 'phase', { do: 'special', unit: watcher.id, id: 'overwatch' });
  const { options } = (await ann.page(game)).view.choice;
  await ann.answer(game, 'choice', options.find(({ label }) => label.startsWith('Ask me')).value);
  await idleUntil('movement:1:1');
  const poses = mover.models.map(({ id, x, y, facing }) => ({
    model: id,
    x,
    y: y + 5.875,
    facing,
  }));
  await bob.answer(game, 'phase', { do: 'move', unit: mover.id, aim: { poses } });
}

async function companion() {
  const game = await foundBattle(ann, realSetup(undefined, { title: 'Kitchen table' }));
  for (;;) {
    const { view, prompts } = await ann.page(game);
    if (view.turn === 1 && !view.choice) break;
    const usual = { type: 'answer', prompt: prompts[0].id, answer: view.choice?.usual };
    await ann.command(game, view.choice ? usual : { type: 'go-on', from: momentOf(view) });
  }
  await ann.command(game, { type: 'lost', unit: 3 });
}

async function heroic() {
  const hero = band('hero', [20, 40], figures(1, { weapons: [RIFLE] }));
  const scenario = scenarioOf({
    sequence: 'semi-simultaneous',
    notes: 'The ferryman lies.',
    red: [{ briefing: 'Find the ledger.', units: [hero] }],
    blue: [band('foe', [20, 10])],
  });
  await greg.post('/scenarios', scenario);
  const game = await foundBattle(greg, { mission: 'heroic', scenario, title: 'The ledger' });
  await ann.command(game, { type: 'sit-down', seat: 'p1' });
  await bob.command(game, { type: 'sit-down', seat: 'p2' });
  for (const phone of [ann, bob]) await phone.answer(game, 'ready', {});
  await greg.command(game, { type: 'whisper', to: 'p2', text: 'A twig snaps.' });
  await ann.answer(game, 'sealed-orders', { orders: [{ unit: 0, order: 'charge' }] });
}

try {
  for (const add of [belongings, mapCampaign, starCampaign, league, overwatch, companion, heroic])
    await add();
} finally {
  await club.stop();
}

const { db } = await openStore({ data });
for (const { id, name } of await listMembers(db))
  await issueToken(db, { kind: 'session', member: id }, NOW, undefined, sessionOf(name));
await writeBackup(db, SAVED_CLUB, NOW);
await db.destroy();
rmSync(data, { recursive: true });
