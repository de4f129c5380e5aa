import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { afterAll } from 'vitest';
import { SAMPLE_ARMIES } from '../../src/forces/samples/sample-armies.ts';
import { blankScenario } from '../../src/games/heroic/scenario/troupe.ts';
import { squareMap } from '../../src/games/map-campaign/map/squares.ts';
import { toSave } from '../../src/games/saved-list.ts';
import { startServer } from '../../src/server/server.ts';
import { foundCampaign, invite, Phone, signInOwner } from './api.ts';
import { bytesOf, catalogueXml } from './catalogues.ts';
import { dist, openClub, scratchFolder } from './club.ts';

/** A Monday. Orders are due on Wednesdays and battles on Sundays, at 20:00. */
export const NOW = Date.parse('2027-01-04T12:00Z');
export const schedule = {
  orders: { weekday: 3, time: '20:00' },
  battles: { weekday: 7, time: '20:00' },
  weeks: 1,
  pickHours: 24,
};

export const LIST = SAMPLE_ARMIES[0].lists[1500];
export const SAVED_LIST = toSave({ ...LIST, pointsLimit: 1000 });
export const VARIANT = {
  format: 'warclerk-variant',
  version: 1,
  of: 'strike-force',
  name: 'Fen rules',
  limits: { jetbikes: true },
};
export const STUDY = {
  designs: [{ subject: 'kill-team-league', settings: { players: 2 } }],
  games: 1,
};
export const CATALOGUE = bytesOf(catalogueXml('Host'));
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==',
  'base64',
);

async function gather(club) {
  const owner = await signInOwner(club);
  const invitation = await owner.post('/club/invitations');
  const member = await new Phone(club).use(invitation, 'Max');
  const organiser = await new Phone(club).use(invitation, 'Greg');
  await owner.put(`/members/${(await organiser.member()).id}`, { role: 'organiser' });
  const game = await foundCampaign(organiser, { map: squareMap(4, 4), schedule });
  const [player, rival] = await invite(organiser, game, ['Ann', 'Bob']);
  const coOrganiser = await new Phone(club).use(await organiser.link(game, 'organiser'), 'Cora');
  await coOrganiser.command(game, { type: 'play-too' });
  const spectator = await new Phone(club).use(await organiser.link(game, 'spectator'));
  const stranger = new Phone(club);
  const cast = { stranger, spectator, member, rival, player, coOrganiser, organiser, owner };
  return { game, cast, invitation };
}

async function playFirstTurn(game, { organiser, player, rival, coOrganiser }) {
  const closeDeadline = async () =>
    organiser.command(game, { type: 'close', deadline: (await organiser.page(game)).deadline.id });
  await player.command(game, { type: 'enter-list', seat: 'p1', list: LIST });
  await organiser.command(game, { type: 'start' });
  const landings = { p1: [player, 'A1'], p2: [rival, 'C1'], p3: [coOrganiser, 'A4'] };
  for (const seat of (await organiser.page(game)).view.order) {
    const [phone, sector] = landings[seat];
    await phone.answer(game, 'landing', { sector });
  }
  await player.answer(game, 'order', { type: 'pin', sector: 'B1' });
  await rival.answer(game, 'order', { type: 'pin', sector: 'B1' });
  await closeDeadline();
  await closeDeadline();
}

/** One of each thing that a path can name. The lists, profile, variant, scenario and run are the player's. */
async function stock(game, { organiser, player, member }) {
  const { id: list } = await player.post('/lists', SAVED_LIST);
  await player.post(`/lists/${list}/link`);
  await player.post('/shelf', LIST.units[0].models[0]);
  const { id: run } = await player.post('/lab/runs', STUDY);
  await player.put(`/lab/runs/${run}/status`, { status: 'cancelled' });
  return {
    game,
    run,
    list,
    link: (await player.get(`/lists/${list}`)).share,
    profile: (await player.get('/shelf'))[0].id,
    variant: (await player.post('/variants', VARIANT)).id,
    scenario: (await player.post('/scenarios', blankScenario())).id,
    upload: (await organiser.post('/data-files', CATALOGUE)).upload,
    picture: (await organiser.post(`/games/${game}/pictures`, PNG)).id,
    calendar: new URL((await player.post('/me/calendar')).url).searchParams.get('secret'),
    member: (await member.member()).id,
    battle: Object.keys((await player.page(game)).view.battles)[0],
  };
}

/**
 * A club on turn 2 of a campaign on a 4 by 4 grid, with no pin placed yet. Ann (`player`, p1) holds A1
 * and Bob (`rival`, p2) holds C1, and their battle for B1 is postponed. Cora (`coOrganiser`, p3) holds
 * A4, and is blind. Greg (`organiser`) sees secrets. Neither Max (`member`) nor Olive (`owner`) plays.
 *
 * Call it once, at the top of a test file. Each call of what it returns opens a copy of that club.
 * `more` adds to the club before it is copied, and returns the ids of what it made.
 */
export async function prepareEvening(more = async (_cast) => ({})) {
  const original = mkdtempSync(join(tmpdir(), 'warclerk-'));
  afterAll(() => rmSync(original, { recursive: true, force: true }));
  const first = await startServer({
    port: 0,
    data: original,
    webRoot: original,
    workers: join(dist, 'node'),
    now: () => NOW,
  });
  const { game, cast, invitation } = await gather(first);
  await playFirstTurn(game, cast);
  const ids = { ...(await stock(game, cast)), ...(await more(cast)) };
  await first.stop();

  async function openAt(data, options) {
    const faults = [];
    const log = pino({}, { write: (line) => faults.push(line) });
    // With a host given, no setting that a test saves can take the server off loopback.
    const club = await openClub({ data, log, host: '127.0.0.1', now: () => NOW, ...options });
    const phones = Object.entries(cast).map(([role, phone]) => [role, phone.at(club)]);
    async function restart(changes) {
      await club.stop();
      return openAt(data, { ...options, ...changes });
    }
    return { ...Object.fromEntries(phones), club, game, ids, invitation, faults, restart };
  }

  return (options = {}) => {
    const data = scratchFolder();
    cpSync(original, data, { recursive: true });
    return openAt(data, options);
  };
}
