import type { Constraint } from './data-file.ts';
import { type Active, changedNumber } from './modifiers.ts';
import { answersTo, isIn, scopeOf, tally, tallyAll } from './queries.ts';
import { type Node, numberOf, type Tree } from './tree.ts';

/** A constraint as it stands now. */
export interface Bound {
  type: 'min' | 'max';
  limit: number;
  found: number;
  /** What is counted: `selections`, or a cost type. */
  field: string;
  /** Set for a share of the whole, in which case `limit` is what that share comes to. */
  percent?: number;
  /** The pick, or the army, in which it counts. */
  within: Node;
  /** How much `found` grows with one more of the option; 0 where it is not that simple. */
  step: number;
}

function boundOf(tree: Tree, self: Node, constraint: Constraint, value: number): Bound | undefined {
  const { type, field, percent, unshared } = constraint;
  const { option, parent = self } = self;
  const scope = scopeOf(tree, self, constraint.scope);
  // BattleScribe writes -1 for no limit.
  if (!scope || value < 0) return undefined;
  const inside = scope.node === self;
  const isGroup = option.kind === 'group';
  const thisOne = isGroup ? isIn(option) : (node: Node): boolean => node.option === option;
  const test = unshared ? thisOne : answersTo(option.id);
  return {
    type,
    field,
    limit: percent ? (value * tallyAll(scope, constraint)) / 100 : value,
    found: inside ? tallyAll(scope, constraint) : tally(scope, constraint, test),
    percent: percent && value,
    within: scope.node,
    step: inside || percent || field !== 'selections' ? 0 : numberOf(parent) / numberOf(scope.node),
  };
}

export function boundsOf(tree: Tree, self: Node, changes: Active[]): Bound[] {
  return self.option.constraints
    .map((each) => boundOf(tree, self, each, changedNumber(changes, each.id, each.value)))
    .filter((bound) => bound !== undefined);
}

export function isBroken({ type, found, limit }: Bound): boolean {
  return type === 'min' ? found < limit : found > limit;
}

/** The fewest and the most of an option that its parent can have, given the `count` it has. */
export function rangeOf(
  bounds: Bound[],
  parent: Node,
  count: number,
): { min: number; max: number } {
  let min = 0;
  let max = Number.POSITIVE_INFINITY;
  for (const { type, limit, found, step, within } of bounds) {
    if (step === 0) continue;
    const room = count + (limit - found) / step;
    if (type === 'max') max = Math.min(max, Math.max(0, Math.floor(room)));
    // A wider minimum can be met elsewhere, so it compels nothing here.
    else if (within === parent) min = Math.max(min, Math.ceil(room));
  }
  return { min, max };
}
