import { type ArmyList, MAX_BOOK_FAULTS } from '../army-list.ts';
import { withUnits } from '../edit-list.ts';
import { canonical } from '../import/shorthand.ts';
import { fitted } from '../profiles/words.ts';
import type { Book } from './book.ts';
import type { BookLimits } from './book-limits.ts';
import type { Build } from './build.ts';
import { collectiveDoubts } from './collective.ts';
import { evaluate } from './evaluate.ts';
import type { Fault } from './faults.ts';
import { listOf, unitId } from './list-of.ts';

type BookFaults = NonNullable<ArmyList['bookFaults']>;

/** A fault against a house rule is left out, since that rule set's own check finds it. */
function ofTheBook(faults: Fault[]): BookFaults {
  return faults
    .filter(({ rule }) => !rule)
    .map(({ message }) => ({ message: fitted(message, 1000) }));
}

/** A unit that the catalogue forgot to price must not come free. */
function unpriced(unit: { id: number; name: string; points: number }): BookFaults {
  if (unit.points !== 0) return [];
  const gap = `The catalogue gives ${unit.name} no cost.`;
  return [
    {
      unit: unitId(unit),
      question: `${gap} At the army book's price, is the list still within its limits?`,
      message: `${gap} At the army book's price it does not fit, so drop it.`,
    },
  ];
}

/** The list with the book's limits that its build breaks. Its units stay as they are. */
export function withBookFaults(
  list: ArmyList,
  book: Book,
  build: Build,
  limits: BookLimits,
): ArmyList {
  const { units, armyFaults } = evaluate(book, build, limits);
  const faults = [
    ...ofTheBook(armyFaults),
    ...collectiveDoubts(book, build),
    ...units.flatMap(unpriced),
    ...units.flatMap((unit) =>
      ofTheBook(unit.faults).map((fault) => ({ unit: unitId(unit), ...fault })),
    ),
  ];
  return { ...list, bookFaults: faults.length > 0 ? faults.slice(0, MAX_BOOK_FAULTS) : undefined };
}

/** The list with the units of a build. Its name, answers, leader and specialists carry over. */
export function builtList(list: ArmyList, book: Book, build: Build, limits: BookLimits): ArmyList {
  const { army, units } = listOf(book, build);
  return withBookFaults({ ...withUnits(list, units), army }, book, build, limits);
}

/** Whether the catalogue now makes other units of a build than those that were saved with it. */
export function differsFromBook(list: ArmyList, book: Book, build: Build): boolean {
  return canonical(list.units) !== canonical(listOf(book, build).units);
}
