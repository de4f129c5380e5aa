import { counted, figure } from '../../forces/checks/wording.ts';
import type { Tally } from '../tally.ts';
import { percent, type Rate, rateOf, stated, zFor } from './statistics.ts';

export interface Share extends Rate {
  label: string;
}

export interface Verdict {
  kind: 'fair' | 'leaning' | 'unfair' | 'unsure';
  headline: string;
  reasons: string[];
}

interface Shares {
  shares: Share[];
  edges: Share[];
  even: number;
}

/** A share within a fifth of an even one is fair: from 40% to 60%, between two. */
const LEEWAY = 0.2;

/** Its interval is widened for the number of shares, or one of many would stand out by luck. */
function widened(shares: Share[]): Share[] {
  const z = zFor(shares.length > 2 ? shares.length : 1);
  return shares.map(({ label, count, of }) => ({ label, ...rateOf(count, of, z) }));
}

/** The one whose interval lies furthest from an even share, if any does not hold it. */
function outlierOf(shares: Share[], even: number): Share | undefined {
  const clearance = ({ low, high }: Share): number => Math.max(low - even, even - high);
  // Between two, the loser's share only says the same again.
  const candidates = shares.length > 2 ? shares : shares.filter(({ value }) => value > even);
  return widened(candidates)
    .filter((share) => clearance(share) > 0)
    .sort((one, other) => clearance(other) - clearance(one))
    .map(({ label }) => shares.find((share) => share.label === label))[0];
}

/** Whether the contestants are evenly matched, and whether the seat decides the game instead. */
export function verdictOf({ shares, edges, even }: Shares, tally: Tally): Verdict {
  const decided = tally.wins.reduce((sum, wins) => sum + wins, 0);
  if (decided === 0) return { kind: 'unsure', headline: 'Nobody has won a game', reasons: [] };
  const [least, most] = [even * (1 - LEEWAY), even * (1 + LEEWAY)];
  const isFar = ({ value }: Share): boolean => value < least || value > most;
  const isFair = ({ low, high }: Share): boolean => low >= least && high <= most;
  const wins = (share: Share): string => `${share.label} wins ${stated(share)} of decided games.`;

  const outlier = outlierOf(shares, even);
  const tilts = edges.filter(
    ({ label, low, high }) => low > even || (high < even && label === 'Going first'),
  );
  const faults = [...(outlier ? [outlier] : []), ...tilts];
  const undecided = tally.games - decided;
  const notes =
    undecided > decided ? [`Nobody won ${figure(undecided)} of the ${figure(tally.games)}.`] : [];

  const worst = faults.find(isFar) ?? faults[0];
  const range = `${percent(least)} to ${percent(most)}`;
  if (worst && ![...shares, ...edges].every(isFair)) {
    const lean = worst.value > even ? 'is favoured' : 'is at a disadvantage';
    return {
      kind: isFar(worst) ? 'unfair' : 'leaning',
      headline: `${isFar(worst) ? 'Not fair' : 'A slight lean'}: ${worst.label} ${lean}`,
      reasons: [...faults.map(wins), `An even share is ${percent(even)}.`, ...notes],
    };
  }
  if ([...shares, ...edges].every(isFair)) {
    const reason = `Every share of the wins is within ${range}, allowing for luck.`;
    return { kind: 'fair', headline: 'Fair', reasons: [reason, ...faults.map(wins), ...notes] };
  }
  const reason = `Luck could explain every difference in ${counted(decided, 'decided game')}, but could also hide a share outside ${range}. Play more games.`;
  return { kind: 'unsure', headline: 'Too close to call', reasons: [reason, ...notes] };
}
