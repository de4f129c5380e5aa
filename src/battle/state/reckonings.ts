/** What has been worked out from a battle as it stands. Any event makes it stale. */
const reckonings = new WeakMap<object, Map<string, unknown>>();

/** For what is costly, and is asked several times over: to offer it, to allow it and to do it. */
export function reckoned<Answer>(battle: object, question: string, work: () => Answer): Answer {
  const known = reckonings.get(battle) ?? new Map<string, unknown>();
  if (!known.has(question)) reckonings.set(battle, known.set(question, work()));
  return known.get(question) as Answer;
}

export function forgetReckonings(battle: object): void {
  reckonings.delete(battle);
}
