import { SPECIAL_RULES } from '../forces/vocabulary.ts';
import type { Referee } from './field.ts';
import type { Mark, Unit, Until } from './state/unit.ts';

export function mark(
  referee: Referee,
  unit: Unit,
  id: string,
  until: Until,
  { value, model, grants }: Omit<Mark, 'id' | 'until'> = {},
): void {
  referee.announce({ type: 'marked', unit: unit.id, mark: { id, until, value, model, grants } });
}

/** Bookkeeping that a player has no use for. */
const UNSHOWN = /^(fired-heavy|assaulted|through-cover|battered|routed|smoke-used|_)/;

const NAMES: Record<string, string> = {
  turbo: 'Turbo-boosted',
  landed: 'Deep struck',
  charged: 'Assaulted',
  cast: 'Used a power',
  arriving: 'Arriving now',
  'weapon-lost': 'Weapon destroyed',
};

/** A mark whose id begins with `_` is not shown. Any other is named by its id, up to a colon. */
export function markName({ id, grants, value = 0 }: Mark): string | undefined {
  if (UNSHOWN.test(id)) return undefined;
  const [kind = id, detail] = id.split(':');
  if (kind === 'modified') return `${value > 0 ? '+' : ''}${value} to ${detail} rolls`;
  if (kind === 'gift' && grants) return SPECIAL_RULES[grants].name;
  return NAMES[kind] ?? kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll('-', ' ');
}
