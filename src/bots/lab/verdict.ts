import { sum } from 'es-toolkit';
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

/** Those that differ from an even share beyond luck, the clearest first. */
function outliersOf({ shares, edges, even }: Shares, tally: Tally): Share[] {
  // Between two, the loser's share only says the same again.
  const leader = tally.wins.indexOf(Math.max(...tally.wins));
  const contestants = shares.filter((_, at) => shares.length > 2 || at === leader);
  const seats = edges.filter(({ label, value }) => label === 'Going first' || value > even);
  const candidates = [...contestants, ...seats];
  // The intervals are widened for their number, or one of many would stand out by luck.
  const z = zFor(candidates.length);
  function clearance({ count, of }: Share): number {
    const { low, high } = rateOf(count, of, z);
    return Math.max(low - even, even - high);
  }
  return candidates
    .filter((share) => clearance(share) > 0)
    .sort((one, other) => clearance(other) - clearance(one));
}

/** Whether the contestants are evenly matched, and whether the seat decides the game instead. */
export function verdictOf(all: Shares, tally: Tally): Verdict {
  const { shares, edges, even } = all;
  const decided = sum(tally.wins);
  if (decided === 0) {
    const reason = 'There may be too few games, or too few turns for anybody to win in.';
    return { kind: 'unsure', headline: 'Nobody has won a game', reasons: [reason] };
  }
  const [least, most] = [even * (1 - LEEWAY), even * (1 + LEEWAY)];
  const range = `${percent(least)} to ${percent(most)}`;
  const outliers = outliersOf(all, tally);
  const wins = outliers.map((share) => `${share.label} wins ${stated(share)} of decided games.`);
  const undecided = tally.games - decided;
  const notes =
    undecided > decided ? [`Nobody won ${figure(undecided)} of the ${figure(tally.games)}.`] : [];

  if ([...shares, ...edges].every(({ low, high }) => low >= least && high <= most)) {
    const reason = `Every share of the wins is within ${range}, allowing for luck.`;
    return { kind: 'fair', headline: 'Fair', reasons: [reason, ...wins, ...notes] };
  }
  const unfair = outliers.find(({ low, high }) => high < least || low > most);
  const worst = unfair ?? outliers[0];
  if (!worst) {
    const reason = `Luck could explain every difference in ${counted(decided, 'decided game')}, but could also hide a share outside ${range}. Play more games.`;
    return { kind: 'unsure', headline: 'Too early to say', reasons: [reason, ...notes] };
  }
  const lean = worst.value > even ? 'is favoured' : 'is at a disadvantage';
  const measure = unfair
    ? `A fair share is from ${range}.`
    : `That is more than luck, but may still be within a fair ${range}. Play more games.`;
  return {
    kind: unfair ? 'unfair' : 'leaning',
    headline: `${unfair ? 'Not fair' : 'Uneven'}: ${worst.label} ${lean}`,
    reasons: [...wins, measure, ...notes],
  };
}
