import { expect, test } from 'vitest';
import {
  catalogue,
  cost,
  group,
  max,
  min,
  model,
  player,
  profile,
  referenceBook,
  system,
  tagged,
  unit,
  upgrade,
} from '../../../test/support/catalogues.ts';
import { referenceTest } from '../../../test/support/reference.ts';
import { openBook } from '../../forces/catalogue/book.ts';
import { checkList } from '../../forces/checks/verdict.ts';
import { emptyList } from '../../forces/edit-list.ts';
import { modelCount } from '../../forces/units.ts';
import { strikeForceBookLimits } from './book-limits.ts';
import { strikeForceLists } from './lists/strike-force-lists.ts';

const squad = (name, ...specialists) =>
  unit(name, group('Squad', min(8), max(20), model('Trooper', cost(7)), ...specialists));
const gunner = (name, most, weapon) =>
  model(name, max(most), group('Gun', min(1), upgrade(weapon)));
const invented = (army, ...units) => openBook(army, [system, catalogue(army, ...units)]);
const strikeForce = (book) => player(book, strikeForceBookLimits);
const broken = (band) => band.army().faults.map(({ rule }) => rule ?? 'book');
const sizeOf = (band) => band.army().units[0].models;

/** The most specialists that a squad of each size can have without a fault. */
function allowed(book, [name, trooper, specialist], sizes) {
  return sizes.map((size) =>
    [0, 1, 2, 3, 4, 5].findLast((count) => {
      if (count >= size) return false;
      const band = strikeForce(book).add(name).set(specialist, count);
      band.set(trooper, Math.max(0, band.option(trooper).count + size - sizeOf(band)));
      return sizeOf(band) === size && broken(band).length === 0;
    }),
  );
}

test("SF-3: a squad starts at 3 in place of the book's 8; 2 is left to the verdict, 1 is too few", () => {
  const book = invented('Host', squad('Pikes'));
  expect(broken(player(book).add('Pikes').set('Trooper', 3))).toEqual(['book']);
  const band = strikeForce(book).add('Pikes');
  expect(band.army()).toMatchObject({ points: 21, faults: [] });
  expect(broken(band.set('Trooper', 2))).toEqual([]);
  expect(band.option('Trooper').canRemove).toBe(false);
  expect(broken(band.set('Trooper', 1))).toEqual(['SF-3']);
});

test('SF-3: a pair starts at 3, one model is exempt, and models already paid for are kept', () => {
  const book = invented(
    'Host',
    unit('Pair', model('Twin', min(2), cost(9))),
    unit('Beast', model('Ox', min(1), max(3), cost(50))),
    unit('Levy', cost(40), model('Serf', min(10), max(10))),
  );
  const bands = ['Pair', 'Beast', 'Levy'].map((name) => strikeForce(book).add(name));
  expect(bands.map(sizeOf)).toEqual([3, 1, 10]);
  expect(bands.flatMap(broken)).toEqual([]);
});

referenceTest('SF-3: real squads start at 3 models, however the book writes its minimum', () => {
  const squads = [
    ['eldar', 'Rangers'],
    ['eldar', 'Dire Avengers'],
    ['orks', 'Gretchin'],
    ['space-marines', 'Scout Squad'],
    ['imperial-guard', 'Rough Rider Squad'],
  ];
  for (const [army, name] of squads) {
    const band = strikeForce(referenceBook(army)).add(name);
    expect([name, modelCount(band.units()[0]), broken(band)]).toEqual([name, 3, []]);
  }
});

function expectWarlockHq(book) {
  const band = strikeForce(book).add('Warlock');
  const [warlock] = band.units();
  expect([warlock.slot, modelCount(warlock), broken(band)]).toEqual(['HQ', 1, []]);
  expect(warlock.rules.map(({ rule }) => rule)).toContain('independent-character');
  expect(
    player(book)
      .offered()
      .map(({ name }) => name),
  ).not.toContain('Warlock');
  expect(player(book, [], band.build).faults()).toEqual([
    'Warlock is not a unit of its own in these rules. Remove it.',
  ]);
}

test('SF-51: an Eldar Warlock, and no other, may be a single independent HQ', () => {
  const warlock = model(
    'Warlock',
    min(3),
    cost(11),
    upgrade('Charm'),
    profile('Warlock', '3 3 3 3 1 3 1 7 6+'),
  );
  const coven = unit('Coven', tagged('Troops', true), warlock);
  expectWarlockHq(invented('Eldar', coven));
  expect(strikeForce(invented('Dark Eldar', coven)).offered()).toHaveLength(1);
});

