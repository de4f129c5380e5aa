import { refuse } from '../../../kernel/refusal.ts';

/** Patterns, each with what its groups mean. A group that matched nothing is ''. */
export type Phrasebook<Meaning> = [RegExp, (...words: string[]) => Meaning][];

export function interpret<Meaning>(phrasebook: Phrasebook<Meaning>, phrase: string): Meaning {
  for (const [pattern, mean] of phrasebook) {
    const [whole, ...groups] = phrase.match(pattern) ?? [];
    if (whole) return mean(...groups.map((group) => group ?? ''));
  }
  return refuse('bad-case', `"${phrase}" means nothing here.`);
}

export function betweenCommas(text: string): string[] {
  return text.split(',').flatMap((phrase) => phrase.trim() || []);
}
