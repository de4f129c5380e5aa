interface Reckoning {
  question: readonly unknown[];
  answer: unknown;
}

/** So that looking one up stays quicker than working it out. */
const MOST_KEPT = 16;

/** What has been worked out from the battle last asked about. Any change makes it stale. */
let latest: { battle: object; reckonings: Reckoning[] } | undefined;

function areSame(parts: readonly unknown[], others: readonly unknown[]): boolean {
  for (let at = 0; at < parts.length; at++) if (parts[at] !== others[at]) return false;
  return true;
}

/**
 * For what is costly, and is asked several times over: to offer it, to allow it and to do it.
 * Two questions are the same if all their parts are.
 */
export function reckoned<Answer>(
  battle: object,
  question: readonly unknown[],
  work: () => Answer,
): Answer {
  if (latest?.battle !== battle) latest = { battle, reckonings: [] };
  const { reckonings } = latest;
  // The latest is the likeliest to be asked again.
  for (let at = reckonings.length - 1; at >= 0; at--) {
    const known = reckonings[at] as Reckoning;
    if (areSame(known.question, question)) return known.answer as Answer;
  }
  const answer = work();
  if (reckonings.push({ question, answer }) > MOST_KEPT) reckonings.shift();
  return answer;
}

export function forgetReckonings(): void {
  latest = undefined;
}
