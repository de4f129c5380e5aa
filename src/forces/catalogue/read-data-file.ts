import { refuse } from '../../kernel/refusal.ts';
import { unpack } from '../import/container.ts';
import type { SizeLimits } from '../import/limits.ts';
import { parseXml, type XmlNode } from '../import/xml.ts';
import { type Category, DATA_VERSION, type DataFile, type Entry, type Info } from './data-file.ts';
import {
  figure,
  flag,
  listed,
  readConstraints,
  readModifiers,
  some,
  type Unapplied,
} from './read-logic.ts';

/** A large catalogue of this edition is about 1 MB. */
const DATA_FILE_LIMITS: SizeLimits = { file: 20_000_000, inflated: 20_000_000 };

const ENTRY_LISTS = ['selectionEntries', 'selectionEntryGroups', 'entryLinks'];
const INFO_LISTS = ['profiles', 'rules', 'infoGroups', 'infoLinks'];
const SHARED_ENTRY_LISTS = ['sharedSelectionEntries', 'sharedSelectionEntryGroups'];
const SHARED_INFO_LISTS = ['sharedProfiles', 'sharedRules', 'sharedInfoGroups'];

/** Elements that are read, or that say nothing about what a list may hold. */
const UNDERSTOOD = new Set([
  ...[ENTRY_LISTS, INFO_LISTS, SHARED_ENTRY_LISTS, SHARED_INFO_LISTS].flat(),
  ...['costs', 'constraints', 'modifiers', 'modifierGroups', 'categoryLinks', 'characteristics'],
  ...['catalogueLinks', 'costTypes', 'categoryEntries', 'forceEntries', 'description'],
  ...['profileTypes', 'publications', 'comment', 'readme', 'alias'],
]);

const INFO_KINDS = new Map<string, Info['kind']>([
  ['profile', 'profile'],
  ['rule', 'rule'],
  ['infoGroup', 'group'],
]);

function identity({ attributes }: XmlNode): { id: string; name: string } {
  const name = attributes.name
    ?.normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return { id: attributes.id ?? '', name: name?.slice(0, 200).trim() || 'Unnamed' };
}

function noteStrangers(node: XmlNode, unapplied: Unapplied): void {
  for (const { tag } of node.children) {
    if (!UNDERSTOOD.has(tag)) unapplied.add(`Elements called "${tag}"`);
  }
}

function readNamed(node: XmlNode, unapplied: Unapplied): Omit<Category, 'constraints'> {
  noteStrangers(node, unapplied);
  const modifiers = readModifiers(node, unapplied);
  return { ...identity(node), hidden: flag(node, 'hidden'), modifiers };
}

function readInfo(node: XmlNode, unapplied: Unapplied): Info {
  const characteristics = listed(node, 'characteristics').map(({ attributes, text }) => ({
    id: attributes.typeId ?? attributes.characteristicTypeId ?? '',
    name: attributes.name ?? '',
    // Until schema 2.02 the value was an attribute.
    value: attributes.value ?? text,
  }));
  return {
    kind: INFO_KINDS.get(node.tag) ?? 'link',
    ...readNamed(node, unapplied),
    target: node.attributes.targetId,
    profileType: node.attributes.typeName ?? node.attributes.profileTypeName,
    characteristics: some(characteristics),
    text: node.children.find(({ tag }) => tag === 'description')?.text,
    infos: some(listed(node, ...INFO_LISTS).map((info) => readInfo(info, unapplied))),
  };
}

function entryKind({ tag, attributes: { type } }: XmlNode): Entry['kind'] {
  if (tag === 'entryLink') return 'link';
  if (tag === 'selectionEntryGroup') return 'group';
  return type === 'unit' || type === 'model' ? type : 'upgrade';
}

function readCategoryLinks(owner: XmlNode, unapplied: Unapplied): Entry['categories'] {
  const links = listed(owner, 'categoryLinks').map((node) => {
    if (listed(node, 'constraints', 'modifiers', 'modifierGroups').length > 0) {
      unapplied.add("Limits and modifiers on an entry's link to a category");
    }
    const id = node.attributes.targetId ?? '';
    return { id, name: identity(node).name, primary: flag(node, 'primary') };
  });
  return some(links);
}

