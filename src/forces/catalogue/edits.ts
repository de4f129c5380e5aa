import { gather } from '../../kernel/hooks.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Book } from './book.ts';
import type { BookLimits } from './book-limits.ts';
import { BUILD_LIMITS, type Build, type Picked } from './build.ts';
import { Draft } from './draft.ts';
import { flatten, type Offer } from './offers.ts';
import { entriesOf, holdsModels, type Placed } from './option.ts';
import { givesWay, groupsAround, standsIn } from './room.ts';
import { descendants, graft, modelsIn, type Node, pickOf, promote } from './tree.ts';

/** An option under one pick. */
export interface Place {
  pick: number;
  option: string;
}

function gone(): never {
  return refuse('unknown-pick', 'That choice is not on offer any more.');
}

function nodeIn(draft: Draft, id: number): Node {
  return descendants(draft.tree.root).find((node) => node.id === id) ?? gone();
}

/** Adds a unit with its defaults. It takes the build's `nextId` as its id. */
export function addUnit(book: Book, build: Build, key: string, limits: BookLimits = []): Build {
  const draft = new Draft(book, build, limits);
  const listed = entriesOf(book.army).get(key);
  if (listed) draft.add(draft.tree.root, listed);
  else {
    const promotions = gather(limits, (rule) => rule.promotions?.(book));
    const { entry, slot, rules } = promotions.find((each) => each.entry.id === key) ?? gone();
    draft.add(draft.tree.root, promote(entry, { slot, rules })).promoted = { slot, rules };
  }
  return draft.finish();
}

/** The offer as it stands now, and the groups that it is in. */
function standing(draft: Draft, node: Node, { option }: Placed): [Offer, Offer[]] {
  const menu = draft.menu(node);
  const offer = flatten(menu.offers).find((each) => each.option === option) ?? gone();
  return [offer, groupsAround(menu, offer)];
}

function makeRoom(draft: Draft, node: Node, placed: Placed): void {
  for (;;) {
    const [offer, groups] = standing(draft, node, placed);
    const crowded = groups.find(({ count, max }) => count > max);
    const rival = crowded && givesWay(crowded, offer);
    if (!rival) return;
    draft.takeOne(rival.picks.at(-1));
  }
}

/** A unit that drops below its minimum by losing a specialist gets a trooper back. */
function closeRanks(draft: Draft, node: Node, placed: Placed): void {
  if (!holdsModels(placed.option)) return;
  for (;;) {
    const [offer, groups] = standing(draft, node, placed);
    const { size, offers } = draft.menu(node);
    const small = size && modelsIn(node) < size.least;
    const short = groups.find(({ count, min }) => count < min)?.members ?? (small ? offers : []);
    const trooper = standsIn(short, offer);
    if (!trooper) return;
    draft.add(node, trooper);
  }
}

/**
 * Sets how many of an option a pick has. In a full group the newcomer replaces the old choice or
 * an ordinary trooper. Limits are not enforced here: `evaluate` reports those that are broken.
 */
export function setCount(
  book: Book,
  build: Build,
  place: Place,
  count: number,
  limits: BookLimits = [],
): Build {
  if (!Number.isInteger(count) || count < 0 || count > BUILD_LIMITS.count) {
    refuse('bad-input', `Choose a whole number from 0 to ${BUILD_LIMITS.count}.`);
  }
  const draft = new Draft(book, build, limits);
  const node = nodeIn(draft, place.pick);
  const placed = entriesOf(node.option).get(place.option) ?? gone();
  const [{ count: before }] = standing(draft, node, placed);
  for (let have = before; have < count; have++) draft.add(node, placed);
  for (let have = before; have > count; have--) {
    draft.takeOne(node.children.findLast(({ option }) => option === placed.option));
  }
  if (count > before) makeRoom(draft, node, placed);
  if (count < before) closeRanks(draft, node, placed);
  return draft.finish();
}

/** Puts one copy of a pick beside it, with ids of its own. */
function copy(draft: Draft, node: Node): void {
  const renumbered = <T extends Picked>(pick: T): T => ({
    ...pick,
    id: draft.tree.nextId++,
    picks: pick.picks.map(renumbered),
  });
  graft(draft.tree.book, node.parent ?? gone(), [{ ...renumbered(pickOf(node)), count: 1 }]);
}

export function duplicateUnit(book: Book, build: Build, id: number): Build {
  const draft = new Draft(book, build, []);
  copy(draft, draft.tree.root.children.find((unit) => unit.id === id) ?? gone());
  return draft.finish();
}

/** Takes one model out of several alike, so that it can be armed differently. */
export function splitOff(book: Book, build: Build, id: number): Build {
  const draft = new Draft(book, build, []);
  const node = nodeIn(draft, id);
  if (node.count < 2) return build;
  copy(draft, node);
  draft.takeOne(node);
  return draft.finish();
}

/** Removes a unit, or any pick within one, whether or not the book still has it. */
export function removePick(build: Build, id: number): Build {
  const without = <T extends Picked>(picks: T[]): T[] =>
    picks.filter((pick) => pick.id !== id).map((pick) => ({ ...pick, picks: without(pick.picks) }));
  return { ...build, units: without(build.units) };
}
