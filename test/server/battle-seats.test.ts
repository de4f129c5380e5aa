import { expect, test } from 'vitest';
import { MAX_UNFINISHED_BATTLES } from '../../src/server/battles.ts';
import { foundCampaign, invite, Phone, secretOf } from '../support/api.ts';
import { clubOfFour, duel, foundBattle } from '../support/battle-lobby.ts';

const outcome = ({ status, body }) => (status < 300 ? 'done' : body.error.code);
const tryLink = async (phone, game, kind, seat) =>
  outcome(await phone.send('POST', `/games/${game}/links`, { kind, seat }));
const tryDelete = async (phone, game) => outcome(await phone.send('DELETE', `/games/${game}`));

async function annAgainstBob() {
  const people = await clubOfFour();
  const game = await foundBattle(people.ann, duel());
  await people.bob.command(game, { type: 'sit-down', seat: 'p2' });
  return { ...people, game };
}

/** The owner applies defaults until then. */
async function playUntil(olive, game, isThere) {
  for (let page = await olive.page(game); !isThere(page.view); page = await olive.page(game)) {
    await olive.command(game, { type: 'apply-default', prompt: page.prompts[0].id });
  }
}

test('a plain member founds battles, up to the limit, and no campaign', async () => {
  const { ann, bob } = await clubOfFour();
  const tryFound = async (phone, body) => outcome(await phone.send('POST', '/games', body));
  const battle = { ruleSet: 'battle', setup: duel() };
  expect(await tryFound(ann, { ruleSet: 'map-campaign', demo: true })).toBe('forbidden');
  expect(await tryFound(ann, { ...battle, setup: duel({ bot: 'genius' }) })).toBe('unknown-bot');

  const tries = Array.from({ length: MAX_UNFINISHED_BATTLES + 1 }, () => tryFound(ann, battle));
  expect((await Promise.all(tries)).filter((code) => code !== 'done')).toEqual(['too-many']);
  expect(await tryFound(bob, battle)).toBe('done');
  await ann.delete(`/games/${(await ann.get('/games')).find(({ mine }) => mine).id}`);
  expect(await tryFound(ann, battle)).toBe('done');
});

test('nobody acts for another player: not the founder, nor a bystander', async () => {
  const { ann, bob, cy, game } = await annAgainstBob();
  const { id: prompt } = await bob.prompt(game, 'ready');
  const before = await bob.page(game);
  const actions = [
    { type: 'answer', prompt, answer: {} },
    { type: 'answer', prompt, answer: {}, seat: 'p2' },
    { type: 'apply-default', prompt },
    { type: 'enter-list', seat: 'p2', sample: { army: 'iron-vigil', points: 200 } },
    { type: 'seat-bot', seat: 'p2', bot: 'rush' },
    { type: 'stand-up', seat: 'p2' },
    { type: 'set-asks', seat: 'p2', asks: ['allocation'] },
    { type: 'take-seat', seat: 'p2' },
    { type: 'note-seat-link', seat: 'p2' },
    { type: 'concede', seat: 'p2' },
    { type: 'join' },
  ];

  for (const phone of [ann, cy]) {
    for (const action of actions) {
      const answer = await phone.tryCommand(game, action, { seat: 'p2' });
      expect(outcome(answer), action.type).toBe('forbidden');
    }
    for (const kind of ['seat', 'restore', 'organiser']) {
      expect(await tryLink(phone, game, kind, 'p2'), kind).toBe('forbidden');
    }
  }
  for (const kind of ['invitation', 'spectator'])
    expect(await tryLink(cy, game, kind)).toBe('forbidden');
  expect(await tryDelete(cy, game)).toBe('forbidden');
  expect(await bob.page(game)).toEqual(before);
});

test('an owner who plays cannot move for the opponent, and one who does not can', async () => {
  const { olive, bob, game: watched } = await annAgainstBob();
  const played = await foundBattle(olive, duel());
  await bob.command(played, { type: 'sit-down', seat: 'p2' });
  const readyBob = async (game) => {
    const { id: prompt } = await bob.prompt(game, 'ready');
    return outcome(await olive.tryCommand(game, { type: 'answer', prompt, seat: 'p2' }));
  };

  expect(await readyBob(played)).toBe('forbidden');
  expect(await tryLink(olive, played, 'seat', 'p2')).toBe('forbidden');
  expect(await readyBob(watched)).toBe('done');
});

test('a link to an open seat seats one stranger, and its maker cannot use it up', async () => {
  const { club, ann } = await clubOfFour();
  const game = await foundBattle(ann, duel());
  const link = await ann.link(game, 'seat', 'p2');
  const offer = await new Phone(club).post('/links/look', { secret: secretOf(link) });
  expect(offer).toEqual({ kind: 'seat', game: { id: game, title: "Ann's battle" }, inGame: false });
  expect(outcome(await ann.tryLink(link))).toBe('seated');

  const dee = await new Phone(club).use(link, 'Dee');

  expect((await dee.page(game)).viewer.seats).toEqual(['p2']);
  expect(outcome(await new Phone(club).tryLink(link, { name: 'Eve' }))).toBe('dead-link');
});

