import { expect, test } from 'vitest';
import { sectorBattle } from '../../../test/support/sector-battle.ts';
import { ironVigil } from '../../forces/samples/iron-vigil.ts';
import { experienceRules, knownUnits } from './table.ts';

const { campaign, battle } = sectorBattle({ lists: [ironVigil.lists[1500]] });
const [{ name }] = ironVigil.lists[1500].units;
const singly = (fates) => fates.map((fate, at) => ({ name: `Model ${at}`, squad: name, fate }));
const recordOf = (reports, fixture = battle()) => knownUnits(campaign(), fixture, 'p1', reports);

test.each([
  [['intact', 'intact', 'destroyed'], 'intact'],
  [['intact', 'fled'], 'half'],
  [['intact', 'intact', 'destroyed', 'destroyed'], 'half'],
  [['intact', 'destroyed', 'destroyed'], 'under-half'],
  [['destroyed', 'destroyed'], 'destroyed'],
  [['destroyed', 'fled'], 'fled'],
  [['half'], 'half'],
])('CLUB-31: a squad whose models ended %j has the fate %s', (fates, fate) => {
  expect(recordOf(singly(fates))).toMatchObject([{ name, fate, assaults: 0, objective: false }]);
});

test('CLUB-31, CLUB-26: a squad has the deeds of its best model, unless it was borrowed', () => {
  const [one, other] = singly(['intact', 'intact']);
  const reports = [
    { ...one, assaults: 1, objective: true },
    { ...other, assaults: 2 },
  ];
  expect(recordOf(reports)).toMatchObject([{ assaults: 2, objective: true }]);
  expect(recordOf(reports, { ...battle(), table: { borrowers: ['p1'] } })).toEqual([]);
});

test('CORE-112: a table keeps no records where experience is off', () => {
  expect(experienceRules(campaign(), { system: 'off' }, battle())).toEqual([]);
});
