import { expect, test } from 'vitest';
import { invite, Phone, signInOwner } from '../support/api.ts';
import { openClub } from '../support/club.ts';
import { ARMIES, frontSetup, landing } from '../support/star-front.ts';

const ABILITY = { name: 'Moles', text: 'They tunnel at dawn.', holder: { seat: 'p1' } };

/** Ann and Bob meet at the port. Cy looks on, and Olive, who organises, has gone blind to play. */
async function meeting() {
  const club = await openClub();
  const olive = await signInOwner(club);
  const setup = frontSetup();
  const { id: game } = await olive.post('/games', { ruleSet: 'star-campaign', setup });
  const [ann, bob, cy] = await invite(olive, game, ['Ann', 'Bob', 'Cy']);
  await olive.command(game, { type: 'set-ability', name: 'Moles', ability: ABILITY });
  await olive.command(game, { type: 'play-too' });
  await olive.command(game, { type: 'start' });
  await ann.answer(game, 'orders', landing(ARMIES[0]));
  await bob.answer(game, 'orders', landing(ARMIES[1]));
  for (const phone of [cy, olive]) await phone.answer(game, 'orders', { orders: [] });
  const path = `/games/${game}/battles/b1/table`;
  return {
    ...{ club, game, olive, ann, bob, cy },
    tryOpen: (phone, real = false) => phone.send('POST', path, { real }),
    async open(real) {
      await ann.command(game, { type: 'take-the-field', seat: 'p1', battle: 'b1' });
      await bob.answer(game, 'field', {});
      return (await ann.post(path, { real })).id;
    },
  };
}

test('STAR-3: no table opens until every player has taken the field, which closes their choices', async () => {
  const { game, ann, bob, olive, tryOpen } = await meeting();
  expect((await tryOpen(ann)).body.error.code).toBe('not-ready');
  await ann.command(game, { type: 'take-the-field', seat: 'p1', battle: 'b1' });
  expect((await tryOpen(ann)).body.error.code).toBe('not-ready');
  const forBob = await olive.tryCommand(game, { type: 'take-the-field', seat: 'p2', battle: 'b1' });
  expect(forBob.body.error.code).toBe('blind');

  const topics = async (phone) =>
    (await phone.page(game)).prompts.flatMap(({ options }) => options?.topic ?? []);
  expect(await topics(ann)).not.toContain('bombardment');
  expect(await topics(bob)).toContain('bombardment');
  await bob.answer(game, 'field', {});
  expect((await tryOpen(olive)).body.error.code).toBe('blind');
  expect((await tryOpen(ann)).status).toBe(200);
});

test('STAR-3, CLUB-2: a blind organiser takes the field for a player who is away, and for no other', async () => {
  const { game, ann, olive, tryOpen } = await meeting();
  const forAbsentees = () => olive.command(game, { type: 'field-absentees', battle: 'b1' });
  const awaited = async () => (await ann.page(game)).view.musters.b1.awaited.toSorted();
  await forAbsentees();
  expect(await awaited()).toEqual(['p1', 'p2']);
  await olive.command(game, { type: 'set-away', seat: 'p2', away: true });
  await forAbsentees();
  expect(await awaited()).toEqual(['p1']);
  await ann.command(game, { type: 'take-the-field', seat: 'p1', battle: 'b1' });
  expect((await tryOpen(ann, true)).status).toBe(200);
});

test.each([false, true])(
  'STAR-3, STAR-6: only its players see a table, and each their own secrets (real: %s)',
  async (real) => {
    const { club, ann, bob, cy, olive, game, open } = await meeting();
    const watcher = await new Phone(club).use(await olive.link(game, 'spectator'));
    const table = await open(real);
    const parts = ['', '/log', '/events', '/journal', '/chapters'];
    const read = (phone) =>
      Promise.all(parts.map((part) => phone.send('GET', `/games/${table}${part}`)));
    const text = async (phone) => (await read(phone)).map(({ bytes }) => bytes).join();

    for (const phone of [cy, olive])
      expect((await read(phone)).map(({ status }) => status)).toEqual(parts.map(() => 403));
    expect(await text(watcher)).not.toContain(ARMIES[0][0].name);
    const link = await ann.send('POST', `/games/${table}/links`, { kind: 'spectator' });
    expect(link.status).toBe(403);
    expect(await text(bob)).toContain(ARMIES[0][0].name);
    expect(await text(bob)).not.toContain('tunnel');
    // At a real table the phone may be passed round.
    expect((await text(ann)).includes('tunnel')).toBe(!real);
  },
);

test('CLUB-20, STAR-15: a concession settles the battle, and each player alone gets their count', async () => {
  const { club, ann, bob, game, open } = await meeting();
  const table = await open(false);
  for (const phone of [ann, bob]) await phone.answer(table, 'ready', {});
  await ann.command(table, { type: 'concede', seat: (await ann.page(table)).viewer.seats[0] });
  await club.passDeadlines();

  const { view } = await bob.page(game);
  expect(view.battles.b1.result).toMatchObject({ winner: 'p2', because: 'by concession' });
  expect(view.packets.p2.engagements.b1.counted).toEqual(ARMIES[1].map(({ id }) => id));
  expect(JSON.stringify(view)).not.toContain(ARMIES[0][0].name);
});
