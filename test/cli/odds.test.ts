import { expect, test } from 'vitest';
import { warclerk } from '../support/command-line.ts';

const odds = (line) => warclerk('odds', ...line.split(' ')).ended;
const near = (chance) => expect.closeTo(chance, 12);

test.each([
  [
    'shoot --shots 2 --bs 3 --strength 4 --ap 5 --toughness 4 --save 4+',
    { mean: near(1 / 4), distribution: [49 / 64, 14 / 64, 1 / 64].map(near) },
  ],
  [
    'shoot --shots 1 --bs 3 --strength 8 --ap 2 --armour 14 --special Twin-Linked,lance',
    { glance: near(1 / 8), penetrate: near(1 / 4), destroy: near(1 / 12) },
  ],
  [
    'fight --attacks 1 --ws 4 --enemy-ws 3 --strength 4 --toughness 4 --save 2 --special power-weapon',
    { mean: near(1 / 3), distribution: [2 / 3, 1 / 3].map(near) },
  ],
  ['leadership --ld 9 --modifier -2', { pass: near(21 / 36) }],
])('odds %s', async (line, expected) => {
  expect(JSON.parse((await odds(`${line} --json`)).stdout)).toEqual(expected);
});

test('without --json the odds are for people', async () => {
  const { stdout } = await odds('shoot --shots 2 --bs 3 --strength 4 --toughness 4');
  expect(stdout).toMatch(/^0\.50 unsaved wounds on average\.\n.*\n +0 +56\.3% +100\.0%\n/);
});

test.each([
  [
    'shoot --shots 1 --bs 11 --strength 4 --toughness 4',
    '--bs must be a whole number from 0 to 10',
  ],
  ['shoot --shots 1 --bs 4 --strength 4', 'either --toughness or --armour'],
  [
    'shoot --shots 1 --bs 4 --strength 4 --toughness 4 --armour 12',
    'either --toughness or --armour',
  ],
  ['shoot --shots 1 --bs 4 --strength 4 --armour 12 --special magic', 'no special "magic"'],
  ['fight --attacks 1 --ws 4 --strength 4 --toughness 4', '--enemy-ws'],
  ['dance', 'dance'],
])('odds %s exits 2 with one line', async (line, cause) => {
  const { status, stdout, stderr } = await odds(line);
  expect({ status, stdout, lines: stderr.trim().split('\n') }).toEqual({
    status: 2,
    stdout: '',
    lines: [expect.stringContaining(cause)],
  });
});
