import { z } from 'zod';
import type { Mission } from '../../battle/field.ts';
import { checkList, type ListRules } from '../../forces/checks/verdict.ts';
import { key } from '../../kernel/input.ts';
import { refuse } from '../../kernel/refusal.ts';
import { andList } from '../words.ts';

export const SIZE_NAMES = ['small', 'medium', 'large'] as const;
export type SizeName = (typeof SIZE_NAMES)[number];

const sizeSchema = z.strictObject({
  points: z.int().min(1).max(100_000),
  /** The id of the game that it is fought as. */
  rules: key,
  /** One is rolled for each battle. With none, the standard game has the campaign's own. */
  missions: z.array(key).max(20).default([]),
});

/** CLUB-28. */
export const sizesSchema = z
  .strictObject({ small: sizeSchema, medium: sizeSchema, large: sizeSchema })
  .refine(
    ({ small, medium, large }) => small.points < medium.points && medium.points < large.points,
    'must each have more points than the one before',
  );

export type Size = z.infer<typeof sizeSchema>;
export type Sizes = z.infer<typeof sizesSchema>;

/** A game that a size can be fought as. */
export interface BattleGame {
  name: string;
  missions: readonly Pick<Mission, 'id' | 'name' | 'text' | 'rule' | 'table'>[];
  /** Only a skirmish has its own. The standard game keeps the campaign's. */
  lists?: ListRules;
}

/** By id. They are passed in from above, since no game may name another. */
export type BattleGames = Record<string, BattleGame>;

function checkSize(games: BattleGames, name: SizeName, { points, rules, missions }: Size): void {
  const fault = (message: string): never =>
    refuse('bad-size', `The ${name} battle size ${message}`, 'CLUB-28');
  const game =
    (Object.hasOwn(games, rules) && games[rules]) ||
    fault(`is fought as "${rules}", but the games are ${andList(Object.keys(games))}.`);
  const known = game.missions.map(({ id }) => id);
  const stranger = missions.find((id) => !known.includes(id));
  if (stranger) fault(`has the mission "${stranger}", but ${game.name} has ${andList(known)}.`);
  if (!game.lists) return;
  if (missions.length === 0) fault(`needs at least one mission of ${game.name}.`);
  const nobody = { name: '', units: [], specialists: [], answers: {} };
  const [beyond] = checkList(nobody, game.lists, { points, depth: 'points' }).violations;
  if (beyond) fault(`does not suit ${game.name}. ${beyond.message}`);
}

export function checkSizes(games: BattleGames, sizes: Sizes | undefined): void {
  if (!sizes) return;
  for (const name of SIZE_NAMES) checkSize(games, name, sizes[name]);
}
