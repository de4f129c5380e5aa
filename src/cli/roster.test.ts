import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { rosterXml, wardens } from '../../test/support/selections.ts';
import { listFromYaml } from '../forces/list-file.ts';
import { rosterCommand } from './roster.ts';

const folder = mkdtempSync(join(tmpdir(), 'warclerk-roster-'));
const file = join(folder, 'patrol.ros');
writeFileSync(file, rosterXml([{ selections: [wardens()] }], { total: 83, limit: 100 }));
afterAll(() => rmSync(folder, { recursive: true }));

async function run(...args) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await rosterCommand().parseAsync(args, { from: 'user' });
    return write.mock.calls.join('');
  } finally {
    write.mockRestore();
  }
}

test("--json counts a transport in its squad's points, but not in its models", async () => {
  expect(JSON.parse(await run(file, '--json'))).toMatchObject({
    name: 'Fen Patrol',
    points: 83,
    warnings: [],
    units: [
      {
        name: 'Wardens',
        slot: 'Troops',
        models: 5,
        points: 83,
        nested: [{ name: 'Mule', models: 1, points: 33 }],
      },
    ],
  });
});

test('prints a table for people', async () => {
  expect((await run(file)).split('\n')).toEqual([
    'Fen Patrol (Marsh Wardens): 83 of 100 points',
    '',
    'Slot    Unit              Models  Points',
    'Troops  Wardens                5      83',
    '          including Mule       1      33',
    '',
  ]);
});

test('--yaml prints a list file', async () => {
  expect(listFromYaml(await run(file, '--yaml')).units).toHaveLength(2);
});

test('an unreadable file is refused with its cause', async () => {
  await expect(run(join(folder, 'lost.ros'))).rejects.toMatchObject({
    name: 'Refusal',
    message: expect.stringContaining('lost.ros: there is no such file'),
  });
  await expect(run(folder)).rejects.toThrow('it is a folder');
});
