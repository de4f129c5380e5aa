import { armyListSchema } from '../src/forces/army-list.ts';
import type { Book } from '../src/forces/catalogue/book.ts';
import { type Build, emptyBuild } from '../src/forces/catalogue/build.ts';
import { builtList } from '../src/forces/catalogue/built-list.ts';
import { addUnit, setCount } from '../src/forces/catalogue/edits.ts';
import { evaluate } from '../src/forces/catalogue/evaluate.ts';
import { unitsOnOffer } from '../src/forces/catalogue/units-on-offer.ts';
import { checkList } from '../src/forces/checks/verdict.ts';
import { LIST_RULES } from '../src/games/list-rules.ts';
import { must } from '../src/kernel/refusal.ts';
import { largestBookFiles, loadBook } from './catalogue-load.ts';
import { medianTime, withReference } from './measure.ts';

function armyOf(book: Book, points: number): Build {
  let build = emptyBuild(book.id);
  for (const { key, barred } of unitsOnOffer(book, build)) {
    if (!barred && evaluate(book, build).points < points) build = addUnit(book, build, key);
  }
  return build;
}

/** Each tap takes another option, so that none finds its work done by the one before. */
function timeTaps(book: Book, points: number): Promise<number> {
  const build = armyOf(book, points);
  const blank = armyListSchema.parse({ name: 'Bench', units: [] });
  const choices = evaluate(book, build).units.flatMap((unit) =>
    unit.options
      .flatMap((option) => (option.members.length > 0 ? option.members : [option]))
      .filter(({ canAdd }) => canAdd)
      .map(({ key, count }) => ({ place: { pick: unit.id, option: key }, count })),
  );
  return medianTime((run) => {
    const { place, count } = must(choices[run % choices.length], 'option');
    const tapped = setCount(book, build, place, count + 1);
    checkList(builtList(blank, book, tapped, []), LIST_RULES.standard, { points });
  }, 41);
}

export const builderTap = withReference(async (folder) => {
  const book = loadBook(largestBookFiles(folder));
  return [
    {
      name: 'Total and verdict after a tap, in a 2,000-point list',
      value: await timeTaps(book, 2000),
      unit: 'ms',
      target: { atMost: 30 },
      baseline: { name: 'a 400-point list', value: await timeTaps(book, 400) },
    },
  ];
});
