import {
  parseXml as parseDocument,
  type XmlDocument,
  XmlElement,
  XmlError,
  XmlText,
} from '@rgrove/parse-xml';
import { must, refuse } from '../../kernel/refusal.ts';
import { MAX_DEPTH } from './limits.ts';

export interface XmlNode {
  tag: string;
  attributes: Record<string, string>;
  children: XmlNode[];
  /** The element's own text, trimmed. */
  text: string;
}

export function refuseDepth(): never {
  return refuse('too-deep', `The file is nested more than ${MAX_DEPTH} levels deep.`);
}

function nodeOf(element: XmlElement, depth: number): XmlNode {
  if (depth > MAX_DEPTH) refuseDepth();
  const children: XmlNode[] = [];
  let text = '';
  for (const child of element.children) {
    if (child instanceof XmlElement) children.push(nodeOf(child, depth + 1));
    else if (child instanceof XmlText) text += child.text;
  }
  return { tag: element.name, attributes: element.attributes, children, text: text.trim() };
}

function documentOf(text: string): XmlDocument {
  try {
    return parseDocument(text.trimStart(), { preserveDocumentType: true });
  } catch (error) {
    // The parser recurses, so nesting far past our limit overflows its stack first.
    if (!(error instanceof XmlError)) return refuseDepth();
    const [cause] = error.message.split('\n');
    return refuse('bad-xml', `The file is damaged or cut short. ${cause?.slice(0, 200)}.`);
  }
}

/** The root element of a well-formed file. Only XML's five built-in entities are allowed. */
export function parseXml(text: string): XmlNode {
  if (/^[^>]*(>\s*)?<(!DOCTYPE|html)/i.test(text.slice(0, 1000))) refuseDoctype();
  const document = documentOf(text);
  if (document.children.some(({ type }) => type === 'doctype')) refuseDoctype();
  return nodeOf(must(document.root, 'root element'), 1);
}

function refuseDoctype(): never {
  return refuse(
    'wrong-file',
    'This is a web page or another file with a DOCTYPE, not a BattleScribe file. For a list, use its .rosz file or paste its text.',
  );
}
