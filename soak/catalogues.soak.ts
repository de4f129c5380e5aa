import fc from 'fast-check';
import { expect } from 'vitest';
import { openBook } from '../src/forces/catalogue/book.ts';
import { emptyBuild } from '../src/forces/catalogue/build.ts';
import { readDataFile } from '../src/forces/catalogue/read-data-file.ts';
import { unitsOnOffer } from '../src/forces/catalogue/units-on-offer.ts';
import { strikeForceBookLimits } from '../src/games/strike-force/book-limits.ts';
import { Refusal } from '../src/kernel/refusal.ts';
import { REFERENCE_BOOKS, referenceBook, tap, taps } from '../test/support/catalogues.ts';
import { readReference, referenceTest } from '../test/support/reference.ts';
import { expectSound } from '../test/support/sound-build.ts';

for (const name of REFERENCE_BOOKS) {
  referenceTest(`${name}: random taps always leave a sound build`, () => {
    const book = referenceBook(name);
    fc.assert(
      fc.property(taps(60), fc.constantFrom([], strikeForceBookLimits), (all, limits) => {
        const build = all.reduce(
          (last, each) => tap(book, last, limits, each),
          emptyBuild(book.id),
        );
        expectSound(book, build, limits);
      }),
      { numRuns: 150 },
    );
  });
}

referenceTest('a catalogue with scrambled attributes is refused or can be built from', () => {
  const system = readDataFile(readReference('catalogues/5e.gst'));
  const text = new TextDecoder().decode(readReference('catalogues/orks.cat'));
  const pieces = text.split('"');
  const valueAt = (seed) => 1 + 2 * (seed % Math.floor(pieces.length / 2));
  const attribute = (at) => pieces[at - 1].match(/\w+=$/)?.[0];
  let opened = 0;
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 200, maxLength: 400 }),
      (swaps) => {
        const scrambled = [...pieces];
        for (const [to, from] of swaps.map((swap) => swap.map(valueAt))) {
          const alike = pieces.findIndex(
            (_, at) => at >= from && at % 2 === 1 && attribute(at) === attribute(to),
          );
          scrambled[to] = pieces[alike] ?? '';
        }
        try {
          const file = readDataFile(new TextEncoder().encode(scrambled.join('"')));
          const book = openBook(file.id, [system, file]);
          const offered = unitsOnOffer(book, emptyBuild(book.id), strikeForceBookLimits);
          expect(offered.every(({ points }) => Number.isFinite(points))).toBe(true);
          opened += 1;
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      },
    ),
    { numRuns: 100 },
  );
  expect(opened).toBeGreaterThan(50);
});
