import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { referencePath, referenceTest } from '../../test/support/reference.ts';
import { listToYaml } from '../forces/list-file.ts';
import { ironVigil } from '../forces/samples/iron-vigil.ts';
import { checkCommand } from './check.ts';

const folder = mkdtempSync(join(tmpdir(), 'warclerk-'));
afterAll(() => rmSync(folder, { recursive: true }));
const patrol = join(folder, 'patrol.yaml');
writeFileSync(patrol, listToYaml({ ...ironVigil.lists[400], leader: undefined }));

async function check(file, ...flags) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await checkCommand().parseAsync([file, '--rules', ...flags], { from: 'user' });
    return { output: write.mock.calls.join(''), status: process.exitCode ?? 0 };
  } finally {
    write.mockRestore();
    process.exitCode = undefined;
  }
}

test('SF-12: a list is legal once --leader names its leader', async () => {
  expect(await check(patrol, 'strike-force')).toEqual({
    status: 1,
    output: expect.stringContaining('SF-12'),
  });
  const { status, output } = await check(
    patrol,
    'strike-force',
    '--leader',
    'torch watch',
    '--json',
  );
  expect([status, JSON.parse(output)]).toMatchObject([
    0,
    { legal: true, violations: [], toConfirm: [] },
  ]);
});

test('SF-1: --points sets the limit', async () => {
  expect((await check(patrol, 'strike-force', '--points', '300')).output).toContain(
    'over the limit of 300',
  );
});

test.each([
  [['chess'], 'no rules called "chess"'],
  [['strike-force', '--points', 'lots'], '--points must be a whole number'],
  [
    ['strike-force', '--leader', 'Bob'],
    'The units are Castellan, Torch Watch, Gate Watch and Gatekeeper.',
  ],
])('--rules %j is refused', async (flags, cause) => {
  await expect(check(patrol, ...flags)).rejects.toMatchObject({
    name: 'Refusal',
    message: expect.stringContaining(cause),
  });
});

referenceTest(
  "SF-8: a real roster's 2+ save is refused, and one hidden in wargear is asked about",
  async () => {
    const { output } = await check(
      referencePath('rosters/7e-necrons-v115.rosz'),
      'strike-force',
      '--json',
    );
    const { violations, toConfirm } = JSON.parse(output);
    const saves = (findings) =>
      findings.filter(({ rule }) => rule === 'SF-8').map(({ unit }) => unit);
    expect([saves(violations), saves(toConfirm)]).toEqual([['Necron Overlord'], ['Royal Court']]);
  },
);

test("CLUB-19: --variant checks by a club's limits, and says what is wrong with a bad one", async () => {
  const file = join(folder, 'variant.json');
  const under = (limits) => {
    writeFileSync(
      file,
      JSON.stringify({
        format: 'warclerk-variant',
        version: 1,
        of: 'strike-force',
        name: 'Fen',
        limits,
      }),
    );
    return check(patrol, 'strike-force', '--leader', 'torch watch', '--variant', file);
  };
  expect(await under({ 'unit-points': 20 })).toEqual({
    status: 1,
    output: expect.stringMatching(/\(Fen\)\. Not legal.*SF-4/s),
  });
  await expect(under({ tanks: 1 })).rejects.toThrow(/variant\.json: .*nothing called "tanks"/);
  await expect(under(7)).rejects.toThrow(
    /variant\.json: limits: must be a set of keys and values$/,
  );
  await expect(check(patrol, 'strike-force', '--variant', patrol)).rejects.toThrow('not JSON');
});