test('a link to an open seat ends when somebody else sits there, and an invitation finds it full', async () => {
  const { ann, bob, cy } = await clubOfFour();
  const game = await foundBattle(ann, duel());
  const link = await ann.link(game, 'seat', 'p2');
  const invitation = await ann.link(game, 'invitation');

  await bob.use(invitation);

  expect(outcome(await cy.tryLink(link))).toBe('dead-link');
  expect(outcome(await cy.tryLink(invitation))).toBe('full');
  expect((await bob.page(game)).viewer.seats).toEqual(['p2']);
});

test('a player hands over their own seat in mid-battle, and the log says so', async () => {
  const { olive, ann, bob, cy, game } = await annAgainstBob();
  await playUntil(olive, game, ({ turn }) => turn > 0);

  await cy.use(await bob.link(game, 'seat', 'p2'));

  expect((await cy.page(game)).viewer.seats).toEqual(['p2']);
  expect((await bob.page(game)).viewer.seats).toEqual([]);
  expect((await ann.log(game)).map(({ text }) => text).join()).toContain('Bob makes a link');
  expect((await bob.get('/games'))[0]).toMatchObject({ mine: false, billing: 'Ann v Cy' });
});

test('either player can throw a battle away until its first turn', async () => {
  const { olive, ann, bob, game } = await annAgainstBob();
  const second = await foundBattle(ann, duel());
  await bob.command(second, { type: 'sit-down', seat: 'p2' });
  await playUntil(olive, second, ({ turn }) => turn > 0);

  expect(await tryDelete(bob, game)).toBe('done');
  expect(await tryDelete(ann, second)).toBe('started');
});

test('a spectator link shows the battle and its replay, until a player withdraws it', async () => {
  const { club, olive, ann, bob, game } = await annAgainstBob();
  const watcher = await new Phone(club).use(await bob.link(game, 'spectator'));
  await ann.answer(game, 'ready', {});
  const types = async (query) =>
    (await watcher.get(`/games/${game}/events${query}`)).map(({ events }) =>
      events.map(({ type }) => type),
    );

  expect(await types('')).toEqual([
    ['battle-founded'],
    ['seat-changed', 'side-changed'],
    ['ready'],
  ]);
  expect(await types('?from=2')).toEqual([['ready']]);
  expect(outcome(await watcher.tryCommand(game, { type: 'sit-down', seat: 'p2' }))).toBe(
    'signed-out',
  );
  const campaign = await foundCampaign(olive);
  expect(outcome(await olive.send('GET', `/games/${campaign}/events`))).toBe('no-replay');

  await ann.delete(`/games/${game}/links?kind=spectator`);
  expect((await watcher.send('GET', `/games/${game}/events`)).status).toBe(401);
});

test('CLUB-1: a link that signs a player in is in the log of every game that they play in', async () => {
  const { olive, ann } = await clubOfFour();
  // The owner plays against Ann, and so has no say over her seat.
  const battle = await foundBattle(olive, duel());
  await ann.command(battle, { type: 'sit-down', seat: 'p2' });
  const campaign = await foundCampaign(olive);
  await ann.use(await olive.link(campaign, 'invitation'));
  const linksIn = async (game) =>
    JSON.stringify(await ann.get(`/games/${game}/log`)).match(
      /A link to Ann's seat is made|Olive makes a link that hands over the seat of Ann/g,
    )?.length;

  await olive.post(`/members/${(await ann.member()).id}/link`);
  expect([await linksIn(battle), await linksIn(campaign)]).toEqual([1, 1]);
  await olive.link(campaign, 'restore', 'p1');
  expect([await linksIn(battle), await linksIn(campaign)]).toEqual([2, 2]);
});

test('a team with bots in it is billed by its name', async () => {
  const { olive } = await clubOfFour();
  await olive.post('/games', { ruleSet: 'battle', demo: 'night-raid' });
  expect((await olive.get('/games'))[0].billing).toBe('Iron Vigil v Cinder Hollow');
});

test("home says whose move it is and against whom, and leaves out other people's solo games", async () => {
  const { club, ann, cy, game } = await annAgainstBob();
  const ears = await cy.listen();
  await foundBattle(ann, duel({ bot: 'rush' }));
  await club.botsDone();
  const home = async (phone) =>
    (await phone.get('/games')).map(({ billing, prompts }) => [billing, prompts.length]).sort();

  expect(await ears.heard()).toEqual([]);
  expect(await home(cy)).toEqual([['Ann v Bob', 0]]);
  await ann.answer(game, 'ready', {});
  expect(await home(ann)).toEqual([
    ['Ann v Bob', 0],
    ['Ann v Rush bot', 1],
  ]);
  expect(await ears.heard()).toHaveLength(1);
});

test("a game against a bot does not stop a campaign's organiser from restoring its player", async () => {
  const { club, olive, ann } = await clubOfFour();
  await olive.put(`/members/${(await ann.member()).id}`, { role: 'organiser' });
  const campaign = await foundCampaign(ann);
  const [dee] = await invite(ann, campaign, ['Dee']);
  const kindOfLink = async () => {
    const secret = secretOf(await ann.link(campaign, 'restore', 'p1'));
    return (await new Phone(club).post('/links/look', { secret })).kind;
  };

  await foundBattle(dee, duel({ bot: 'rush' }));
  expect(await kindOfLink()).toBe('restore');
  await foundBattle(dee, duel());
  expect(await kindOfLink()).toBe('seat');
});