function readEntry(node: XmlNode, unapplied: Unapplied): Entry {
  const { targetId, defaultSelectionEntryId, defaultAmount } = node.attributes;
  const costs = listed(node, 'costs').map((cost) => ({
    type: cost.attributes.typeId ?? cost.attributes.costTypeId ?? '',
    value: figure(cost, 'value'),
  }));
  const amount = /^\d{1,3}$/.test(defaultAmount ?? '') ? Number(defaultAmount) : undefined;
  if (defaultAmount && amount === undefined) unapplied.add('Default amounts that are not a number');
  return {
    kind: entryKind(node),
    ...readNamed(node, unapplied),
    target: targetId,
    private: node.attributes.import === 'false' || undefined,
    collective: flag(node, 'collective'),
    defaultId: defaultSelectionEntryId,
    defaultAmount: amount,
    costs: some(costs),
    constraints: readConstraints(node, unapplied),
    categories: readCategoryLinks(node, unapplied),
    infos: some(listed(node, ...INFO_LISTS).map((info) => readInfo(info, unapplied))),
    entries: some(listed(node, ...ENTRY_LISTS).map((entry) => readEntry(entry, unapplied))),
  };
}

function readCategory(node: XmlNode, unapplied: Unapplied): Category {
  if (listed(node, ...INFO_LISTS).length > 0) unapplied.add('Rules and profiles of a category');
  return { ...readNamed(node, unapplied), constraints: readConstraints(node, unapplied) };
}

function kindOf(root: XmlNode): DataFile['kind'] {
  if (root.tag === 'roster') {
    refuse('wrong-file', 'This is a roster, not a game system or catalogue. Import it as a list.');
  }
  if (root.tag !== 'gameSystem' && root.tag !== 'catalogue') {
    refuse('wrong-file', 'This is not a BattleScribe game system (.gst) or catalogue (.cat).');
  }
  const { id, gameSystemId, battleScribeVersion: version = '' } = root.attributes;
  if (Number.parseFloat(version) < 2) {
    refuse(
      'old-schema',
      `This file is from BattleScribe ${version.slice(0, 20)}, which is too old. Open and save it in the BattleScribe 2 data editor.`,
    );
  }
  if (!id) refuse('bad-data', 'The file has no id.');
  if (root.tag === 'gameSystem') return 'system';
  if (!gameSystemId) refuse('bad-data', 'The catalogue does not say which game system it is for.');
  return 'catalogue';
}

/** Reads a .gst, .cat, .gstz or .catz. */
export function readDataFile(bytes: Uint8Array): DataFile {
  const root = parseXml(unpack(bytes, DATA_FILE_LIMITS));
  const kind = kindOf(root);
  const { id, name } = identity(root);
  const unapplied: Unapplied = new Set();
  noteStrangers(root, unapplied);
  if (listed(root, 'rules', 'infoLinks').length > 0) unapplied.add('Army-wide rules');
  return {
    version: DATA_VERSION,
    kind,
    id,
    name,
    revision: figure(root, 'revision'),
    systemId: root.attributes.gameSystemId ?? id,
    library: flag(root, 'library') ?? false,
    links: listed(root, 'catalogueLinks').map((link) => ({
      id: link.attributes.targetId ?? '',
      name: identity(link).name,
      importsUnits: flag(link, 'importRootEntries') ?? false,
    })),
    costTypes: listed(root, 'costTypes').map(identity),
    categories: listed(root, 'categoryEntries').map((node) => readCategory(node, unapplied)),
    forces: listed(root, 'forceEntries').map((force) => ({
      id: identity(force).id,
      slots: listed(force, 'categoryLinks').map((link) => link.attributes.targetId ?? ''),
    })),
    entries: listed(root, ...ENTRY_LISTS).map((node) => readEntry(node, unapplied)),
    sharedEntries: listed(root, ...SHARED_ENTRY_LISTS).map((node) => readEntry(node, unapplied)),
    sharedInfos: listed(root, ...SHARED_INFO_LISTS, 'rules').map((node) =>
      readInfo(node, unapplied),
    ),
    unapplied: [...unapplied],
  };
}
