import type { Field } from '../../../battle/field.ts';
import { figureOf } from '../../../battle/rulebook.ts';
import type { Figure } from '../../../battle/terms.ts';
import type { RuleId } from '../../../kernel/refusal.ts';

export function figure(
  label: string,
  rule: RuleId,
  usual: number,
  least: number,
  most: number,
): Figure {
  return { label, rule, usual, least, most };
}

/** The numbers that all the missions share. One variant serves them all, so no two names are alike. */
export const SHARED_FIGURES = {
  'zone-depth': figure('Depth of a deployment zone, in inches', 'SF-16', 12, 6, 18),
  'order-range': figure("The leader's order range, in inches", 'SF-17', 12, 1, 48),
  'relay-range': figure('Order range of an icon, vox or relay, in inches', 'SF-47', 6, 1, 24),
  'advance-move': figure('Advance: inches moved', 'SF-21', 4, 1, 6),
  'suppression-wounds': figure('Suppression Fire: most wounds', 'SF-20', 1, 0, 10),
  'overwatch-penalty': figure('Overwatch: penalty to hit a moving unit', 'SF-23', 1, 0, 3),
  'silent-strike-range': figure('Silent Strike: inches from where it left', 'SF-24', 12, 3, 48),
};

export function sharedFigure(field: Field, name: keyof typeof SHARED_FIGURES): number {
  return figureOf(field, name);
}

/** SF-16: heavy terrain covers 50-75%, and medium 25-50%. */
export const TERRAIN = {
  heavy: figure('Heavy terrain: percentage of the table', 'SF-16', 60, 0, 75),
  medium: figure('Medium terrain: percentage of the table', 'SF-16', 35, 0, 75),
};
