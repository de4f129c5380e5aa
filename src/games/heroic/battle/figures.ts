import type { Battle } from '../../../battle/state/battle.ts';
import type { Figure } from '../../../battle/terms.ts';

/** HERO-18: the numbers that the game master may change. Their names are stored format. */
export const FIGURES = {
  visibility: {
    label: 'Inches added to every spotting distance',
    rule: 'HERO-6',
    usual: 0,
    least: -48,
    most: 48,
  },
  sight: {
    label: 'Inches that a sentry sees for each point of Initiative',
    rule: 'HERO-5',
    usual: 2,
    least: 0,
    most: 12,
  },
  arc: { label: "Degrees in a sentry's arc", rule: 'HERO-5', usual: 90, least: 10, most: 360 },
  reaction: {
    label: 'Inches that an infiltrator may react',
    rule: 'HERO-8',
    usual: 12,
    least: 0,
    most: 48,
  },
  surprise: { label: 'The modifier for surprise', rule: 'HERO-9', usual: 1, least: 0, most: 5 },
  coherency: {
    label: "Inches of a heroic squad's coherency",
    rule: 'HERO-11',
    usual: 6,
    least: 1,
    most: 48,
  },
} as const satisfies Record<string, Figure>;

export type FigureName = keyof typeof FIGURES;

export function tallyOf(name: FigureName): string {
  return `_figure:${name}`;
}

export function figure({ tallies }: Battle, name: FigureName): number {
  return tallies[tallyOf(name)] ?? FIGURES[name].usual;
}
