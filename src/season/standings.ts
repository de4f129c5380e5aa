/**
 * Sorts best first by each measure in turn, and gives equal rows the same place.
 * A later measure only breaks a tie in the ones before it.
 */
export function rank<Row>(
  rows: readonly Row[],
  measures: readonly ((row: Row) => number)[],
): (Row & { place: number })[] {
  const compare = (one: Row, other: Row): number =>
    measures.map((measure) => measure(other) - measure(one)).find((gap) => gap !== 0) ?? 0;
  const sorted = rows.toSorted(compare);
  let place = 1;
  return sorted.map((row, index) => {
    if (compare(sorted[place - 1] ?? row, row) !== 0) place = index + 1;
    return { ...row, place };
  });
}
