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
  [
    'shoot --shots 1 --bs 3 --strength 4 --toughness 8 --poison 2 --save 3+',
    { mean: near(5 / 36), distribution: [31 / 36, 5 / 36].map(near) },
  ],
  [
    'fight --attacks 1 --ws 4 --enemy-ws 4 --strength 3 --toughness 8 --poison 3',
    { mean: near(1 / 3), distribution: [2 / 3, 1 / 3].map(near) },
  ],
  ['leadership --ld 9 --modifier -2', { pass: near(21 / 36) }],
])('odds %s', async (line, expected) => {
  expect(JSON.parse((await odds(`${line} --json`)).stdout)).toEqual(expected);
});

test.each([
  ['--toughness 4', '--special melta', 'melta makes no difference against troops'],
  ['--armour 10', '--poison 2', 'poisoned makes no difference against a vehicle'],
])('with %s, %s changes nothing, and a note says so', async (target, idle, note) => {
  const line = `shoot --shots 1 --bs 4 --strength 8 ${target}`;
  const [plain, noted] = [await odds(line), await odds(`${line} ${idle}`)];
  expect(plain.stderr).toBe('');
  expect(noted).toMatchObject({ status: 0, stdout: plain.stdout, stderr: `Note: ${note}.\n` });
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
  ['shoot --shots 1 --bs 4 --strength 4 --toughness 4 --open-topped', 'is for a vehicle'],
  [
    'shoot --shots 1 --bs 4 --strength 4 --toughness 4 --special power-fist',
    'no special "power-fist" for this attack',
  ],
  [
    'fight --attacks 1 --ws 4 --enemy-ws 4 --strength 4 --toughness 4 --special twin-linked',
    'no special "twin-linked" for this attack',
  ],
  ['dance', 'dance'],
])('odds %s exits 2 with one line', async (line, cause) => {
  const { status, stdout, stderr } = await odds(line);
  expect({ status, stdout, lines: stderr.trim().split('\n') }).toEqual({
    status: 2,
    stdout: '',
    lines: [expect.stringContaining(cause)],
  });
});
