import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { signInOwner } from '../support/api.ts';
import { dist, openClub, scratchFolder } from '../support/club.ts';
import { warclerk } from '../support/command-line.ts';
import { postgresTest } from '../support/postgres.ts';
import { openSavedClub, SAVED_CLUB, unpack } from '../support/saved-club.ts';

async function done(...args) {
  const { status, stdout, stderr } = await warclerk(...args, '--json').ended;
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

async function refused(...args) {
  const { status, stdout, stderr } = await warclerk(...args).ended;
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1]);
  return stderr;
}

const titles = async (phone) => (await phone.get('/games')).map(({ title }) => title);

test('a running club is backed up, exported from and imported into, and sends a restore to its page', async () => {
  const { club, olive } = await openSavedClub();
  const data = ['--data', club.data];
  const { file: backup } = await done('backup', ...data);
  const { file: event, kind } = await done('export', 'ash wastes', ...data);
  const { file: record } = await done('export', 'Ash Wastes', '--as', 'Bob', ...data);
  expect([kind, unpack(readFileSync(record)).header.format]).toEqual(['event', 'warclerk-record']);

  expect((await done('import', event, ...data)).already).toBe(false);
  expect(await titles(olive)).toContain('Ash Wastes (copy)');
  expect(await refused('import', record, ...data)).toContain("one person's record");
  expect(await refused('restore', backup, ...data)).toContain('/club/backups');

  await club.stop();
  const { safety } = await done('restore', backup, ...data);
  expect(readFileSync(safety).length).toBeGreaterThan(readFileSync(backup).length);
  const restored = await titles(olive.at(await openClub({ data: club.data })));
  expect(restored.filter((title) => title.startsWith('Ash'))).toEqual(['Ash Wastes']);

  const fresh = join(scratchFolder(), 'new');
  await done('import', event, '--data', fresh);
  expect(await titles(await signInOwner(await openClub({ data: fresh })))).toEqual(['Ash Wastes']);
});

test('a backup or an export to a folder is put in it, under its usual name', async () => {
  const { club } = await openSavedClub();
  const stick = scratchFolder();

  await done('backup', stick, '--data', club.data);
  await done('export', 'Ash Wastes', stick, '--data', club.data);

  expect(readdirSync(stick).sort()).toEqual([
    expect.stringMatching(/^\d{4}-.*-backup\.warclerk$/),
    'ash-wastes-event.warclerk',
  ]);
});

test('a wrong call names its cause in one line, and makes no club', async () => {
  const { club } = await openSavedClub();
  const [data, nowhere] = [['--data', club.data], join(scratchFolder(), 'typo')];
  const notes = join(scratchFolder(), 'notes.txt');
  writeFileSync(notes, 'Minutes');

  expect(await refused('backup', '--data', nowhere)).toContain('There is no club in');
  expect(await refused('restore', `${notes}.gone`, '--data', nowhere)).toContain('no such file');
  expect(existsSync(nowhere)).toBe(false);
  expect(await refused('backup', notes, ...data)).toContain('--force');
  expect(await refused('backup', join(nowhere, 'file'), ...data)).toContain('Cannot write');
  expect(await refused('export', ...data)).toMatch(/more than one event.*"Sundays"/);
  expect(await refused('import', SAVED_CLUB, '--data', nowhere)).toContain("whole club's backup");
  expect(readFileSync(notes, 'utf8')).toBe('Minutes');
});

postgresTest('on PostgreSQL, a restore works under a running club', async ({ databaseUrl }) => {
  const { club, greg, games } = await openSavedClub({ databaseUrl });
  const run = (...args) =>
    promisify(execFile)(process.execPath, [join(dist, 'node/warclerk.js'), ...args], {
      cwd: club.data,
      env: { ...process.env, DATABASE_URL: databaseUrl },
    });
  await run('backup', 'before.warclerk');
  await greg.command(games.map, { type: 'retitle', title: 'A mistake' });
  const tab = await greg.listen(games.map);

  await run('restore', 'before.warclerk');
  await tab.closed;
  expect((await greg.page(games.map)).view.title).toBe('Ash Wastes');
});
