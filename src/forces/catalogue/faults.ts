import { gather } from '../../kernel/hooks.ts';
import { type Reason, reason } from '../../kernel/refusal.ts';
import { counted, figure, series } from '../checks/wording.ts';
import type { BookLimits } from './book-limits.ts';
import { type Bound, boundsOf, isBroken } from './bounds.ts';
import type { Picked } from './build.ts';
import { activeChanges } from './modifiers.ts';
import { flatten, type Menu, type Offer, takenOf } from './offers.ts';
import { holdsModels } from './option.ts';
import { lineage, modelsIn, type Node, nodeOf, type Tree } from './tree.ts';

/** A broken limit. The message names the unit and the way out. */
export interface Fault extends Reason {
  /** The pick to remove, where the book no longer has it. */
  lost?: number;
}

/** "Sergeant in Line Squad". */
function title(node: Node): string {
  const names = lineage(node).map(({ option }) => option.name);
  return [...new Set(names.slice(0, -1))].join(' in ') || 'The army';
}

function boundFault(tree: Tree, at: Node, what: string, bound: Bound): Fault {
  const { type, limit, found, field, percent, within } = bound;
  const side = type === 'min' ? 'least' : 'most';
  const measure =
    field === tree.book.pointsType ? 'points of ' : field === 'selections' ? '' : 'worth of ';
  const share = percent === undefined ? '' : ` (${percent}%)`;
  const scope = within === at ? '' : ` in ${within.parent ? within.option.name : 'the army'}`;
  const gap = Math.ceil(Math.abs(limit - found));
  const amount = field === tree.book.pointsType ? counted(gap, 'point') : gap;
  const wayOut = `${type === 'min' ? 'Add' : 'Remove'} ${amount}`;
  return reason(
    type === 'min' ? 'too-few' : 'too-many',
    `${title(at)}: at ${side} ${figure(limit)}${share} ${measure}${what}${scope}, not ${figure(found)}. ${wayOut}.`,
  );
}

function offerFaults(tree: Tree, node: Node, offer: Offer): Fault[] {
  const { option, name, hidden, count, bounds } = offer;
  const isGroup = option.kind === 'group';
  if (hidden) {
    if (isGroup || count === 0) return [];
    return [reason('not-offered', `${title(node)}: ${name} is not on offer here. Remove it.`)];
  }
  const what = isGroup ? `${holdsModels(option) ? 'models' : 'choices'} from "${name}"` : name;
  return bounds
    .filter((bound) => isBroken(bound) && (bound.type === 'min' || count > 0))
    .map((bound) => boundFault(tree, node, what, bound));
}

function houseFaults({ node, size, allowances }: Menu): Fault[] {
  const models = modelsIn(node);
  const faults = allowances.flatMap((allowance) => {
    const over = takenOf(node, allowance) - allowance.most(models);
    if (over <= 0) return [];
    const taken = node.children.filter(({ option }) => allowance.options.includes(option));
    const names = series(
      taken.map(({ option }) => option.name),
      'or',
    );
    const message = `${title(node)}: ${allowance.text}. Remove ${over} × ${names}.`;
    return [reason('too-many', message, allowance.rule)];
  });
  if (!size || models >= size.least) return faults;
  const message = `${title(node)}: too few models. Add ${size.start - models}.`;
  return [reason('too-few', message, size.rule), ...faults];
}

function lostFault(node: Node, { id, name }: Picked): Fault {
  const message = `${title(node)}: ${name} is no longer in the catalogue, and is not counted. Remove it.`;
  return { ...reason('lost-pick', message), lost: id };
}

function promotionFaults(tree: Tree, node: Node, limits: BookLimits): Fault[] {
  if (!node.promoted) return [];
  const promotions = gather(limits, (rule) => rule.promotions?.(tree.book));
  if (promotions.some(({ entry }) => entry.id === node.option.id)) return [];
  return [
    reason('not-offered', `${title(node)} is not a unit of its own in these rules. Remove it.`),
  ];
}

/** A pick's limits on what it holds. The army's are those of the book's categories. */
function ownFaults(tree: Tree, node: Node): Fault[] {
  const selves = node.parent
    ? [node]
    : tree.book.limitedCategories.map((option) => nodeOf({ option, groups: [] }, node, 0, 1));
  return selves.flatMap((self) =>
    boundsOf(tree, self, activeChanges(tree, self))
      .filter((bound) => bound.within === node && isBroken(bound))
      .map((bound) => boundFault(tree, node, node.parent ? 'choices' : self.option.name, bound)),
  );
}

/** What is wrong at one pick, without what is wrong inside the picks it holds. */
export function faultsAt(tree: Tree, menu: Menu, limits: BookLimits): Fault[] {
  const { node, offers } = menu;
  return [
    ...node.lost.map((pick) => lostFault(node, pick)),
    ...promotionFaults(tree, node, limits),
    ...houseFaults(menu),
    ...ownFaults(tree, node),
    ...flatten(offers).flatMap((offer) => offerFaults(tree, node, offer)),
  ];
}
