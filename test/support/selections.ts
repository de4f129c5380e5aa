import { strToU8 } from 'fflate';

// Invented profiles and picked trees, and the files that a list builder would save for them.

const line = (kind, headings) => (name, values) => ({
  name,
  kind,
  characteristics: values
    .split('|')
    .map((value, index) => ({ name: headings.split('|')[index], value })),
});

export const profileOfKind = line;
export const creature = line('Unit', 'WS|BS|S|T|W|I|A|Ld|Sv|Unit Type');
export const hull = line('Vehicle', 'BS|F|S|R|Type');
export const walker = line('Walker', 'WS|BS|S|F|S|R|I|A');
export const gun = line('Weapons', 'Range|Str.|AP|Type|Notes');
export const blade = line('Melee Weapons', 'Description');
export const gear = line('Wargear', 'Description');

const picked =
  (type) =>
  (name, fields = {}, ...selections) => ({
    name,
    type,
    number: 1,
    points: 0,
    categories: [],
    profiles: [],
    rules: [],
    selections,
    ...fields,
  });

export const unit = picked('unit');
export const model = picked('model');
export const upgrade = picked('upgrade');
export const slot = (name) => [{ name, primary: true }];

export const WARDEN = '3|3|3|3|1|3|1|7|5+';
export const carbine = gun('Carbine', '20"|3|6|Rapid Fire');

export const wardens = () =>
  unit(
    'Wardens',
    { categories: slot('Troops'), points: 10, rules: [{ name: 'Stubborn', text: 'Holds on.' }] },
    model(
      'Warden',
      { number: 4, points: 28, profiles: [creature('Warden', WARDEN)] },
      upgrade('Carbine', { number: 4, profiles: [carbine] }),
    ),
    model('Warden Sergeant', {
      points: 12,
      profiles: [creature('Warden Sergeant', '3|3|3|3|1|3|2|8|5+')],
    }),
    upgrade('Mule', { points: 33, profiles: [hull('Mule', '3|11|10|9|Tank, Transport')] }),
  );

const escaped = (text) =>
  String(text).replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/"/g, '&quot;');
const tag = (name, attributes, body = '') =>
  `<${name}${Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escaped(value)}"`)
    .join('')}>${body}</${name}>\n`;
const list = (name, items, write) => tag(name, {}, items.map(write).join(''));
const cost = (name, value) =>
  value === undefined
    ? ''
    : tag(`${name}s`, {}, tag(name, { name: ' PL', value: 3 }) + tag(name, { name: 'pts', value }));

function selectionXml(selection, schema) {
  const { name, type, number, points, ownName } = selection;
  const kind = { 1.15: 'type', 2.01: 'profileTypeName', 2.03: 'typeName' }[schema];
  const characteristic = ({ name, value }) =>
    schema === 2.03
      ? tag('characteristic', { name }, escaped(value))
      : tag('characteristic', { name, value });
  const link = ({ name, primary }) =>
    tag('categoryLink', { name: 'New CategoryLink', targetId: `id-${name}`, primary });
  return tag(
    'selection',
    { name, type, number, customName: ownName, points: schema === 1.15 ? points : undefined },
    [
      list('rules', selection.rules, ({ name, text }) =>
        tag('rule', { name }, tag('description', {}, escaped(text))),
      ),
      list('profiles', selection.profiles, (profile) =>
        tag(
          'profile',
          { name: profile.name, [kind]: profile.kind },
          list('characteristics', profile.characteristics, characteristic),
        ),
      ),
      list('selections', selection.selections, (child) => selectionXml(child, schema)),
      schema === 1.15 ? '' : cost('cost', points),
      schema === 2.01 ? list('categoryLinks', selection.categories, link) : '',
      schema === 2.03
        ? list('categories', selection.categories, (each) => tag('category', each))
        : '',
    ].join(''),
  );
}

function forceXml(
  { name = 'Standard', book = 'Marsh Wardens: Codex (2009)', selections, forces = [] },
  schema,
) {
  const inside = (some) => list('selections', some, (each) => selectionXml(each, schema));
  const categories = list('categories', selections, (each) => {
    const name = each.categories[0]?.name ?? '(No Category)';
    return tag('category', { name, entryId: `id-${name}` }, schema === 1.15 ? inside([each]) : '');
  });
  return tag(
    'force',
    { [schema === 1.15 ? 'forceTypeName' : 'name']: name, catalogueName: book },
    categories +
      (schema === 1.15 ? '' : inside(selections)) +
      list('forces', forces, (each) => forceXml(each, schema)),
  );
}

export function rosterXml(forces, { schema = 2.03, total, limit } = {}) {
  const old = schema === 1.15;
  const root = tag(
    'roster',
    { name: 'Fen Patrol', ...(old && { points: total, pointsLimit: limit }) },
    (old ? '' : cost('cost', total) + cost('costLimit', limit)) +
      list('forces', forces, (each) => forceXml(each, schema)),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}`;
}

export function rosterJson(selections, { total, limit } = {}) {
  const costs = (value) => [{ name: 'pts', value }];
  const write = ({ points, profiles, rules, selections, ...rest }) => ({
    ...rest,
    costs: points ? costs(points) : undefined,
    rules: rules.map(({ name, text }) => ({ name, description: text })),
    profiles: profiles.map(({ name, kind, characteristics }) => ({
      name,
      typeName: kind,
      characteristics: characteristics.map(({ name, value }) => ({
        name,
        $text: Number(value) || value,
      })),
    })),
    selections: selections.length > 0 ? selections.map(write) : undefined,
  });
  const forces = [
    { name: 'Standard', catalogueName: 'Marsh Wardens', selections: selections.map(write) },
  ];
  return JSON.stringify({
    roster: { name: 'Fen Patrol', costs: costs(total), costLimits: costs(limit), forces },
  });
}

export const bytes = strToU8;