referenceTest('SF-51: the real Eldar catalogue offers the Warlock', () => {
  expectWarlockHq(referenceBook('eldar'));
});

test('SF-55: Boyz take one special weapon from 6 models, and Lootas one Mek for every 5', () => {
  const book = invented(
    'Orks',
    squad('Boyz', gunner('Gunner', 0, 'Big Shoota')),
    squad('Lootas', model('Mek')),
  );
  expect(allowed(book, ['Boyz', 'Trooper', 'Gunner'], [5, 6, 10])).toEqual([0, 1, 1]);
  expect(allowed(book, ['Lootas', 'Trooper', 'Mek'], [4, 5, 9, 10])).toEqual([0, 1, 1, 2]);
  const mob = strikeForce(book).add('Boyz');
  expect([4, 5].map((boyz) => mob.set('Trooper', boyz).option('Gunner').canAdd)).toEqual([
    false,
    true,
  ]);
  expect(broken(mob.set('Gunner', 1).set('Trooper', 4))).toEqual(['SF-55']);
});

referenceTest('SF-55: the real Ork mobs', () => {
  const book = referenceBook('orks');
  expect(allowed(book, ['Ork Boyz', 'Boy', 'Boy Gunner'], [5, 6, 10])).toEqual([0, 1, 1]);
  expect(allowed(book, ["Ork 'Ard Boyz", "'Ard Boy", "'Ard Boy Gunner"], [5, 6])).toEqual([0, 1]);
  expect(allowed(book, ['Lootas', 'Loota', 'Mek'], [4, 5, 9, 10])).toEqual([0, 1, 1, 2]);
  expect(allowed(book, ['Burna Boyz', 'Burna Boy', 'Mek'], [4, 5, 9, 10])).toEqual([0, 1, 1, 2]);
});

test('SF-56: one special weapon from 5 models; Devastators at any size; no Gate of Infinity', () => {
  const units = [
    squad('Line', gunner('Gunner', 3, 'Flamer')),
    squad('Devastators', gunner('Gunner', 0, 'Lascannon')),
    unit('Librarian', upgrade('Gate of Infinity')),
  ];
  const book = invented('Space Marines', ...units);
  expect(allowed(book, ['Line', 'Trooper', 'Gunner'], [4, 5, 9, 10])).toEqual([0, 1, 1, 1]);
  expect(allowed(book, ['Devastators', 'Trooper', 'Gunner'], [3, 5, 10])).toEqual([2, 4, 4]);
  expect(broken(strikeForce(book).add('Devastators').set('Gunner', 3).set('Trooper', 0))).toEqual(
    [],
  );
  expect(broken(strikeForce(book).add('Librarian').set('Gate of Infinity', 1))).toEqual(['SF-56']);
  const traitors = invented('Chaos Space Marines', ...units);
  expect(allowed(traitors, ['Line', 'Trooper', 'Gunner'], [4])).toEqual([3]);
});

referenceTest('SF-56: the real Marine squads', () => {
  const book = referenceBook('space-marines');
  const sizes = [4, 5, 9, 10];
  expect(allowed(book, ['Tactical Squad', 'Space Marine', 'Marine Gunner'], sizes)).toEqual([
    0, 1, 1, 1,
  ]);
  expect(allowed(book, ['Jump Assault Squad', 'Space Marine', 'Flamer'], sizes)).toEqual([
    0, 1, 1, 1,
  ]);
  const devastators = ['Devastator Squad', 'Space Marine', 'Space Marine Heavy Gunner'];
  // The catalogue's sergeant is compulsory, and is offered no heavy weapon.
  expect(allowed(book, devastators, [3, 4, 5, 10])).toEqual([2, 3, 4, 4]);
});

referenceTest('SF-56: the verdict allows the combi-weapons that the builder offers', () => {
  const units = strikeForce(referenceBook('space-marines'))
    .add('Sternguard Veteran Squad')
    .set('Combi-flamer', 1)
    .units();
  const { violations } = checkList({ ...emptyList('Test'), units }, strikeForceLists(), {
    points: 400,
  });
  expect(violations.map(({ rule }) => rule)).toEqual(['SF-12']);
});

test('SF-55: Boyz of another army keep to their own book', () => {
  const mob = (army) =>
    allowed(
      invented(army, squad('Boyz', gunner('Big shoota', 3, 'Big shoota'))),
      ['Boyz', 'Trooper', 'Big shoota'],
      [6],
    );
  expect([mob('Orks'), mob('Host')]).toEqual([[1], [3]]);
});
