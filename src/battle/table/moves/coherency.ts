import { type Footprint, isInRange } from '../../geometry/footprint.ts';
import { leastBy } from './nearness.ts';

/** CORE-9. */
export const COHERENCY = 2;
export const SQUADRON_COHERENCY = 4;

export function isLinked(
  footprint: Footprint,
  others: readonly Footprint[],
  coherency: number,
): boolean {
  for (const other of others) if (isInRange(footprint, other, coherency)) return true;
  return false;
}

/** Those that are linked to the first few, directly or through one another. */
export function chainFrom<T extends Footprint>(
  first: readonly T[],
  all: readonly T[],
  coherency: number,
): T[] {
  const chain = [...first];
  const rest = all.filter((each) => !first.includes(each));
  for (const link of chain) {
    for (let at = rest.length - 1; at >= 0; at--) {
      if (!isInRange(link, rest[at] as T, coherency)) continue;
      chain.push(rest[at] as T);
      rest[at] = rest[rest.length - 1] as T;
      rest.pop();
    }
  }
  return chain;
}

export function chainsOf<T extends Footprint>(all: readonly T[], coherency: number): T[][] {
  const chains: T[][] = [];
  for (let rest = all; rest.length > 0; ) {
    const chain = chainFrom(rest.slice(0, 1), rest, coherency);
    chains.push(chain);
    rest = rest.filter((each) => !chain.includes(each));
  }
  return chains;
}

export function longestChain<T extends Footprint>(all: readonly T[], coherency: number): T[] {
  return leastBy(chainsOf(all, coherency), (chain) => -chain.length) ?? [];
}

export function isOneChain(all: readonly Footprint[], coherency: number): boolean {
  return all.length < 2 || chainFrom(all.slice(0, 1), all, coherency).length === all.length;
}
