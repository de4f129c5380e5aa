import type { RuleId } from '../../kernel/refusal.ts';
import { chartSlot } from '../units.ts';
import type { Book } from './book.ts';
import type { BookLimits } from './book-limits.ts';
import type { Build } from './build.ts';
import { type Fault, faultsAt } from './faults.ts';
import { activeChanges, changedText, settle } from './modifiers.ts';
import { type Menu, menuOf, type Offer } from './offers.ts';
import type { Option, Tag } from './option.ts';
import { canAdd, canRemove } from './room.ts';
import { costOf, modelsIn, type Node, type Tree, treeOf } from './tree.ts';

/** An entry or group that a pick offers. */
export interface OptionView
  extends Pick<Offer, 'name' | 'hidden' | 'cost' | 'count' | 'min' | 'max'> {
  key: string;
  kind: Option['kind'];
  canAdd: boolean;
  canRemove: boolean;
  /** The house rule that sets `max`. */
  houseRule?: { rule: RuleId; text: string };
  /** An entry's picks: one for each way that it is armed. */
  picks: PickView[];
  /** A group's options. */
  members: OptionView[];
}

export interface PickView {
  id: number;
  name: string;
  count: number;
  /** For all `count` of it, with all that they hold. */
  points: number;
  models: number;
  options: OptionView[];
  /** Here and in all that it holds. */
  faults: Fault[];
}

export interface UnitView extends PickView {
  slot?: string;
}

export interface Evaluation {
  points: number;
  units: UnitView[];
  /** Broken limits that belong to no one unit. */
  armyFaults: Fault[];
  /** Every broken limit. The list is within the book's limits when this is empty. */
  faults: Fault[];
}

/** Spelt as the force chart spells it, where it is one of its slots. */
export function slotOf(categories: Tag[]): string | undefined {
  const primary = categories.find((category) => category.primary)?.name;
  return chartSlot(primary) ?? primary;
}

function distinct(faults: Fault[]): Fault[] {
  return [...new Map(faults.map((fault) => [`${fault.message}${fault.lost}`, fault])).values()];
}

function optionView(menu: Menu, offer: Offer, views: Map<Node, PickView>): OptionView {
  const { option, name, hidden, cost, count, min, max, allowance } = offer;
  const isEntry = option.kind !== 'group';
  return {
    key: option.key,
    kind: option.kind,
    name,
    hidden,
    cost,
    count,
    min,
    max,
    canAdd: isEntry && canAdd(menu, offer),
    canRemove: isEntry && canRemove(menu, offer),
    houseRule: allowance && { rule: allowance.rule, text: allowance.text },
    picks: isEntry ? offer.picks.flatMap((pick) => views.get(pick) ?? []) : [],
    members: offer.members.map((member) => optionView(menu, member, views)),
  };
}

function pickView(tree: Tree, node: Node, limits: BookLimits): PickView {
  const menu = menuOf(tree, node, limits);
  const views = new Map(node.children.map((child) => [child, pickView(tree, child, limits)]));
  const within = [...views.values()].flatMap((view) => view.faults);
  return {
    id: node.id,
    name: changedText(activeChanges(tree, node), 'name', node.option.name),
    count: node.count,
    points: node.count * costOf(node, tree.book.pointsType),
    models: modelsIn(node),
    options: menu.offers.map((offer) => optionView(menu, offer, views)),
    faults: distinct([...faultsAt(tree, menu, limits), ...within]),
  };
}

/** A tap asks twice: for the list, and for the screen. */
const evaluated = new WeakMap<Build, { book: Book; limits: BookLimits; evaluation: Evaluation }>();

/** What a build costs, what each of its picks offers, and which limits it breaks. */
export function evaluate(book: Book, build: Build, limits: BookLimits = []): Evaluation {
  const last = evaluated.get(build);
  if (last?.book === book && last.limits === limits) return last.evaluation;
  const tree = settle(treeOf(book, build));
  const units = tree.root.children.map((node) => ({
    ...pickView(tree, node, limits),
    slot: slotOf(node.categories),
  }));
  const armyFaults = distinct(faultsAt(tree, menuOf(tree, tree.root, limits), limits));
  const evaluation = {
    points: costOf(tree.root, book.pointsType),
    units,
    armyFaults,
    faults: [...armyFaults, ...units.flatMap((unit) => unit.faults)],
  };
  evaluated.set(build, { book, limits, evaluation });
  return evaluation;
}
