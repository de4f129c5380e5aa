import { expect, test } from 'vitest';
import {
  cost,
  inventedBook,
  max,
  min,
  model,
  player,
  referenceBook,
  tagged,
  unit,
  upgrade,
} from '../../../test/support/catalogues.ts';
import { referenceTest } from '../../../test/support/reference.ts';
import { killTeamLists } from '../../games/kill-team/lists/kill-team-lists.ts';
import { strikeForceLists } from '../../games/strike-force/lists/strike-force-lists.ts';
import { armyListSchema } from '../army-list.ts';
import { standardLists } from '../checks/standard-lists.ts';
import { checkList } from '../checks/verdict.ts';
import { emptyList } from '../edit-list.ts';
import { usualBase } from '../units.ts';
import { builtList, differsFromBook } from './built-list.ts';
import { setCount, splitOff } from './edits.ts';

const wardens = (price, ...parts) =>
  inventedBook(
    unit(
      'Wardens',
      tagged('Troops', true),
      ...parts,
      model(
        'Warden',
        cost(price),
        min(3),
        max(5),
        upgrade('Cloak', { collective: true }),
        upgrade('Lamp'),
      ),
    ),
  );
const listed = (book, { build }) => builtList(emptyList('Test'), book, build, []);
const verdict = (list, rules = standardLists()) =>
  checkList(list, rules, { points: rules.defaultPoints });
const ofBook = (findings) => findings.filter(({ rule }) => rule === 'CLUB-10');
const arms = ({ name, count, weapons }) =>
  `${count} ${name}: ${weapons.map((weapon) => `${weapon.count ?? count} ${weapon.name}`).join(', ')}`;

test("CLUB-10: a limit of the book's that a build breaks is a violation", () => {
  const book = wardens(10, max(1, { scope: 'roster' }));
  const ann = player(book).add('Wardens');
  expect(ofBook(verdict(listed(book, ann)).violations)).toEqual([]);

  const broken = ofBook(verdict(listed(book, ann.add('Wardens'))).violations);
  expect(broken).toMatchObject([{ message: expect.stringContaining('at most 1 Wardens, not 2') }]);
});

test.each([
  ['Cloak', 1],
  ['Lamp', 0],
])('CLUB-10: a %s on one model alone raises %i questions', (name, questions) => {
  const book = wardens(10);
  const ann = player(book).add('Wardens');
  ann.build = splitOff(book, ann.build, ann.option('Warden').picks[0].id);
  const { pick, key } = ann.option(name);
  ann.build = setCount(book, ann.build, { pick, option: key }, 1, []);

  expect(ofBook(verdict(listed(book, ann)).toConfirm)).toHaveLength(questions);
});

test('CLUB-10: a unit that the catalogue gives no cost is asked about', () => {
  const asked = (book) => ofBook(verdict(listed(book, player(book).add('Wardens'))).toConfirm);

  expect(asked(wardens(1))).toEqual([]);
  expect(asked(wardens(0))).toMatchObject([{ message: expect.stringContaining('no cost') }]);
});

test('a saved list differs from its book only once the book has changed', () => {
  const book = wardens(10);
  const ann = player(book).add('Wardens');
  const saved = armyListSchema.parse(JSON.parse(JSON.stringify(listed(book, ann))));

  expect(differsFromBook(saved, wardens(10), ann.build)).toBe(false);
  expect(differsFromBook(saved, wardens(11), ann.build)).toBe(true);
});

referenceTest('every unit of the reference books is still the same once it is saved', () => {
  for (const name of ['space-marines', 'orks', 'eldar', 'imperial-guard']) {
    const book = referenceBook(name);
    for (const offered of player(book).offered()) {
      const ann = player(book).add(offered.name);
      const saved = armyListSchema.parse(JSON.parse(JSON.stringify(listed(book, ann))));
      expect(differsFromBook(saved, book, ann.build), offered.name).toBe(false);
    }
  }
});

referenceTest("a Guardians' weapon team is two Guardians with one gun", () => {
  const [team, guardians] = player(referenceBook('eldar')).add('Guardians').units()[0].models;

  expect(arms(team)).toBe('2 Weapon Team: 2 Shuriken Catapult, 1 Shuriker Cannon');
  expect(team.profile).toEqual(guardians.profile);
  expect(team.count + guardians.count).toBe(10);
});

referenceTest('a Guard weapon team is one model of two Wounds, in place of two men', () => {
  const ann = player(referenceBook('imperial-guard'))
    .add('Veteran Squad')
    .set('Veteran Heavy Weapon Team', 1);
  const { models } = ann.units()[0];
  const team = models.find(({ name }) => /team/i.test(name));

  expect(ann.faults()).toEqual([]);
  expect(models.reduce((sum, { count }) => sum + count, 0)).toBe(9);
  expect([team.count, team.profile.w, usualBase(team)]).toEqual([1, 2, 60]);
});

referenceTest('a support weapon is a gun with two crew', () => {
  const { models } = player(referenceBook('eldar'))
    .add('Support Weapon Battery')
    .set('Support Weapon', 2)
    .units()[0];

  expect(models.map(arms)).toEqual([
    '2 Support Weapon: 2 Shadow Weaver',
    '4 Guardian Crew: 4 Shuriken Catapult',
  ]);
  expect(models[0].type).toBe('artillery');
});

referenceTest('a platoon and a tank commander are asked nothing about their models', () => {
  const book = referenceBook('imperial-guard');
  const list = listed(book, player(book).add('Infantry Platoon').add('Knight Commander Pask'));

  for (const rules of [strikeForceLists(), killTeamLists()]) {
    const { toConfirm, violations } = verdict(list, rules);
    expect(toConfirm.filter(({ message }) => /Infantry Platoon|Pask/.test(message))).toEqual([]);
    expect(violations.filter(({ unit }) => /Pask/.test(unit))).toMatchObject([
      { message: expect.stringContaining('is a special character') },
    ]);
  }
});

referenceTest('a flamer in an Assault Squad takes the place of one pistol', () => {
  const { models } = player(referenceBook('space-marines'))
    .add('Jump Assault Squad')
    .set('Flamer', 1)
    .units()[0];

  expect(models.map(arms)).toContain(
    '4 Space Marine: 3 Bolt Pistol, 4 Close-Combat Weapon, 1 Flamer',
  );
});
