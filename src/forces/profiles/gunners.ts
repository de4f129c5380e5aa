import type { Figure } from './figures.ts';
import { isOldLine, lineKind } from './stat-line.ts';

const TEAM = /\bweapons? team\b/i;
const GUNNER = /\bgunners?\b/i;

/**
 * Catalogues often give no line to a squad's gunner or weapon team, who are its own troopers with
 * another gun. Such a team is two of them. One with a line of its own is one model, on one base.
 */
export function withBorrowedLines(figures: Figure[]): Figure[] {
  const [troopers] = figures
    .filter(({ line }) => line && isOldLine(line) && lineKind(line) === 'creature')
    .sort((one, other) => other.count - one.count);
  if (!troopers) return figures;
  return figures.map((figure) => {
    const { name, line, role, count } = figure;
    if (line || role || !(TEAM.test(name) || GUNNER.test(name))) return figure;
    return {
      ...figure,
      line: troopers.line,
      like: troopers.selection,
      count: TEAM.test(name) ? count * 2 : count,
    };
  });
}
