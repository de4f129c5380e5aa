type Path = (string | number)[];

/** Places in a value of plain JSON, each with what goes there. With nothing, it is removed. */
export type Patch = [path: Path, value?: unknown][];

type Branch = Record<string | number, unknown>;

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

/** What turns one into the other. As in JSON, `undefined` is the same as absent. */
export function patchBetween(from: unknown, to: unknown, path: Path = []): Patch {
  const lengthOf = (value: unknown): number => (Array.isArray(value) ? value.length : -1);
  if (isBranch(from) && isBranch(to) && lengthOf(from) === lengthOf(to)) {
    const keys = Array.isArray(to) ? to.keys() : new Set([from, to].flatMap(Object.keys));
    return [...keys].flatMap((key) => patchBetween(from[key], to[key], [...path, key]));
  }
  if (from === to) return [];
  return [to === undefined ? [path] : [path, structuredClone(to)]];
}

/** Whatever is on the way to a change is copied, since a state shares parts with its events. */
export function applyPatch(state: object, patch: Patch): void {
  for (const [path, value] of patch) {
    let branch = state as Branch;
    for (const [depth, key] of path.entries()) {
      if (depth < path.length - 1) {
        const part = branch[key] as Branch;
        branch[key] = Array.isArray(part) ? [...part] : { ...part };
        branch = branch[key] as Branch;
      } else if (value === undefined) delete branch[key];
      else branch[key] = structuredClone(value);
    }
  }
}
