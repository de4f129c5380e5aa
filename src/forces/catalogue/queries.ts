import type { Comparison, Condition, Query } from './data-file.ts';
import type { Option } from './option.ts';
import { costOf, lineage, type Node, type Tree } from './tree.ts';

/** Where a query looks: the picks under `node`, or only those that pass `only`. */
export interface Scope {
  node: Node;
  only?(child: Node): boolean;
}

type Test = (node: Node) => boolean;

export function isIn(group: Option): Test {
  return (node) => node.groups.includes(group);
}

/** Whether a pick answers to an id: as a kind, an entry, a link, or a group or category's member. */
export function answersTo(id: string): Test {
  return ({ option, groups, categories }) =>
    id === 'any' ||
    id === option.kind ||
    option.ids.includes(id) ||
    groups.some((group) => group.ids.includes(id)) ||
    categories.some((category) => category.id === id);
}

function primaryOf(node: Node | undefined): string | undefined {
  return node?.categories.find((category) => category.primary)?.id;
}

/** A group is no pick, so its scope is its members among its parent's picks. */
function groupScope(member: Node, group: Option): Scope | undefined {
  return member.parent && { node: member.parent, only: isIn(group) };
}

function namedScope(tree: Tree, line: Node[], id: string): Scope | undefined {
  for (const node of line) {
    const group = [...node.groups, node.option].find(
      (option) => option.kind === 'group' && option.ids.includes(id),
    );
    if (group && node.parent) return groupScope(node, group);
    if (answersTo(id)(node)) return { node };
  }
  return tree.book.categoryNames.has(id) ? { node: tree.root, only: answersTo(id) } : undefined;
}

/** `self` is the pick that asks, or a stand-in for an option that is not picked. */
export function scopeOf(tree: Tree, self: Node, scope: string): Scope | undefined {
  switch (scope) {
    case 'self':
      return self.option.kind === 'group' ? groupScope(self, self.option) : { node: self };
    case 'parent':
      return { node: self.parent ?? self };
    case 'force':
    case 'roster':
    case 'primary-catalogue':
      return { node: tree.root };
    case 'ancestor':
    case 'root-entry':
      return { node: lineage(self).at(-2) ?? self };
    case 'primary-category': {
      const slot = primaryOf(lineage(self).at(-2));
      return { node: tree.root, only: (unit) => primaryOf(unit) === slot };
    }
    case 'model-or-unit': {
      const node = lineage(self).find(({ option }) => ['model', 'unit'].includes(option.kind));
      return node && { node };
    }
    default:
      return namedScope(tree, lineage(self), scope);
  }
}

/** Adds up the selections or the cost of the picks that pass a test, in one of the scope's node. */
export function tally({ node, only }: Scope, query: Query, test: Test): number {
  let total = 0;
  for (const child of node.children) {
    if (only && !only(child)) continue;
    const passes = test(child);
    if (passes && query.field !== 'selections') {
      total += child.count * costOf(child, query.field);
      continue;
    }
    const within = query.deep ? tally({ node: child }, query, test) : 0;
    total += child.count * (within + (passes ? 1 : 0));
  }
  return total;
}

/** Everything in a scope. The cost of a pick includes its own. */
export function tallyAll(scope: Scope, query: Query): number {
  if (query.field !== 'selections' && !scope.only) return costOf(scope.node, query.field);
  return tally(scope, query, () => true);
}

function tallyOf(tree: Tree, scope: Scope, query: Query, of: string): number {
  const count = (): number =>
    of === 'any' ? tallyAll(scope, query) : tally(scope, query, answersTo(of));
  if (scope.node !== tree.root || scope.only) return count();
  const question = `${query.field} ${query.deep} ${of}`;
  const answer = tree.counted.get(question) ?? count();
  tree.counted.set(question, answer);
  return answer;
}

export function measure(tree: Tree, self: Node, query: Query & { of: string }): number {
  const scope = scopeOf(tree, self, query.scope);
  if (!scope) return 0;
  const amount = tallyOf(tree, scope, query, query.of);
  return query.percent ? (100 * amount) / (tallyAll(scope, query) || 1) : amount;
}

function isInstance(tree: Tree, self: Node, { scope, of }: Comparison): boolean {
  if (scope === 'ancestor') return lineage(self).slice(1).some(answersTo(of));
  if (scope === 'primary-category') return primaryOf(lineage(self).at(-2)) === of;
  const node = scope === 'self' ? self : scopeOf(tree, self, scope)?.node;
  return node !== undefined && answersTo(of)(node);
}

export function holds(tree: Tree, self: Node, condition: Condition): boolean {
  switch (condition.type) {
    case 'and':
      return condition.conditions.every((each) => holds(tree, self, each));
    case 'or':
      return condition.conditions.some((each) => holds(tree, self, each));
    case 'instanceOf':
      return isInstance(tree, self, condition);
    case 'notInstanceOf':
      return !isInstance(tree, self, condition);
    case 'lessThan':
      return measure(tree, self, condition) < condition.value;
    case 'greaterThan':
      return measure(tree, self, condition) > condition.value;
    case 'equalTo':
      return measure(tree, self, condition) === condition.value;
    case 'notEqualTo':
      return measure(tree, self, condition) !== condition.value;
    case 'atLeast':
      return measure(tree, self, condition) >= condition.value;
    case 'atMost':
      return measure(tree, self, condition) <= condition.value;
  }
}
