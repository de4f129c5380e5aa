import type { Ability, Profile } from '../army-list.ts';
import { defined, oneLine } from './words.ts';

/** A save that holds only sometimes, or for somebody else, is left to the players. */
const CONDITION =
  /\b(against|if|when|while|until|during|within|unless|once|may|can|instead|enemy|re-?roll|in close combat|in (an )?assault|from shooting)\b/i;

/** A text says what the thing gives in its opening; later sentences are about exceptions. */
function plainStatements({ text = '' }: Ability): string[] {
  if (!/sav|invul|\+\+/i.test(text)) return [];
  const opening = oneLine(text, 600).split(/(?<=\.) | and, in addition/, 2);
  return opening.filter((sentence) => !CONDITION.test(sentence));
}

function best(
  current: number | undefined,
  statements: string[],
  pattern: RegExp,
): number | undefined {
  const granted = statements.map((each) => pattern.exec(each)?.slice(1).find(Boolean));
  const saves = [current, ...granted].filter(Boolean).map(Number);
  return saves.length > 0 ? saves.reduce((a, b) => Math.min(a, b)) : undefined;
}

/** A stat line often ignores wargear, so take the best saves that the wargear's text plainly gives. */
export function withWargearSaves(profile: Profile, worn: Ability[]): Profile {
  const statements = worn.flatMap(plainStatements);
  const save = profile.armour
    ? undefined
    : best(
        profile.save,
        statements,
        /(?:([2-6])\+|\+([2-6])) armou?r sav|armou?r save (?:of|to) ([2-6])\+/i,
      );
  const invulnerable = best(
    profile.invulnerable,
    statements,
    /([2-6])\+\+? invul|invulnerable sav(?:e|ing throw) of ([2-6])\+|\b([2-6])\+\+/i,
  );
  const isWarded = statements.some((each) => /sav(e|ing throw) is invulnerable/i.test(each));
  return defined({ ...profile, save, invulnerable: invulnerable ?? (isWarded ? save : undefined) });
}
