import { expect, test } from 'vitest';
import { foundCampaign, invite, Phone, signInOwner } from '../support/api.ts';
import { openClub } from '../support/club.ts';

test('an owner signs in, founds a campaign and invites players, who see it start', async () => {
  const club = await openClub();
  expect((await fetch(`${club.url}/healthz`)).status).toBe(200);
  expect(await new Phone(club).member()).toBeNull();

  const owner = await signInOwner(club);
  expect(await owner.member()).toMatchObject({ name: 'Olive', role: 'owner' });
  const game = await foundCampaign(owner);
  const [ann] = await invite(owner, game, ['Ann', 'Bob']);
  const tab = await ann.listen(game);
  await owner.command(game, { type: 'start' });

  expect(await tab.heard()).toEqual([JSON.stringify({ game })]);
  expect((await ann.page(game)).viewer.seats).toEqual(['p1']);
  expect(await ann.get('/games')).toMatchObject([{ id: game, title: 'Ash Wastes', mine: true }]);
});

test('the demo stops a few turns in, with pins to place and a battle to report', async () => {
  const owner = await signInOwner(await openClub());
  const { id } = await owner.post('/games', { ruleSet: 'map-campaign', demo: true });

  const { view, prompts } = await owner.page(id);
  expect(view.turn).toBeGreaterThan(2);
  expect(view.turn).toBeLessThan(9);
  const kinds = prompts.map(({ kind }) => kind);
  expect(kinds.filter((kind) => kind === 'order')).toHaveLength(4);
  expect(kinds).toContain('result');
});

test('in a demo its founder can be each seat, and sees only what that seat would', async () => {
  const owner = await signInOwner(await openClub());
  const { id } = await owner.post('/games', { ruleSet: 'map-campaign', demo: true });
  const as = (seat) => owner.get(`/games/${id}?seat=${seat}`);
  const prompt = (await as('p1')).prompts.find(({ kind, options }) => kind === 'order' && options);
  const answer = { type: 'pin', sector: prompt.options.pin[0] };
  await owner.command(id, { type: 'answer', prompt: prompt.id, answer }, { seat: 'p1' });

  expect((await as('p1')).view.orders).toEqual({ p1: answer });
  expect((await as('p2')).view.orders).toEqual({});
  expect((await as('p2')).viewer).toEqual({ seats: ['p2'], organiser: false, seesSecrets: false });
});

test("a demo stays off other members' home pages, and can be thrown away", async () => {
  const club = await openClub();
  const owner = await signInOwner(club);
  const ann = await new Phone(club).use(await owner.post('/club/invitations'), 'Ann');
  const { id } = await owner.post('/games', { ruleSet: 'map-campaign', demo: true });
  const tab = await owner.listen();
  expect(await ann.get('/games')).toEqual([]);
  expect((await ann.get(`/games/${id}?seat=p1`)).viewer.seats).toEqual([]);

  await owner.delete(`/games/${id}`);
  expect(await tab.heard()).toEqual([JSON.stringify({ game: id })]);
  expect(await owner.get('/games')).toEqual([]);
  expect((await owner.send('GET', `/games/${id}`)).status).toBe(404);
});
