import { expect, test } from 'vitest';
import {
  category,
  cost,
  deep,
  group,
  inventedBook,
  link,
  max,
  min,
  model,
  player,
  shared,
  tagged,
  unit,
  upgrade,
} from '../../../test/support/catalogues.ts';
import { removePick } from './edits.ts';

const pikes = (...parts) => player(inventedBook(unit('Pikes', ...parts))).add('Pikes');

test("a group's size is a fault on either side of its range, with the way out", () => {
  const band = pikes(group('Ranks', min(5, { scope: 'self' }), max(10), model('Pikeman')));
  expect([4, 5, 10, 11].map((size) => band.set('Pikeman', size).faults())).toEqual([
    ['Pikes: at least 5 models from "Ranks", not 4. Add 1.'],
    [],
    [],
    ['Pikes: at most 10 models from "Ranks", not 11. Remove 1.'],
  ]);
});

test("options are limited for each model, and cost for each; a unit's limit counts them all", () => {
  const band = pikes(
    model(
      'Pikeman',
      min(3),
      cost(10),
      upgrade('Helm', max(1), max(3, { scope: 'Pikes', ...deep }), cost(2)),
    ),
  );
  expect(band.set('Helm', 1).army()).toMatchObject({ points: 36, faults: [] });
  expect(band.set('Pikeman', 4).faults()).toEqual([
    'Pikeman in Pikes: at most 3 Helm in Pikes, not 4. Remove 1.',
  ]);
});

test('a shared limit counts every link to an entry; an unshared one counts each by itself', () => {
  const both = (isShared) => {
    const relic = upgrade('Relic', max(1, { scope: 'roster', shared: isShared, ...deep }));
    const book = inventedBook(
      shared(relic),
      unit('Duke', link('Relic')),
      unit('Earl', link('Relic')),
    );
    return player(book).add('Duke').set('Relic', 1).add('Earl');
  };
  expect(both(true).option('Relic').canAdd).toBe(false);
  expect(both(true).set('Relic', 1).faults()).toContain(
    'Earl: at most 1 Relic in the army, not 2. Remove 1.',
  );
  expect(both(false).set('Relic', 1).faults()).toEqual([]);
});

test('a limit in points', () => {
  const band = pikes(
    group('Gear', max(50, { field: 'pts' }), upgrade('Axe', cost(25)), upgrade('Pin', cost(1))),
  );
  expect(band.set('Axe', 2).faults()).toEqual([]);
  expect(band.set('Pin', 1).faults()).toEqual([
    'Pikes: at most 50 points of choices from "Gear", not 51. Remove 1 point.',
  ]);
});

test('a limit as a share of the army', () => {
  const quarter = max(25, { field: 'pts', scope: 'roster', percentValue: true });
  const army = player(
    inventedBook(unit('Duke', cost(25), quarter), unit('Pikes', model('Pikeman', cost(1)))),
  );
  expect(army.add('Duke').add('Pikes').set('Pikeman', 75).faults()).toEqual([]);
  expect(army.set('Pikeman', 74).faults()).toEqual([
    'The army: at most 24.75 (25%) points of Duke, not 25. Remove 1 point.',
  ]);
});

test('a maximum of -1 is no limit', () => {
  expect(
    pikes(model('Pikeman', max(-1)))
      .set('Pikeman', 30)
      .faults(),
  ).toEqual([]);
});

test("the book's force chart is not applied, but other categories' limits are", () => {
  const army = player(
    inventedBook(
      category('Rare', max(2, { scope: 'force' })),
      unit('Pikes', tagged('Troops', true), tagged('Rare')),
    ),
  );
  expect(army.add('Pikes').add('Pikes').faults()).toEqual([]);
  expect(army.add('Pikes').faults()).toEqual(['The army: at most 2 Rare, not 3. Remove 1.']);
});

test('picks that a data update removes are reported, and survive edits until removed', () => {
  const before = inventedBook(
    unit('Duke'),
    unit('Pikes', upgrade('Flag', cost(5)), upgrade('Horn')),
  );
  const { build } = player(before).add('Duke').add('Pikes').set('Flag', 1);
  const after = inventedBook(unit('Pikes', upgrade('Horn')));
  const army = player(after, [], build).set('Horn', 1);
  expect(army.faults()).toEqual([
    'The army: Duke is no longer in the catalogue, and is not counted. Remove it.',
    'Pikes: Flag is no longer in the catalogue, and is not counted. Remove it.',
  ]);
  expect(army.units().map(({ notes }) => notes)).toEqual([
    expect.stringContaining('Flag'),
    expect.stringContaining('Duke'),
  ]);
  expect(player(before, [], army.build).army().points).toBe(5);
  for (const { lost } of army.army().faults) army.build = removePick(army.build, lost);
  expect(army.faults()).toEqual([]);
});
