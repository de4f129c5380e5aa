import { expect, test } from 'vitest';
import { warclerk } from '../../test/support/command-line.ts';

const simulate = (flags) => warclerk('simulate', ...flags.split(' ')).ended;

test('the same seed gives the same results on any number of threads, and they add up', async () => {
  const on = async (threads) => {
    const flags = `map-campaign --players 3 --games 7 --seed 5 --threads ${threads} --json`;
    return JSON.parse((await simulate(flags)).stdout);
  };
  const [one, three] = [await on(1), await on(3)];
  expect(Object.keys(one).join()).toBe('games,wins,draws,unfinished,errors,decisions,seconds');
  expect({ ...three, seconds: 0 }).toEqual({ ...one, seconds: 0 });
  expect(one).toMatchObject({ games: 7, unfinished: 0, errors: 0, wins: { length: 3 } });
  expect(one.wins.reduce((sum, wins) => sum + wins, one.draws)).toBe(7);
});

test.each(['--help', 'map-campaign --games 1'])('%s states the dice rule', async (flags) => {
  expect((await simulate(flags)).stdout).toContain('Each side scores 2D6 x 100 victory points');
});

test.each([
  ['chess', 'Cannot simulate "chess". Choose from: map-campaign'],
  ['map-campaign --players 1', '--players must be a whole number from 2 to 100, not "1"'],
  ['map-campaign --games lots', '--games must be a whole number'],
  ['map-campaign --threads 0', '--threads must be a whole number'],
])('%s exits 2 with one line', async (flags, cause) => {
  const { status, stdout, stderr } = await simulate(flags);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([
    2,
    '',
    [expect.stringContaining(cause)],
  ]);
});
