import type { ArmyList, Unit } from '../army-list.ts';
import type { Selection } from '../profiles/selection.ts';
import { unitsOf } from '../profiles/units-of.ts';
import type { Book } from './book.ts';
import { BUILD_LIMITS, type Build, type Picked } from './build.ts';
import type { Info } from './data-file.ts';
import { activeChanges, changedText, isHidden, settle } from './modifiers.ts';
import { descendants, type Node, numberOf, pickOf, type Tree, treeOf } from './tree.ts';

type Readings = Map<number, { source: string; units: Unit[] }>;

/** The profiles and rules in force for a pick, with their modifiers applied. */
function shownInfos(tree: Tree, node: Node, infos: Info[]): Info[] {
  return infos.flatMap((info) => {
    const changes = activeChanges(tree, node, info.modifiers ?? []);
    if (isHidden(changes, info.hidden)) return [];
    if (info.kind === 'group') return shownInfos(tree, node, info.infos ?? []);
    if (changes.length === 0) return info;
    return {
      ...info,
      name: changedText(changes, 'name', info.name),
      text: changedText(changes, 'description', info.text ?? ''),
      characteristics: info.characteristics?.map((each) => ({
        ...each,
        value: changedText(changes, each.id, each.value),
      })),
    };
  });
}

function selectionOf(tree: Tree, node: Node): Selection {
  const { option, groups } = node;
  const infos = shownInfos(
    tree,
    node,
    [option, ...groups].flatMap((each) => each.infos),
  );
  const number = numberOf(node);
  return {
    name: changedText(activeChanges(tree, node), 'name', option.name),
    // Carried through `unitsOf`, so that each unit can be traced to its pick.
    notes: unitId(node),
    type: option.kind === 'group' ? 'upgrade' : option.kind,
    number,
    points: number * (node.costs.get(tree.book.pointsType) ?? 0),
    categories: node.categories.map(({ name, primary = false }) => ({ name, primary })),
    group: groups.at(-1)?.name,
    profiles: infos
      .filter(({ kind }) => kind === 'profile')
      .map(({ name, profileType = '', characteristics = [] }) => ({
        name,
        kind: profileType,
        characteristics,
      })),
    rules: infos
      .filter(({ kind }) => kind === 'rule')
      .map(({ name, text = '' }) => ({ name, text })),
    selections: node.children.map((child) => selectionOf(tree, child)),
  };
}

/** The id in `listOf`'s units of the unit that a pick stands for. */
export function unitId(pick: { id: number }): string {
  return `u${pick.id}`;
}

function lostNote(lost: Picked[]): Pick<Unit, 'notes'> {
  if (lost.length === 0) return {};
  const names = lost.map(({ name }) => name).join(', ');
  return { notes: `No longer in the catalogue, and not counted: ${names}`.slice(0, 4000) };
}

/** Reading profiles is the slow part, and a tap changes one unit, so the others' are remembered. */
const lastRead = new WeakMap<Book, Readings>();

function hasModifiers({ option, groups, children }: Node): boolean {
  const changes = (info: Info): boolean => !!info.modifiers?.length || !!info.infos?.some(changes);
  return (
    option.modifiers.length > 0 ||
    [option, ...groups].some(({ infos }) => infos.some(changes)) ||
    children.some(hasModifiers)
  );
}

function readUnits(tree: Tree, node: Node): Unit[] {
  // Only a modifier can make a unit depend on more than its own picks.
  const isPlain = !hasModifiers(node);
  const source = JSON.stringify(isPlain ? pickOf(node) : selectionOf(tree, node));
  const known: Readings = lastRead.get(tree.book) ?? new Map();
  const last = known.get(node.id);
  if (last?.source === source) return last.units;
  if (known.size > BUILD_LIMITS.units) known.clear();
  const units = unitsOf(selectionOf(tree, node), unitId(node));
  lastRead.set(tree.book, known.set(node.id, { source, units }));
  return units;
}

/** A squad or transport takes the id of its pick, so that removing one never renames the next. */
function unitsFrom(tree: Tree, node: Node): Unit[] {
  const units = readUnits(tree, node);
  const ids = new Map(units.map(({ id, notes = id }) => [id, notes]));
  const stable = (id: string): string => ids.get(id) ?? id;
  return units.map(({ notes: _pick, partOf, ...unit }) => ({
    ...unit,
    id: stable(unit.id),
    ...(partOf
      ? { partOf: { ...partOf, unit: stable(partOf.unit) } }
      : lostNote([node, ...descendants(node)].flatMap(({ lost }) => lost))),
  }));
}

function lostUnit(pick: Picked): Unit {
  return {
    id: unitId(pick),
    name: pick.name,
    points: 0,
    models: [],
    rules: [],
    ...lostNote([pick]),
  };
}

/** The build as an army list's units. Their ids last for as long as their picks do. */
export function listOf(book: Book, build: Build): Pick<ArmyList, 'army' | 'units'> {
  const tree = settle(treeOf(book, build));
  const units = tree.root.children.flatMap((node) => unitsFrom(tree, node));
  return { army: book.name, units: [...units, ...tree.root.lost.map(lostUnit)] };
}
