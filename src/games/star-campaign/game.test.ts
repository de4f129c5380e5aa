import { describe, expect, test } from 'vitest';
import { listOf, trooper } from '../../../test/support/skirmish.ts';
import { linesOf, meeting, settle } from '../../../test/support/star-table.ts';
import { times } from '../../forces/samples/recruits.ts';

const squad = { models: times(5, trooper()) };
const army = (name) =>
  listOf(name, { lord: { models: trooper(), slot: 'HQ' }, [name]: squad, spare: squad }).units;

/** Each player's squad has two abilities and ends under half strength, so each has one to give up. */
function mauled() {
  const war = meeting([army('reds'), army('blues')]);
  const honours = ['Stealth', 'Fleet'];
  war.run({ type: 'amend-unit', seat: 'p1', army: 'primary', unit: 'reds', honours });
  war.run({ type: 'amend-unit', seat: 'p2', army: 'primary', unit: 'blues', honours });
  return settle(war, 'p2', { p1: [{ unit: 'reds', left: 2 }], p2: [{ unit: 'blues', left: 2 }] });
}

const picks = (war) => war.rehearsal.match.openPrompts().filter(({ kind }) => kind === 'honour');
const honoursOf = ({ campaign }, unit) =>
  campaign.veterans.p1.find(({ name }) => name === unit).honours.map(({ name }) => name);

describe('a pick of the ability to lose', () => {
  test.each([
    ['made', { type: 'answer', answer: ['Stealth'] }, 'Stealth', 'Fleet'],
    ['left to its default', { type: 'apply-default' }, 'Fleet', 'Stealth'],
  ])('CORE-114, STAR-3: when it is %s, only its player is told', (_, action, lost, kept) => {
    const war = mauled();
    const read = () =>
      ['p1', 'p2'].map(
        (seat) => linesOf(war, seat).filter(({ text }) => text.includes(lost)).length,
      );
    const [own, rival] = read();

    war.run({ ...action, prompt: picks(war)[0].id, seat: 'p1' });

    expect(honoursOf(war, 'reds')).toEqual([kept]);
    expect(read()).toEqual([own + 1, rival]);
  });

  test.each([
    ['reds', [['p2']]],
    ['spare', [['p1'], ['p2']]],
  ])('STAR-16: it goes with its own unit, and with no other (%s)', (unit, asked) => {
    const war = mauled().run({ type: 'remove-unit', seat: 'p1', army: 'primary', unit });
    expect(picks(war).map(({ seats }) => seats)).toEqual(asked);
  });
});
