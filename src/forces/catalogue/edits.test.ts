import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  cost,
  group,
  inventedBook,
  max,
  min,
  model,
  modifier,
  player,
  profile,
  REFERENCE_BOOKS,
  referenceBook,
  tap,
  taps,
  unit,
  upgrade,
  when,
} from '../../../test/support/catalogues.ts';
import { referenceTest } from '../../../test/support/reference.ts';
import { expectSound } from '../../../test/support/sound-build.ts';
import { emptyBuild } from './build.ts';
import { addUnit, duplicateUnit, removePick, splitOff } from './edits.ts';
import { evaluate } from './evaluate.ts';
import { unitsOnOffer } from './units-on-offer.ts';

const line = '3 3 3 3 1 3 1 7 5+';
const crewed = when('atLeast', 1, 'Bolt Thrower');
const pikes = unit(
  'Pikes',
  group(
    'Ranks',
    min(6),
    max(6),
    modifier('set', 'min', 5, crewed),
    modifier('set', 'max', 5, crewed),
    model('Captain', min(1), max(1), cost(20), profile('Captain', line)),
    model('Bolt Thrower', max(1), cost(30)),
    model(
      'Pikeman',
      cost(10),
      profile('Pikeman', line),
      group(
        'Arms',
        { defaultSelectionEntryId: 'Pike' },
        min(1),
        max(1),
        upgrade('Club'),
        upgrade('Pike', cost(1)),
      ),
    ),
  ),
  group('Colours', min(1), max(1), upgrade('Silk', cost(9)), upgrade('Wool', cost(4))),
  upgrade('Drum', { defaultAmount: 2 }, cost(3)),
);
const book = inventedBook(
  pikes,
  unit('Regiment', unit('File', min(3), model('Levy', min(2), profile('Levy', line)))),
);
const counts = (band, ...names) => names.map((name) => band.option(name).count);

test('a unit comes with what is compulsory, its defaults, and the cheapest of an open choice', () => {
  const band = player(book).add('Pikes');
  expect(counts(band, 'Captain', 'Pikeman', 'Pike', 'Wool', 'Drum')).toEqual([1, 5, 1, 1, 2]);
  expect(band.army()).toMatchObject({ points: 20 + 5 * 11 + 4 + 6, faults: [] });
});

test('a choice replaces the last one', () => {
  expect(counts(player(book).add('Pikes').set('Silk', 1), 'Silk', 'Wool')).toEqual([1, 0]);
});

test('a specialist in a full squad replaces troopers, who come back when it leaves', () => {
  const band = player(book).add('Pikes');
  expect(band.option('Pikeman')).toMatchObject({ canAdd: false, canRemove: false });
  expect(band.option('Bolt Thrower').canAdd).toBe(true);
  expect(counts(band.set('Bolt Thrower', 1), 'Pikeman')).toEqual([3]);
  expect(counts(band.set('Bolt Thrower', 0), 'Pikeman')).toEqual([5]);
});

test('one model can be armed differently from its fellows', () => {
  const band = player(book).add('Pikes');
  band.build = splitOff(book, band.build, band.option('Pikeman').picks[0].id);
  const { picks } = band.set('Club', 1).option('Pikeman');
  expect(picks.map(({ count, points }) => [count, points])).toEqual([
    [4, 40],
    [1, 11],
  ]);
});

test('a copy is edited apart from its original, and no edit changes the build it is given', () => {
  const band = player(book).add('Pikes');
  const first = band.build;
  const before = structuredClone(first);
  band.build = duplicateUnit(book, first, 1);
  expect(
    band
      .set('Silk', 1)
      .army()
      .units.map(({ points }) => points),
  ).toEqual([85, 90]);
  expect(first).toEqual(before);
});

test('units and the squads inside them keep their ids as others go', () => {
  const army = player(book).add('Pikes').add('Regiment');
  const [, regiment, , ...laterFiles] = army.units();
  army.build = removePick(removePick(army.build, army.option('File').picks[0].id), 1);
  expect(laterFiles.map(({ partOf }) => partOf.unit)).toEqual([regiment.id, regiment.id]);
  expect(army.units()).toEqual([regiment, ...laterFiles]);
});

test('whatever is tapped, the build can be saved and its list costs its running total', () => {
  fc.assert(
    fc.property(taps(20), (all) => {
      expectSound(
        book,
        all.reduce((build, each) => tap(book, build, [], each), emptyBuild(book.id)),
      );
    }),
    { numRuns: 30 },
  );
});

referenceTest(
  'all 153 top-level entries can be added with their defaults, breaking no limit',
  () => {
    const added = REFERENCE_BOOKS.map(referenceBook).map((real) => {
      expect(real.problems).toEqual([]);
      return unitsOnOffer(real, emptyBuild(real.id)).map(({ key }) => {
        const build = addUnit(real, emptyBuild(real.id), key);
        expectSound(real, build);
        const { units, faults } = evaluate(real, build);
        return { ...units[0], faults };
      });
    });
    expect(added.map((units) => units.length)).toEqual([45, 27, 32, 49]);
    expect(added.flat().flatMap(({ faults }) => faults)).toEqual([]);
    // The Ork catalogue prices neither this unit nor its riders.
    expect(
      added
        .flat()
        .filter(({ points }) => points <= 0)
        .map(({ name }) => name),
    ).toEqual(['Warbikes']);
  },
);
