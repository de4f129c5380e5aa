import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { BOTS } from '../../src/bots/battle/bots.ts';
import { battle } from '../../src/games/battle.ts';
import { SPECTATOR } from '../../src/kernel/audience.ts';
import { seededDice } from '../../src/kernel/dice.ts';
import { logOf } from '../../src/kernel/history.ts';
import { Match } from '../../src/kernel/match.ts';
import { SNAPSHOT_EVERY } from '../../src/server/host.ts';
import { loadSnapshot } from '../../src/store/journal.ts';
import { openSqlite } from '../../src/store/sqlite.ts';
import { clubOfFour, duel, foundBattle } from '../support/battle-lobby.ts';
import { openClub } from '../support/club.ts';

function botsOnly(bot, more) {
  const setup = duel({ bot }, more);
  return { ...setup, sides: setup.sides.map((side) => ({ ...side, seats: [{ bot }] })) };
}

async function clubWithLog(options) {
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  return { ...(await clubOfFour({ log, dice: seededDice('bots'), ...options })), logged };
}

function hire(answer) {
  BOTS.trial = { name: 'Trial', about: 'On trial.', answer };
  onTestFinished(() => delete BOTS.trial);
  return 'trial';
}

test('bots fight a battle to its end, and its events and log replay to the same', async () => {
  const { club, ann, logged } = await clubWithLog();
  const game = await foundBattle(ann, botsOnly('rush'));
  await club.botsDone();

  const { view } = await ann.page(game);
  expect([view.stage, logged]).toEqual(['finished', []]);
  const events = (await ann.get(`/games/${game}/events`)).flatMap((command) => command.events);
  const replayed = Match.reopen(battle, events, []);
  expect(battle.view(replayed.state, SPECTATOR)).toEqual(view);

  const entries = events.map((event) => ({ event, audience: 'everyone' }));
  const whole = logOf(replayed, [{ entries }], SPECTATOR).map(({ number, text }) => [number, text]);
  const paged = [];
  for (let page = await ann.log(game); page.length > 0; ) {
    paged.unshift(...page.map(({ number, text }) => [number, text]));
    page = await ann.get(`/games/${game}/log?before=${page[0].number}`);
  }
  expect(paged.length).toBeGreaterThan(100);
  expect(paged).toEqual(whole);
}, 60_000);

test('a long battle reopens from its snapshot just as its events would leave it', async () => {
  const { club, olive, ann } = await clubOfFour();
  const game = await foundBattle(ann, duel({ founder: true }));
  for (let page = await olive.page(game); page.view.turn < 1; page = await olive.page(game)) {
    await olive.command(game, { type: 'apply-default', prompt: page.prompts[0].id });
  }
  const fiddle = (count) => ({ type: 'set-asks', seat: 'p1', asks: count % 2 ? ['joining'] : [] });
  for (let count = 0; count < SNAPSHOT_EVERY; count++) {
    await ann.command(game, fiddle(count), { id: `fiddle-${count}` });
  }
  await olive.command(game, {
    type: 'apply-default',
    prompt: (await olive.page(game)).prompts[0].id,
  });
  const read = (phone) =>
    Promise.all(['', '/log', '/events'].map((part) => phone.get(`/games/${game}${part}`)));
  const before = await read(ann);
  await club.stop();
  const db = await openSqlite(club.data);
  expect((await loadSnapshot(db, game, battle.version)).commits).toBe(SNAPSHOT_EVERY);
  expect(await loadSnapshot(db, game, battle.version + 1)).toBeUndefined();
  await db.destroy();

  const again = ann.at(await openClub({ data: club.data }));
  await again.command(game, fiddle(0), { id: 'fiddle-0' });

  expect(await read(again)).toEqual(before);
}, 60_000);

test('a bot is ready at once, and then waits for the person', async () => {
  const { club, ann } = await clubOfFour({ botPause: 60_000 });
  const game = await foundBattle(ann, duel({ bot: 'rush' }));
  await club.botsDone();

  expect((await ann.page(game)).view).toMatchObject({ stage: 'mustering', ready: ['p2'] });
});

test('a bot agrees at once to a change by hand', async () => {
  const { club, olive, ann } = await clubOfFour();
  const game = await foundBattle(ann, duel({ bot: hire(() => undefined) }));
  for (;;) {
    await club.botsDone();
    const [{ id, kind }] = (await ann.page(game)).prompts;
    if (kind === 'phase') break;
    await olive.command(game, { type: 'apply-default', prompt: id });
  }

  const change = { what: 'remove', unit: 2 };
  await ann.command(game, { type: 'propose', seat: 'p1', change, why: 'A minefield' });
  await club.botsDone();

  expect((await ann.page(game)).view.units[2]).toMatchObject({ side: 1, where: 'destroyed' });
});

