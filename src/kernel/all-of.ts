/** `flatMap`, which Node 20 runs several times slower, for the engine's busiest loops. */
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

/** `filter`, which gives the list itself if all of it passes, and so makes no garbage. */
export function only<Item>(items: Item[], passes: (item: Item, at: number) => boolean): Item[] {
  return items.every(passes) ? items : items.filter(passes);
}
