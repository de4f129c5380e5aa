import { expect, test } from 'vitest';
import { listOf, trooper } from '../../../../test/support/skirmish.ts';
import { frontSetup, landing } from '../../../../test/support/star-front.ts';
import { linesOf, War } from '../../../../test/support/star-table.ts';
import { unitsOf } from '../troops.ts';

/** What the log shows of a find, where an army with these rules takes a location and searches it. */
function search(rules, roll, find, face) {
  const war = new War(frontSetup({ port: { discovery: true } }), ['red', 'blue']);
  const { units } = listOf('red', { squad: { models: trooper({}, ...rules) } });
  const faces = [...roll];
  const dice = {
    roll(purpose, sides) {
      if (purpose.startsWith('kind of find')) return face;
      if (purpose.startsWith('discovery') && sides === 6) return faces.shift();
      return sides === 20 ? find : 1;
    },
  };
  war.run({ type: 'start' });
  war.answer('orders', 'p1', landing(units), dice).answer('orders', 'p2', { orders: [] }, dice);
  if (war.campaign.turn === 1) for (const seat of ['p1', 'p2']) war.answer('ready', seat, {}, dice);
  return linesOf(war, 'p1').find(({ text }) => text.includes('Found: '));
}

test.each([
  [[], [4, 6], true],
  [[], [4, 5], false],
  [['psyker'], [4, 5], true],
  [['fearless'], [4, 5], false],
])('STAR-61: whether an army with %j finds anything on %j', (rules, roll, finds) => {
  expect(search(rules, roll, 7) !== undefined).toBe(finds);
});

test.each([
  [7, undefined, 'Fleet', [7]],
  [8, 2, 'Infiltrate', [8, 2]],
  [10, 6, '3+', [10, 6]],
])(
  'STAR-63: the log shows the d20 of %i, and the d6 of a find that has one',
  (find, face, words, dice) => {
    expect(search([], [6, 6], find, face)).toMatchObject({
      text: expect.stringContaining(words),
      dice,
    });
  },
);

test('STAR-14, STAR-63: a muster is cancelled if a find has since taken the name of one of its units', () => {
  const war = new War(frontSetup(), ['red', 'blue']).run({ type: 'start' });
  const { units } = listOf('red', { squad: { models: trooper() } });
  war.answer('orders', 'p1', landing(units)).answer('orders', 'p2', { orders: [] });
  if (war.campaign.turn === 1) for (const seat of ['p1', 'p2']) war.answer('ready', seat, {});

  const namesake = { ...units[0], id: 'namesake', name: 'found TRANSPORT' };
  const muster = { type: 'muster', army: 'primary', units: [...units, namesake] };
  war.answer('orders', 'p1', { orders: [muster] });
  war.run({ type: 'give-find', seat: 'p1', army: 'primary', find: 'transport' });
  war.answer('orders', 'p2', { orders: [] });
  expect(
    unitsOf(war.campaign.realms.p1)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Found transport', 'squad']);
  expect(linesOf(war, 'p1').map(({ text }) => text)).toContainEqual(
    expect.stringContaining('Each unit needs a name of its own.'),
  );
});
