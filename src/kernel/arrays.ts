/** Quicker forms of the array methods, for the engine's busiest code. */

/**
 * `map`. Once Node 20 has compiled a call of that, it makes another kind of array than it did, and
 * all that reads the result is compiled again. That more than doubles the time spent compiling.
 */
export function mapped<Item, Made>(
  items: readonly Item[],
  make: (item: Item, at: number) => Made,
): Made[] {
  const made: unknown[] = items.slice();
  for (let at = 0; at < made.length; at++) made[at] = make(items[at] as Item, at);
  return made as Made[];
}

/** `flatMap`, which Node 20 runs several times slower. */
export function allOf<Item, Part>(
  items: readonly Item[],
  partsOf: (item: Item, at: number) => readonly Part[],
): Part[] {
  if (items.length === 1) return partsOf(items[0] as Item, 0).slice();
  const parts: Part[] = [];
  let at = 0;
  for (const item of items) for (const part of partsOf(item, at++)) parts.push(part);
  return parts;
}

/** `filter`, which makes room for 17 however few pass. If all do, it gives the array itself. */
export function only<Item>(
  items: readonly Item[],
  passes: (item: Item, at: number) => boolean,
): readonly Item[] {
  let failed = 0;
  while (failed < items.length && passes(items[failed] as Item, failed)) failed++;
  if (failed === items.length) return items;
  let passed: Item[] = [];
  for (let at = 0; at < items.length; at++) {
    const item = items[at] as Item;
    if (at < failed || (at > failed && passes(item, at))) passed = plus(passed, item);
  }
  return passed;
}

/** `push`, which makes room for 17 too, for an array that seldom has a second. Keep what it gives. */
export function plus<Item>(items: Item[], item: Item): Item[] {
  if (items.length === 0) return [item];
  items.push(item);
  return items;
}
