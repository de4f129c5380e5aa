import { expect, test } from 'vitest';
import {
  catalogue,
  cost,
  element,
  group,
  infoGroup,
  infoLink,
  inventedBook,
  link,
  max,
  min,
  modifier,
  player,
  shared,
  system,
  tagged,
  unit,
  upgrade,
} from '../../../test/support/catalogues.ts';
import { openBook } from './book.ts';

const linksTo = (name, importRootEntries = false) =>
  element('catalogueLink', { name, targetId: name, importRootEntries });

test('a missing game system or linked catalogue is named', () => {
  const host = catalogue('Host', linksTo('Armoury'));
  expect(() => openBook('Host', [host])).toThrow('Host needs the game system with the id Game.');
  expect(() => openBook('Host', [{ ...system, id: 'other', name: 'Skirmish' }, host])).toThrow(
    'with the id Game, which is not Skirmish.',
  );
  expect(() => openBook('Host', [system, host])).toThrow('Host needs the catalogue Armoury');
  expect(() => openBook('Host', [system])).toThrow('catalogue that this list was built from');
});

test('a linked catalogue lends its entries, and its units only if they are imported', () => {
  const armoury = catalogue(
    'Armoury',
    linksTo('Host'),
    shared(unit('Ram', cost(30))),
    unit('Hirelings'),
    unit('Secret', { import: false }),
  );
  const offered = (imports) => {
    const host = catalogue('Host', linksTo('Armoury', imports), link('Ram'));
    const book = openBook('Host', [system, armoury, host]);
    return player(book)
      .offered()
      .map(({ name, points }) => `${name} ${points}`);
  };
  expect(offered(false)).toEqual(['Ram 30']);
  expect(offered(true)).toEqual(['Ram 30', 'Hirelings 0']);
});

test("a link adds options and limits, and replaces its target's cost and slot", () => {
  const book = inventedBook(
    shared(unit('Ram', cost(30), tagged('Troops', true), upgrade('Roof', min(1), cost(2)))),
    link('Ram', cost(20), max(1), tagged('HQ', true), upgrade('Flag', min(1), cost(1))),
  );
  expect(player(book).add('Ram').offered()).toMatchObject([
    { slot: 'HQ', points: 23, barred: 'The army can have no more' },
  ]);
});

test('a group linked twice by one entry gives two separate choices', () => {
  const book = inventedBook(
    shared(group('Arm', min(1, { scope: 'self' }), upgrade('Claw', cost(5)))),
    unit('Golem', link('Arm', { id: 'left' }), link('Arm', { id: 'right' })),
  );
  expect(player(book).add('Golem').army()).toMatchObject({ points: 10, faults: [] });
});

test('broken links and loops are named, and the rest of the book works', () => {
  const book = inventedBook(
    shared(upgrade('Hen', link('Egg', min(1)))),
    shared(upgrade('Egg', link('Hen', { id: 'back' }, min(1)))),
    shared(infoGroup('Lore', infoLink('Lore', { id: 'again' }))),
    unit('Pikes', cost(40), link('Ghost'), link('Hen', min(1)), infoLink('Myth'), infoLink('Lore')),
  );
  expect(book.problems.toSorted()).toEqual([
    'A loop of links was cut: Hen → Egg → Hen.',
    'A loop of links was cut: Lore → Lore.',
    'The link to Ghost in Pikes is broken: nothing has its id.',
    'The link to Myth in Pikes is broken: nothing has its id.',
  ]);
  expect(player(book).add('Pikes').army().points).toBe(40);
});

test('a modifier of an unknown field is named', () => {
  const book = inventedBook(unit('Pikes', modifier('add', 'error', 'Never')));
  expect(book.unapplied).toEqual(['Modifiers of "error", as in Pikes']);
});

test('links that double at every level are stopped', () => {
  const doubling = (kind, ...parts) =>
    Array.from({ length: 40 }, (_, at) => {
      const links = ['a', 'b'].map((side) => link(`L${at + 1}`, { id: side + at }, ...parts));
      return shared(kind(`L${at}`, ...links));
    });
  const last = shared(upgrade('L40'));
  const groups = inventedBook(...doubling(group), last, unit('Hydra', link('L0')));
  expect(groups.problems[0]).toMatch(/too many options/);
  const entries = inventedBook(...doubling(upgrade, min(1, { shared: false })), last, link('L0'));
  expect(player(entries).offered()[0].barred).toMatch(/more options than a list can hold/);
});
