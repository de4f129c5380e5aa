/** For what is worked out from a value that is replaced, never changed. It is kept as long as that is. */
export function memo<From extends object, Found>(
  work: (from: From) => Found,
): (from: From) => Found {
  const known = new WeakMap<From, Found>();
  return (from) => {
    let found = known.get(from);
    if (found === undefined) {
      found = work(from);
      known.set(from, found);
    }
    return found;
  };
}
