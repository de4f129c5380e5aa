import { measureJson } from '../../kernel/json.ts';
import { refuse } from '../../kernel/refusal.ts';
import { MAX_DEPTH } from './limits.ts';
import { refuseDepth, type XmlNode } from './xml.ts';

function nodeOf(tag: string, value: unknown): XmlNode {
  const node: XmlNode = { tag, attributes: Object.create(null), children: [], text: '' };
  if (typeof value !== 'object' || value === null) return node;
  for (const [key, field] of Object.entries(value)) {
    if (typeof field === 'object') node.children.push(nodeOf(key, field));
    else if (key === '$text') node.text = String(field);
    else node.attributes[key] = String(field);
  }
  return node;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse('bad-json', 'The file is damaged or cut short: it is not valid JSON.');
  }
}

/** New Recruit's JSON is BattleScribe's XML in other clothes, so one reader serves both. */
export function parseJsonTree(text: string): XmlNode {
  if (measureJson(text).depth > MAX_DEPTH) refuseDepth();
  const file = nodeOf('', parse(text));
  const root = file.children.find(({ tag }) => /^(roster|catalogue|gameSystem)$/.test(tag));
  return root ?? file;
}
