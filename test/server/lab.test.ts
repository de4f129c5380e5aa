import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { constants, getPriority } from 'node:os';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { draftOf, planOf } from '../../src/bots/lab/plan.ts';
import { play, taskOf } from '../../src/bots/lab/play.ts';
import { reportOf } from '../../src/bots/lab/report.ts';
import { signInOwner } from '../support/api.ts';
import { openClub, scratchFolder } from '../support/club.ts';
import { postgresTest } from '../support/postgres.ts';

const LEAGUE = { subject: 'kill-team-league', settings: { players: 2 } };
const STUDY = { designs: [LEAGUE], games: 24, seed: 'club' };
/** Never finished in a test's time. */
const ENDLESS = { designs: [{ ...LEAGUE, settings: { players: 8 } }], games: 10_000 };
const log = pino({ enabled: false });

/** The processes that the test's own server starts from now on. */
function watchWorkers(onStart = (_worker) => {}) {
  const workers = [];
  const note = ({ process: worker }) => {
    workers.push(worker);
    worker.once('spawn', () => onStart(worker));
  };
  subscribe('child_process', note);
  onTestFinished(() => void unsubscribe('child_process', note));
  return workers;
}

async function start(phone, study) {
  return `/lab/runs/${(await phone.post('/lab/runs', study)).id}`;
}

async function until(phone, run, status) {
  await expect.poll(async () => (await phone.get(run)).status).toBe(status);
  return phone.get(run);
}

/** The study's report, with every game played here in one go. */
function expected(study) {
  const plan = planOf(study, study.designs.map(draftOf));
  const report = reportOf(plan.trials[0].bill, play(taskOf(plan, study.games, 0)));
  return [JSON.parse(JSON.stringify(report))];
}

test('workers start only when wanted, and find what one process does', async () => {
  const workers = watchWorkers();
  const owner = await signInOwner(await openClub());
  await owner.get('/lab/catalogue');
  expect(workers).toEqual([]);

  const run = await start(owner, STUDY);
  expect((await until(owner, run, 'done')).reports).toEqual(expected(STUDY));
  expect(await owner.get('/lab/runs')).toMatchObject([{ title: 'Kill Team league', played: 24 }]);
  expect((await owner.get(`${run}/replay?game=24`)).chronicle.players).toHaveLength(2);
  expect((await owner.send('GET', `${run}/replay?game=25`)).status).toBe(404);
});

test("a run outlives a worker's death and a restart, and counts each game once", async () => {
  const workers = watchWorkers((worker) => worker === workers[0] && worker.kill('SIGKILL'));
  const first = await openClub({ log });
  const owner = await signInOwner(first);
  const study = { ...STUDY, games: 40 };
  const run = await start(owner, study);
  await expect.poll(async () => (await owner.get(run)).played, { interval: 20 }).toBeGreaterThan(0);
  await first.stop();
  expect(workers[0].signalCode).toBe('SIGKILL');

  const again = owner.at(await openClub({ data: first.data }));
  expect((await until(again, run, 'done')).reports).toEqual(expected(study));
});

test('a run plays at the lowest priority, only so many go at once, and cancelling ends the worker', async () => {
  const workers = watchWorkers();
  const owner = await signInOwner(await openClub({ labPriority: undefined }));
  const [one, other] = [await start(owner, ENDLESS), await start(owner, ENDLESS)];
  expect((await owner.send('POST', '/lab/runs', STUDY)).body.error.message).toContain(
    '2 runs going',
  );

  await expect.poll(() => getPriority(workers[0].pid)).toBe(constants.priority.PRIORITY_LOW);
  const ended = once(workers[0], 'exit');
  await owner.put(`${one}/status`, { status: 'cancelled' });
  await owner.delete(other);
  await ended;
  expect(await owner.get('/lab/runs')).toMatchObject([{ status: 'cancelled', games: 10_000 }]);
});

test('a run whose workers keep dying fails, and can go on once they are mended', async () => {
  const broken = await openClub({ workers: scratchFolder(), log });
  const owner = await signInOwner(broken);
  const run = await start(owner, STUDY);
  await until(owner, run, 'failed');
  await broken.stop();

  const again = owner.at(await openClub({ data: broken.data }));
  await again.put(`${run}/status`, { status: 'running' });
  expect((await until(again, run, 'done')).played).toBe(24);
});

postgresTest(
  'two servers share a run, and one finishes what the other leaves',
  async ({ databaseUrl }) => {
    const workers = watchWorkers();
    const [first, second] = [await openClub({ databaseUrl }), await openClub({ databaseUrl })];
    const owner = await signInOwner(second);
    const study = { ...STUDY, games: 60 };
    const run = await start(owner, study);
    await first.passDeadlines();
    await expect.poll(() => workers.length).toBeGreaterThan(1);
    await expect.poll(async () => (await owner.get(run)).played).toBeGreaterThan(0);
    await second.stop();
    expect((await until(owner.at(first), run, 'done')).reports).toEqual(expected(study));
  },
);

test('a study that cannot be played is refused at once, and leaves no run', async () => {
  const owner = await signInOwner(await openClub());
  const designs = [LEAGUE, { subject: 'recon', settings: { 'zone-depth': 60 } }];
  const { status, body } = await owner.send('POST', '/lab/runs', { designs, games: 1 });
  expect([status, body.error.message]).toEqual([400, expect.stringContaining('from 6 to 18')]);
  expect(await owner.get('/lab/runs')).toEqual([]);
});
