import type { Edge } from '../attacks/attack.ts';

/** The least and the most of each figure that the odds take. */
export const RANGES = {
  shots: [1, 1000],
  attacks: [1, 1000],
  bs: [0, 10],
  ws: [1, 10],
  enemyWs: [1, 10],
  strength: [1, 10],
  ap: [1, 6],
  poison: [2, 6],
  toughness: [1, 10],
  armour: [1, 20],
  save: [2, 6],
  cover: [2, 6],
  invulnerable: [2, 6],
  ld: [0, 10],
  modifier: [-20, 20],
} as const;

export type Figure = keyof typeof RANGES;

export const SHOOTING_EDGES: readonly Edge[] = [
  'twin-linked',
  'rending',
  'poisoned',
  'sniper',
  'melta',
  'ordnance',
  'lance',
];
export const MELEE_EDGES: readonly Edge[] = [
  'power-weapon',
  'power-fist',
  'lightning-claw',
  'rending',
  'poisoned',
];

/** It never rounds what is only likely up to certain, nor what is possible down to nothing. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return '<0.1%';
  if (chance >= 0.9995 && chance < 1 - 1e-12) return '>99.9%';
  return `${(chance * 100).toFixed(1)}%`;
}

export interface OddsRow {
  wounds: number;
  exactly: number;
  atLeast: number;
}

/** The numbers of wounds that are likely enough to show. */
export function likelyRows(distribution: readonly number[]): OddsRow[] {
  let atLeast = 0;
  const rows = distribution.toReversed().map((exactly, place) => {
    atLeast += exactly;
    return { wounds: distribution.length - 1 - place, exactly, atLeast: Math.min(1, atLeast) };
  });
  return rows.reverse().filter(({ exactly }) => exactly >= 0.0005);
}
