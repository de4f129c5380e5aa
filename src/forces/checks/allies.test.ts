import { expect, test } from 'vitest';
import { choices, judge, unit } from '../../../test/support/check-lists.ts';
import { allianceOf } from './allies-matrix.ts';
import { recogniseArmy } from './armies.ts';
import { standardLists } from './standard-lists.ts';

const own = choices({ HQ: 2, Troops: 2 });
const allied = (counts, alliedFrom = 'Eldar') => [
  ...own,
  ...choices({ HQ: 1, Troops: 1, ...counts }, { alliedFrom }),
];
const detachment = judge(standardLists(), 'CORE-116');

test.each([
  ['HQ', 1, 0],
  ['HQ', 1, 2],
  ['Troops', 1, 0],
  ['Troops', 2, 3],
  ['Elites', 1, 2],
  ['Fast Attack', 1, 2],
  ['Heavy Support', 1, 2],
])("CORE-116: an allied detachment's %s may number %i but not %i", (slot, legal, illegal) => {
  expect(detachment(allied({ [slot]: legal }))).toBe('fine');
  expect(detachment(allied({ [slot]: illegal }))).toBe('broken');
});

test("CORE-116: there is one detachment, and it is outside the army's own chart", () => {
  expect(detachment([...allied({}), unit('Troops', { alliedFrom: 'Orks' })])).toBe('broken');
  expect(judge(standardLists(), 'CORE-101')(allied({}))).toBe('fine');
});

test('CORE-116: Tyranids have no allies, and are allies to none', () => {
  const matrix = judge(standardLists(), 'CORE-117');
  expect(matrix(own, { army: 'Tyranids' })).toBe('fine');
  expect(matrix(allied({}), { army: 'Tyranids' })).toBe('broken');
  expect(matrix(allied({}, 'Tyranids'), { army: 'Eldar' })).toBe('broken');
});

test.each([
  ['Tau Empire', 'Eldar', 'fine'],
  ['Necrons', 'Eldar', 'broken'],
  ['Tyranids', 'My Own Army', 'broken'],
  ['My Own Army', 'Eldar', 'asked'],
])('CORE-117: %s with allies from %s is %s', (army, ally, outcome) => {
  expect(judge(standardLists(), 'CORE-117')(allied({}, ally), { army })).toBe(outcome);
});

test('CORE-117: the organiser may replace the matrix', () => {
  const rules = standardLists({ Eldar: { desperate: ['Necrons'] } });
  expect(judge(rules, 'CORE-117')(allied({}), { army: 'Necrons' })).toBe('fine');
  expect(judge(rules, 'CORE-117')(allied({}), { army: 'Tau' })).toBe('broken');
});

test.each([
  ['Dark Angels', 'Space Wolves', 'convenience'],
  ['Black Templars', 'Space Wolves', 'battle-brothers'],
  ['Black Templars', 'Imperial Guard', 'convenience'],
  ['Black Templars', 'Sisters of Battle', 'desperate'],
  ['Space Marines', 'Tau', 'battle-brothers'],
  ['Blood Angels', 'Tau', 'convenience'],
  ['Dark Angels', 'Necrons', 'desperate'],
  ['Space Wolves', 'Necrons', undefined],
  ['Grey Knights', 'Chaos Daemons', undefined],
])('CORE-117: %s and %s are %s, either way round', (one, other, level) => {
  expect([allianceOf(one, other), allianceOf(other, one)]).toEqual([level, level]);
});

test.each([
  ['Chaos Space Marines: Codex (2012)', 'Chaos Space Marines'],
  ['Imperium - Adeptus Astartes - Black Templars', 'Black Templars'],
  ['DARK ELDAR', 'Dark Eldar'],
  ['Daemonhunters', 'Grey Knights'],
  ["T'au Empire", 'Tau'],
  ['Workers of York', undefined],
])('the name "%s" means %s', (name, army) => {
  expect(recogniseArmy(name)).toBe(army);
});
