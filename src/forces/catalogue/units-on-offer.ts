import { gather } from '../../kernel/hooks.ts';
import { Refusal, type RuleId } from '../../kernel/refusal.ts';
import type { Book } from './book.ts';
import type { BookLimits } from './book-limits.ts';
import type { Build } from './build.ts';
import { Draft } from './draft.ts';
import { slotOf } from './evaluate.ts';
import type { Placed } from './option.ts';
import { entriesIn } from './room.ts';
import { costOf, promote } from './tree.ts';

export interface UnitOnOffer {
  /** For `addUnit`. */
  key: string;
  name: string;
  slot?: string;
  /** With its defaults. */
  points: number;
  /** Why it cannot be added. */
  barred?: string;
  /** The house rule that offers it. */
  rule?: RuleId;
}

function tryOut(book: Book, build: Build, limits: BookLimits, placed: Placed): UnitOnOffer {
  const { key, name, categories } = placed.option;
  const draft = new Draft(book, build, limits);
  try {
    const unit = draft.add(draft.tree.root, placed);
    return { key, name, slot: slotOf(unit.categories), points: costOf(unit, book.pointsType) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { key, name, slot: slotOf(categories), points: 0, barred: error.message };
  }
}

/** The units that could join a build, a house rule's first. Hidden ones are left out. */
export function unitsOnOffer(book: Book, build: Build, limits: BookLimits = []): UnitOnOffer[] {
  const draft = new Draft(book, build, limits);
  const listed = entriesIn(draft.menu(draft.tree.root).offers).map((offer) => ({
    ...tryOut(book, build, limits, offer),
    name: offer.name,
    ...(offer.count >= offer.max && { barred: 'The army can have no more' }),
  }));
  const promoted = gather(limits, (rule) => rule.promotions?.(book)).map((promotion) => ({
    ...tryOut(book, build, limits, promote(promotion.entry, promotion)),
    rule: promotion.rule,
  }));
  return [...promoted, ...listed];
}
