import { refuse } from '../../kernel/refusal.ts';
import type { Selection, SourceProfile } from '../profiles/selection.ts';
import { oneLine } from '../profiles/words.ts';
import type { XmlNode } from './xml.ts';

/** One detachment. Schemas differ in shape more than their version numbers say, so shape decides. */
export interface Force {
  name: string;
  catalogue: string;
  selections: Selection[];
}

const POINTS = /^(pts?|points?|point\(s\)|puntos|punkte|punti|ptos)\.?$/i;

function listOf(node: XmlNode, tag: string): XmlNode[] {
  return node.children.find((child) => child.tag === tag)?.children ?? [];
}

function fieldOf(node: XmlNode, name: string): string | undefined {
  return node.attributes[name] ?? node.children.find(({ tag }) => tag === name)?.text;
}

function nameOf(node: XmlNode): string {
  return oneLine(node.attributes.name ?? '');
}

function numberIn(node: XmlNode, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (Number.isFinite(Number(text))) return Number(text);
  return refuse('bad-roster', `${nameOf(node)} has "${oneLine(text, 40)}" where a number belongs.`);
}

/** The points among a node's costs or limits, or in the attribute that schema 1.15 uses. */
export function pointsOf(node: XmlNode, list: string, attribute: string): number | undefined {
  const cost = listOf(node, list).find((each) => POINTS.test(nameOf(each)));
  return numberIn(node, cost?.attributes.value ?? node.attributes[attribute]);
}

function shown(nodes: XmlNode[]): XmlNode[] {
  return nodes.filter(({ attributes }) => attributes.hidden !== 'true');
}

export function profileOf(node: XmlNode): SourceProfile {
  const { typeName, profileTypeName, type } = node.attributes;
  return {
    name: nameOf(node),
    kind: oneLine(typeName ?? profileTypeName ?? type ?? ''),
    characteristics: listOf(node, 'characteristics').map((each) => ({
      name: each.attributes.name ?? '',
      value: each.attributes.value ?? each.text,
    })),
  };
}

function selectionOf(node: XmlNode, categoryNames: Map<string | undefined, string>): Selection {
  const { customName, type, number, group } = node.attributes;
  const categories = [...listOf(node, 'categories'), ...listOf(node, 'categoryLinks')];
  return {
    name: nameOf(node),
    ownName: customName,
    notes: fieldOf(node, 'customNotes'),
    type: type === 'unit' || type === 'model' ? type : 'upgrade',
    number: numberIn(node, number) ?? 1,
    points: pointsOf(node, 'costs', 'points') ?? 0,
    categories: categories.map((category) => ({
      name: categoryNames.get(category.attributes.targetId) ?? nameOf(category),
      primary: category.attributes.primary === 'true',
    })),
    group,
    profiles: shown(listOf(node, 'profiles')).map(profileOf),
    rules: shown(listOf(node, 'rules')).map((rule) => ({
      name: nameOf(rule),
      text: fieldOf(rule, 'description') ?? '',
    })),
    selections: listOf(node, 'selections').map((child) => selectionOf(child, categoryNames)),
  };
}

function selectionsOf(force: XmlNode): Selection[] {
  const categories = listOf(force, 'categories');
  const names = new Map(categories.map((each) => [each.attributes.entryId ?? '', nameOf(each)]));
  const inCategories = categories.flatMap((category) =>
    listOf(category, 'selections').map((node) => ({
      ...selectionOf(node, names),
      categories: [{ name: nameOf(category), primary: true }],
    })),
  );
  return [...inCategories, ...listOf(force, 'selections').map((node) => selectionOf(node, names))];
}

/** Every force of a roster, depth first. */
export function forcesOf(parent: XmlNode): Force[] {
  return listOf(parent, 'forces').flatMap((node) => [
    {
      name: oneLine(node.attributes.forceTypeName ?? '') || nameOf(node),
      catalogue: oneLine(node.attributes.catalogueName ?? ''),
      selections: selectionsOf(node),
    },
    ...forcesOf(node),
  ]);
}
