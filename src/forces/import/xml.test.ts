import { expect, test } from 'vitest';
import { MAX_DEPTH } from './limits.ts';
import { parseXml } from './xml.ts';

const nested = (depth) => '<a>'.repeat(depth) + '</a>'.repeat(depth);

test('keeps values as text, and decodes entities and CDATA', () => {
  expect(parseXml('<a id="007" range="6&quot;"><b> x &amp; <![CDATA[<y>]]></b></a>')).toEqual({
    tag: 'a',
    attributes: { id: '007', range: '6"' },
    text: '',
    children: [{ tag: 'b', attributes: {}, children: [], text: 'x & <y>' }],
  });
});

test('refuses a file that is cut short, and says where', () => {
  expect(() => parseXml('<a>\n<b>')).toThrow(/cut short.*line 2/);
});

test('refuses a DOCTYPE and entities of its own', () => {
  expect(() => parseXml('<!DOCTYPE a [<!ENTITY x "y">]><a>&x;</a>')).toThrow('DOCTYPE');
  expect(() => parseXml('<!--a--><!--b--><!DOCTYPE a><a/>')).toThrow('DOCTYPE');
  expect(() => parseXml('<a>&x;</a>')).toThrow('&x;');
});

test('refuses nesting past the limit, however far past', () => {
  expect(parseXml(nested(MAX_DEPTH)).tag).toBe('a');
  expect(() => parseXml(nested(MAX_DEPTH + 1))).toThrow('levels deep');
  expect(() => parseXml(nested(200_000))).toThrow('levels deep');
});
