import { expect, test } from 'vitest';
import {
  category,
  cost,
  deep,
  element,
  every,
  group,
  infoGroup,
  infoLink,
  inventedBook,
  max,
  model,
  modifier,
  player,
  profile,
  rule,
  shared,
  tagged,
  unit,
  upgrade,
  when,
} from '../../../test/support/catalogues.ts';

const pikes = (...parts) =>
  player(
    inventedBook(
      unit('Duke', tagged('HQ', true), upgrade('Seal', { defaultAmount: 1 })),
      unit('Pikes', tagged('Troops', true), group('Ranks', model('Pikeman', cost(10))), ...parts),
    ),
  ).add('Pikes');

/** What a flag costs as the unit grows. */
const flagCosts = (sizes, ...modifiers) =>
  sizes.map(
    (size) =>
      pikes(upgrade('Flag', ...modifiers))
        .set('Pikeman', size)
        .option('Flag').cost,
  );
const costsOneIf = (...conditions) => modifier('set', 'pts', 1, ...conditions);

test.each([
  ['lessThan', [1, 0, 0]],
  ['atMost', [1, 1, 0]],
  ['equalTo', [0, 1, 0]],
  ['notEqualTo', [1, 0, 1]],
  ['atLeast', [0, 1, 1]],
  ['greaterThan', [0, 0, 1]],
])('%s 5, for 4, 5 and 6 models', (type, expected) => {
  expect(flagCosts([4, 5, 6], costsOneIf(when(type, 5, 'Pikeman')))).toEqual(expected);
});

test.each([
  ['a kind', when('atLeast', 5, 'model')],
  ['a group', when('atLeast', 5, 'Ranks')],
  ['within a named entry', when('atLeast', 5, 'any', { scope: 'Pikes' })],
  ['within the unit', when('atLeast', 5, 'any', { scope: 'unit' })],
  ['within a slot', when('atLeast', 5, 'model', { scope: 'primary-category', ...deep })],
  ['within a category', when('atLeast', 5, 'model', { scope: 'Troops', ...deep })],
  ['points', when('atLeast', 50, 'any', { field: 'pts', scope: 'roster' })],
])('a condition counts %s', (_, condition) => {
  expect(flagCosts([4, 5], costsOneIf(condition))).toEqual([0, 1]);
});

test('an army-wide condition sees inside units only if it includes child selections', () => {
  const sealed = (extra) =>
    pikes(costsOneIf(when('atLeast', 1, 'Seal', { scope: 'force', ...extra }))).add('Duke');
  expect(sealed({}).army().points).toBe(0);
  expect(sealed(deep).army().points).toBe(1);
});

test.each([
  ['instanceOf', 'ancestor', 'Troops', 1],
  ['instanceOf', 'ancestor', 'HQ', 0],
  ['notInstanceOf', 'parent', 'Duke', 1],
  ['notInstanceOf', 'parent', 'Pikes', 0],
  ['instanceOf', 'primary-catalogue', 'Host', 1],
  ['instanceOf', 'primary-catalogue', 'Other', 0],
])('%s: %s is %s', (type, scope, id, expected) => {
  expect(flagCosts([1], costsOneIf(when(type, 1, id, { scope })))).toEqual([expected]);
});

test('condition groups nest', () => {
  const all = (type, ...parts) => element('conditionGroup', { type }, ...parts);
  const middling = all('and', when('atLeast', 3, 'model'), when('atMost', 4, 'model'));
  const either = all('or', when('equalTo', 1, 'model'), middling);
  expect(flagCosts([1, 2, 3, 4, 5], costsOneIf(either))).toEqual([1, 0, 1, 1, 0]);
});

test('a repeat gives one for every five, rounding down unless told otherwise', () => {
  const perFive = (extra) => modifier('increment', 'pts', 1, every(5, 'model', extra));
  expect(flagCosts([4, 5, 9, 10], perFive())).toEqual([0, 1, 1, 2]);
  expect(flagCosts([4, 5, 6], perFive({ roundUp: true, repeats: 2 }))).toEqual([2, 2, 4]);
  const band = pikes(upgrade('Horn', max(0), modifier('increment', 'max', 1, every(5, 'model'))));
  expect([4, 5, 9, 10].map((size) => band.set('Pikeman', size).option('Horn').max)).toEqual([
    0, 1, 1, 2,
  ]);
});

test("a modifier group's conditions govern its modifiers, which apply in order", () => {
  const parts = [
    when('atLeast', 2, 'model'),
    modifier('set', 'pts', 9),
    modifier('decrement', 'pts', 2),
  ];
  expect(flagCosts([1, 2], element('modifierGroup', {}, ...parts))).toEqual([0, 7]);
});

test('an option that becomes hidden while picked is kept, and is a fault', () => {
  const band = pikes(upgrade('Boat', modifier('set', 'hidden', true, when('atLeast', 3, 'model'))));
  expect(band.set('Boat', 1).set('Pikeman', 2).faults()).toEqual([]);
  expect(band.set('Pikeman', 3).faults()).toEqual(['Pikes: Boat is not on offer here. Remove it.']);
  expect(band.option('Boat')).toMatchObject({ hidden: true, canAdd: false, canRemove: true });
});

test('names, categories, characteristics and rules follow the picks', () => {
  const mounted = when('atLeast', 1, 'Horse', { scope: 'self' });
  const knight = player(
    inventedBook(
      category('Unique'),
      shared(infoGroup('Riding', rule('Fleet'))),
      unit(
        'Knight',
        tagged('Troops', true),
        tagged('Unique'),
        upgrade('Horse'),
        profile(
          'Knight',
          '4 2 3 3 1 3 2 8 4+',
          modifier('increment', 'T', 1, mounted),
          modifier('decrement', 'Sv', 1, mounted),
        ),
        infoLink('Riding', { hidden: true }, modifier('set', 'hidden', false, mounted)),
        modifier('prepend', 'name', 'Sir', mounted),
        modifier('append', 'name', 'Errant', mounted),
        modifier('set-primary', 'category', 'HQ', mounted),
        modifier('remove', 'category', 'Unique', mounted),
      ),
    ),
  ).add('Knight');
  expect(knight.units()).toMatchObject([
    {
      name: 'Knight',
      slot: 'Troops',
      specialCharacter: true,
      rules: [],
      models: [{ profile: { t: 3, save: 4 } }],
    },
  ]);
  const [rider] = knight.set('Horse', 1).units();
  expect(rider).toMatchObject({
    name: 'Sir Knight Errant',
    slot: 'HQ',
    rules: [{ rule: 'fleet' }],
    models: [{ profile: { t: 4, save: 3 } }],
  });
  expect(rider.specialCharacter).toBeUndefined();
});

test('a category that a modifier adds is seen by conditions', () => {
  const band = pikes(
    upgrade('Crown', modifier('add', 'category', 'HQ')),
    upgrade('Flag', costsOneIf(when('atLeast', 1, 'HQ'))),
  );
  expect(band.option('Flag').cost).toBe(0);
  expect(band.set('Crown', 1).option('Flag').cost).toBe(1);
});

test("a unit's profile follows a change elsewhere in the army", () => {
  const inspired = modifier('set', 'Ld', 10, when('atLeast', 1, 'Duke', { scope: 'roster' }));
  const army = pikes(model('Captain', profile('Captain', '3 3 3 3 1 3 1 7 5+', inspired)));
  const leadership = () => army.units()[0].models[0].profile.ld;
  army.set('Captain', 1);
  expect(leadership()).toBe(7);
  army.add('Duke');
  expect(leadership()).toBe(10);
});
