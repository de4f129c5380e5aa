import { refuse } from '../../kernel/refusal.ts';
import type { XmlNode } from '../import/xml.ts';
import {
  CHANGES,
  COMPARISONS,
  type Condition,
  type Constraint,
  type Modifier,
  type Query,
  type Repeat,
} from './data-file.ts';

/** Collects the names of features that are met and left out. */
export type Unapplied = Set<string>;

/** The items of an element's lists, such as each `cost` of its `costs`. */
export function listed(node: XmlNode, ...lists: string[]): XmlNode[] {
  return lists.flatMap((list) =>
    node.children.flatMap((child) => (child.tag === list ? child.children : [])),
  );
}

export function flag(node: XmlNode, attribute: string): true | undefined {
  return /^(true|1)$/.test(node.attributes[attribute] ?? '') || undefined;
}

export function figure(node: XmlNode, attribute: string, otherwise = 0): number {
  const written = node.attributes[attribute];
  const value = written ? Number(written) : otherwise;
  if (Math.abs(value) <= 1e9) return value;
  return refuse('bad-data', `A ${node.tag} has "${written?.slice(0, 40)}" where a number belongs.`);
}

export function some<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

function skip(unapplied: Unapplied, feature: string): undefined {
  unapplied.add(feature);
}

/** A modifier with a part missing would apply at the wrong times, so it is all or nothing. */
function whole<T>(parts: (T | undefined)[]): T[] | undefined {
  return parts.every((part) => part !== undefined) ? parts : undefined;
}

function readQuery(node: XmlNode, unapplied: Unapplied): Query | undefined {
  const { field = 'selections', scope = 'parent' } = node.attributes;
  if (field === 'forces') return skip(unapplied, 'Counts of detachments');
  if (field.startsWith('limit::')) return skip(unapplied, 'Rules that depend on the points limit');
  return {
    field,
    scope,
    value: figure(node, 'value'),
    deep: flag(node, 'includeChildSelections'),
    percent: flag(node, 'percentValue'),
  };
}

export function readConstraints(owner: XmlNode, unapplied: Unapplied): Constraint[] | undefined {
  const constraints = listed(owner, 'constraints').flatMap((node): Constraint[] => {
    const { id = '', type, shared } = node.attributes;
    const query = readQuery(node, unapplied);
    if (type !== 'min' && type !== 'max') unapplied.add(`Limits of the kind "${type}"`);
    else if (query) return [{ id, type, ...query, unshared: shared === 'false' || undefined }];
    return [];
  });
  return some(constraints);
}

function readCondition(node: XmlNode, unapplied: Unapplied): Condition | undefined {
  const { type: written, childId = 'any' } = node.attributes;
  if (written === 'and' || written === 'or') {
    const conditions = readConditions(node, unapplied);
    return conditions && { type: written, conditions };
  }
  if (node.tag === 'localConditionGroup') return skip(unapplied, 'Local condition groups');
  const type = COMPARISONS.find((known) => known === written);
  if (!type) return skip(unapplied, `Conditions of the kind "${written}"`);
  const query = readQuery(node, unapplied);
  return query && { type, of: childId, ...query };
}

function readConditions(owner: XmlNode, unapplied: Unapplied): Condition[] | undefined {
  const nodes = listed(owner, 'conditions', 'conditionGroups', 'localConditionGroups');
  return whole(nodes.map((node) => readCondition(node, unapplied)));
}

function readRepeat(node: XmlNode, unapplied: Unapplied): Repeat | undefined {
  const query = readQuery(node, unapplied);
  if (!query) return undefined;
  if (query.value <= 0) return skip(unapplied, 'Repeats for every 0 of something');
  const of = node.attributes.childId ?? 'any';
  return { ...query, of, times: figure(node, 'repeats', 1), roundUp: flag(node, 'roundUp') };
}

function readModifier(node: XmlNode, unapplied: Unapplied): Modifier | undefined {
  const conditions = readConditions(node, unapplied);
  const repeats = whole(listed(node, 'repeats').map((repeat) => readRepeat(repeat, unapplied)));
  if (!conditions || !repeats) return undefined;
  const when = { conditions: some(conditions), repeats: some(repeats) };
  if (node.tag === 'modifierGroup') {
    return { type: 'group', modifiers: readModifiers(node, unapplied) ?? [], ...when };
  }
  const { type: written, field = '', value = '', join, affects, scope } = node.attributes;
  if (affects || scope) return skip(unapplied, 'Modifiers that reach into other entries');
  const type = CHANGES.find((known) => known === written);
  if (!type) return skip(unapplied, `Modifiers of the kind "${written}"`);
  return { type, field, value, join, ...when };
}

export function readModifiers(owner: XmlNode, unapplied: Unapplied): Modifier[] | undefined {
  const nodes = listed(owner, 'modifiers', 'modifierGroups');
  return some(nodes.flatMap((node) => readModifier(node, unapplied) ?? []));
}
