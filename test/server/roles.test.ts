import { describe, expect, test } from 'vitest';
import { mapCampaign } from '../../src/games/map-campaign/game.ts';
import { KERNEL_ACTIONS } from '../../src/kernel/dispatch.ts';
import { foundCampaign } from '../support/api.ts';
import { prepareEvening } from '../support/evening.ts';
import { ROLES, sampleCommands, sampleRoutes, sendCall } from '../support/sample-calls.ts';

const openEvening = await prepareEvening();

const NO_IDS = { ids: {}, invitation: 'http://club.test/join#secret' };
const TURNED_AWAY = ['signed-out', 'forbidden', 'not-found'];
const outcome = ({ status, body }) => (status < 300 ? 'done' : body.error.code);

test('every route in the OpenAPI document has a row in the table of roles', async () => {
  const { paths } = await (await openEvening()).stranger.get('/openapi.json');
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace('/api/v1', '')}`),
  );
  expect(Object.keys(sampleRoutes(NO_IDS)).sort()).toEqual(routes.sort());
});

test('every command has a row in the table of roles', () => {
  expect(Object.keys(sampleCommands(NO_IDS)).sort()).toEqual(
    Object.keys({ ...KERNEL_ACTIONS, ...mapCampaign.commands }).sort(),
  );
});

describe('CLUB-2, CLUB-3: only the right people get through', () => {
  test.each(Object.keys(sampleRoutes(NO_IDS)))('%s', async (route) => {
    let evening = await openEvening();
    const [allowed, { refusal = 'done', ids, ...call } = {}] = sampleRoutes(evening)[route];
    const send = async (role) =>
      outcome(await sendCall(evening[role], route, { ...call, ids: { ...evening.ids, ...ids } }));

    for (const role of ROLES.filter((role) => !allowed.includes(role))) {
      expect(TURNED_AWAY, role).toContain(await send(role));
    }
    for (const role of allowed) {
      expect(await send(role), role).toBe(refusal);
      if (route.startsWith('DELETE')) evening = await openEvening();
    }
  });

  test.each(Object.keys(sampleCommands(NO_IDS)))('the command %s', async (type) => {
    const evening = await openEvening();
    const { game, organiser } = evening;
    const [allowed, args] = sampleCommands(evening)[type];
    const send = async (role) => outcome(await evening[role].tryCommand(game, { type, ...args }));
    const before = await organiser.page(game);

    for (const role of ROLES.filter((role) => !allowed.includes(role))) {
      expect(['signed-out', 'forbidden'], role).toContain(await send(role));
    }
    expect(await organiser.page(game)).toEqual(before);
    // A rule of the game may still refuse them, as when the one before has just done it.
    for (const role of allowed) {
      expect([...TURNED_AWAY, 'bad-input', 'fault'], role).not.toContain(await send(role));
    }
  });
});

test('rights in one game give none in another', async () => {
  const { owner, organiser, coOrganiser, spectator, ids } = await openEvening();
  const other = await foundCampaign(owner);

  for (const phone of [organiser, coOrganiser]) {
    expect((await phone.tryCommand(other, { type: 'add-seat', name: 'Dee' })).status).toBe(403);
  }
  expect((await spectator.send('GET', `/games/${other}`)).status).toBe(401);
  await expect(spectator.listen(other)).rejects.toThrow('401');
  await expect(spectator.listen()).rejects.toThrow('401');
  expect((await owner.send('GET', `/games/${other}/pictures/${ids.picture}`)).status).toBe(404);
});

test('a player may make a spectator link and no other, and a bystander none', async () => {
  const { player, member, game } = await openEvening();
  const status = async (phone, kind) =>
    (await phone.send('POST', `/games/${game}/links`, { kind, seat: 'p1' })).status;

  expect(await status(player, 'spectator')).toBe(200);
  expect(await status(member, 'spectator')).toBe(403);
  for (const kind of ['invitation', 'organiser', 'seat'])
    expect(await status(player, kind)).toBe(403);
});

test('CLUB-3: the log names an organiser who acts for a player, even one who names the seat', async () => {
  const { organiser, rival, game } = await openEvening();
  const away = { type: 'set-away', seat: 'p1', away: true };

  expect((await rival.tryCommand(game, away, { seat: 'p1' })).status).toBe(403);
  await organiser.command(game, away, { seat: 'p1' });
  expect((await rival.log(game)).at(-1)).toMatchObject({ organiser: 'Greg' });
});