test("a bot plays its own units once its team-mate has finished, and never the team-mate's", async () => {
  const { club, ann, logged } = await clubWithLog();
  const [ours, theirs] = botsOnly('rush').sides;
  const seats = [
    { founder: true, list: ours.list },
    { bot: 'rush', list: ours.list },
  ];
  const game = await foundBattle(
    ann,
    duel({}, { sides: [{ seats }, theirs], settings: { turns: 1 } }),
  );
  for (;;) {
    await club.botsDone();
    const [prompt] = (await ann.page(game)).prompts;
    if (!prompt) break;
    const answer = prompt.kind === 'choice' ? prompt.options.usual : { do: 'done' };
    await ann.command(game, { type: 'answer', prompt: prompt.id, answer });
  }

  const { units } = (await ann.page(game)).view;
  const events = (await ann.get(`/games/${game}/events`)).flatMap((command) => command.events);
  const movers = events.filter(({ gait }) => gait === 'moves').map(({ unit }) => units[unit]);
  expect([...new Set(movers.filter(({ side }) => side === 0).map(({ seat }) => seat))]).toEqual([
    'p2',
  ]);
  expect(logged).toEqual([]);
});

test('a pausing bot holds up no other game, and carries on after a restart', async () => {
  const { club, ann } = await clubOfFour({ botPause: 60_000 });
  const games = [
    await foundBattle(ann, botsOnly('rush')),
    await foundBattle(ann, botsOnly('rush')),
  ];
  for (const game of games) {
    await expect.poll(async () => (await ann.page(game)).view.stage).toBe('setting-up');
  }
  await club.stop();

  const restarted = await openClub({ data: club.data });
  await restarted.botsDone();

  const home = await ann.at(restarted).get('/games');
  expect(home.map(({ finished }) => finished)).toEqual([true, true]);
}, 60_000);

test.each([
  ['is refused', () => ({ do: 'cheat' }), /do|answer/],
  ['throws', () => JSON.parse('{'), /JSON/],
])(
  'when a bot %s, that is logged and the default is applied',
  async (_, answer, cause) => {
    const { club, ann, logged } = await clubWithLog();
    const game = await foundBattle(ann, botsOnly(hire(answer)));
    await club.botsDone();

    expect((await ann.page(game)).view.stage).toBe('finished');
    expect(logged.at(-1)).toMatchObject({ game, err: { message: expect.stringMatching(cause) } });
    expect((await ann.log(game)).filter(({ organiser }) => organiser)).toEqual([]);
  },
  60_000,
);

test('a bot that never finishes deploying is cut short', async () => {
  const { club, ann, logged } = await clubWithLog();
  let answers = 0;
  const dither = (_field, { kind, seats }) => {
    if (kind !== 'deploy' || seats[0] !== 'p1') return undefined;
    return ++answers % 2
      ? { do: 'reserve', unit: 0, arrival: 'edge' }
      : { do: 'withdraw', unit: 0 };
  };
  const game = await foundBattle(ann, botsOnly(hire(dither)));
  await club.botsDone();

  expect((await ann.page(game)).view.stage).toBe('finished');
  expect(logged.map(({ err }) => err.message)).toEqual(['It never finishes']);
}, 120_000);

test('a battle that is thrown away while its bot pauses is no fault', async () => {
  const { club, ann, logged } = await clubWithLog({ botPause: 200 });
  const game = await foundBattle(ann, botsOnly('rush'));
  await expect.poll(async () => (await ann.page(game)).view.stage).not.toBe('mustering');

  await ann.delete(`/games/${game}`);
  await club.botsDone();

  expect([logged, await ann.get('/games')]).toEqual([[], []]);
});

test('the demo is a battle in its third turn, with the newcomer to move', async () => {
  const { club, ann, bob } = await clubOfFour();
  const { id } = await ann.post('/games', { ruleSet: 'battle', demo: true });
  await club.botsDone();

  expect((await ann.page(id)).view).toMatchObject({ turn: 3, phase: 'movement', active: 0 });
  expect(await ann.prompt(id, 'phase')).toBeDefined();
  expect(await bob.get('/games')).toEqual([]);
  await ann.delete(`/games/${id}`);
}, 60_000);
