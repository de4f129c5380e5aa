import { z } from 'zod';
import { variantSchema } from '../battle/state/variant.ts';
import { type ArmyList, armyListSchema } from '../forces/army-list.ts';
import type { BookLimits } from '../forces/catalogue/book-limits.ts';
import { buildSchema } from '../forces/catalogue/build-schema.ts';
import { checkList, type Verdict, varied } from '../forces/checks/verdict.ts';
import { totalPoints } from '../forces/units.ts';
import { paragraph } from '../kernel/input.ts';
import { LIST_RULES, LIST_RULES_IDS, type ListRulesId } from './list-rules.ts';
import { strikeForceBookLimits } from './strike-force/book-limits.ts';

const MAX_WARNINGS = 100;

/** A list in a player's library, with the rule set that it is checked for. */
export const savedListSchema = z.object({
  version: z.literal(1),
  rules: z.enum(LIST_RULES_IDS),
  /** A copy of the club's own version of those rules. */
  variant: variantSchema.optional(),
  list: armyListSchema,
  /** The picks that the list was made from. The list is whole without them. */
  build: buildSchema.optional(),
  /** From its import, until the player has read them. */
  warnings: z.array(paragraph(10_000)).max(MAX_WARNINGS).default([]),
});

export type SavedList = z.infer<typeof savedListSchema>;

const BOOK_LIMITS: Partial<Record<ListRulesId, BookLimits>> = {
  'strike-force': strikeForceBookLimits,
};
const BY_THE_BOOK: BookLimits = [];

export function bookLimitsOf(rules: ListRulesId): BookLimits {
  return BOOK_LIMITS[rules] ?? BY_THE_BOOK;
}

export function limitOf({ rules, list }: SavedList): number {
  return list.pointsLimit ?? LIST_RULES[rules].defaultPoints;
}

export function verdictOf(saved: SavedList): Verdict {
  const rules = varied(LIST_RULES[saved.rules], saved.variant?.limits);
  return checkList(saved.list, rules, { points: limitOf(saved) });
}

/** A first guess, since no file says which rule set it is for. */
function likelyRules(list: ArmyList): ListRulesId {
  const size = list.pointsLimit ?? totalPoints(list);
  const fits = (id: ListRulesId): boolean => size <= LIST_RULES[id].defaultPoints;
  if (list.leader) return 'strike-force';
  return (['kill-team', 'strike-force', 'star-campaign'] as const).find(fits) ?? 'standard';
}

export function toSave(list: ArmyList, warnings: string[] = []): SavedList {
  return { version: 1, rules: likelyRules(list), list, warnings: warnings.slice(0, MAX_WARNINGS) };
}
