import type { Limit, LimitValues } from '../../../forces/checks/limits.ts';
import type { RuleId } from '../../../kernel/refusal.ts';

function count(
  label: string,
  rule: RuleId,
  usual: number,
  least: number,
  most: number,
): Limit & { usual: number } {
  return { label, rule, usual, least, most };
}

function leave(label: string, rule: RuleId): Limit & { usual: boolean } {
  return { label, rule, usual: false };
}

export const LIMITS = {
  'least-points': count('Lowest points limit', 'SF-1', 300, 1, 5000),
  'most-points': count('Highest points limit', 'SF-1', 500, 1, 5000),
  hq: count('Most HQ choices', 'SF-2', 1, 0, 10),
  troops: count('Most Troops choices', 'SF-2', 3, 0, 10),
  elites: count('Most Elites choices', 'SF-2', 1, 0, 10),
  'fast-attack': count('Most Fast Attack choices', 'SF-2', 1, 0, 10),
  'heavy-support': count('Most Heavy Support choices', 'SF-2', 1, 0, 10),
  'unit-points': count('Most points in a unit', 'SF-4', 120, 1, 5000),
  'unit-models': count('Most models in a unit', 'SF-5', 10, 3, 100),
  'light-armour': count('Total armour of a light vehicle', 'SF-7', 33, 0, 42),
  wounds: count('Most Wounds on a model', 'SF-9', 2, 1, 10),
  'tiny-units': leave('Allow units of one or two models', 'SF-3'),
  bikes: leave('Allow bikes', 'SF-6'),
  jetbikes: leave('Allow jetbikes', 'SF-6'),
  squadrons: leave('Allow squadrons of vehicles', 'SF-6'),
  'two-up-saves': leave('Allow 2+ saves', 'SF-8'),
  'special-characters': leave('Allow special characters', 'SF-10'),
  'big-guns': leave('Allow Ordnance and Large Blasts', 'SF-11'),
};

export type Limits = LimitValues<typeof LIMITS>;
