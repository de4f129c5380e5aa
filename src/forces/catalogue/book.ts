import { refuse } from '../../kernel/refusal.ts';
import { chartSlot } from '../units.ts';
import { DATA_VERSION, type DataFile, type Entry } from './data-file.ts';
import { filesOf, reach } from './files-of.ts';
import { Linker } from './linker.ts';
import { entriesOf, type Option, plainOption } from './option.ts';

/** A catalogue joined to its game system and to the catalogues it links. Not JSON. */
export interface Book {
  id: string;
  name: string;
  /** Its options are the units on offer. */
  army: Option;
  /** The cost type that counts as points. */
  pointsType: string;
  categoryNames: ReadonlyMap<string, string>;
  /** Categories with limits of their own, other than the slots of the force chart. */
  limitedCategories: Option[];
  /** Broken links and loops, each left out of the book. */
  problems: string[];
  /** Features of the files that the builder does not apply. */
  unapplied: string[];
}

function unitEntries(catalogue: DataFile, system: DataFile, files: DataFile[]): Entry[] {
  return [...reach(catalogue, files, true), system].flatMap((file) =>
    file.entries.filter((entry) => file === catalogue || !entry.private),
  );
}

function limitedCategories(files: DataFile[]): Option[] {
  const slots = new Set(files.flatMap((file) => file.forces.flatMap((force) => force.slots)));
  return files
    .flatMap((file) => file.categories)
    .filter(({ id, name, constraints }) => constraints && !slots.has(id) && !chartSlot(name))
    .map(({ id, name, constraints, modifiers = [] }) =>
      plainOption(id, name, { constraints, modifiers }),
    );
}

export function openBook(catalogueId: string, files: DataFile[]): Book {
  const { catalogue, system, used } = filesOf(catalogueId, files);
  for (const { version, name } of used) {
    if (version !== DATA_VERSION) refuse('wrong-format', `${name} must be uploaded again.`);
  }

  const linker = new Linker(used);
  const force = used.flatMap((file) => file.forces).slice(0, 1);
  const army = plainOption(catalogue.id, catalogue.name, {
    ids: [catalogue.id, ...force.map(({ id }) => id)],
    options: linker.options(unitEntries(catalogue, system, files)),
  });
  const costTypes = used.flatMap((file) => file.costTypes);
  const points = costTypes.find(({ name }) => /^(pts?|points?)$/i.test(name)) ?? costTypes[0];
  const otherCosts = costTypes.filter((type) => type !== points);
  return {
    id: catalogue.id,
    name: catalogue.name,
    army,
    pointsType: points?.id ?? '',
    categoryNames: linker.categoryNames,
    limitedCategories: limitedCategories(used),
    problems: [...linker.problems],
    unapplied: [
      ...new Set([
        ...used.flatMap((file) => file.unapplied),
        ...linker.unapplied,
        ...otherCosts.map(({ name }) => `Totals of ${name}`),
      ]),
    ],
  };
}

/** The first entry to pass a test, however deep in the book, nearest the top first. */
export function findEntry(book: Book, test: (option: Option) => boolean): Option | undefined {
  const seen = new Set([book.army]);
  for (const parent of seen) {
    for (const { option } of entriesOf(parent).values()) {
      if (test(option)) return option;
      seen.add(option);
    }
  }
  return undefined;
}
