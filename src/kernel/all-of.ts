/** `flatMap`, which Node 20 runs several times slower, for the engine's busiest loops. */
export function allOf<Item, Part>(
  items: readonly Item[],
  partsOf: (item: Item, at: number) => readonly Part[],
): Part[] {
  const parts: Part[] = [];
  let at = 0;
  for (const item of items) for (const part of partsOf(item, at++)) parts.push(part);
  return parts;
}
