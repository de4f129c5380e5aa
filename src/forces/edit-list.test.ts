import { expect, test } from 'vitest';
import { listOf, models, unit } from '../../test/support/check-lists.ts';
import { armyListSchema } from './army-list.ts';
import { blankUnit, finished, plainGroup, withUnits } from './edit-list.ts';

const [chief, troopers] = [models(1, { name: 'Chief' }), models(4)];
const list = listOf(
  [
    unit('Troops', { models: [troopers, chief] }),
    unit(undefined, { partOf: { unit: 'u0', as: 'transport' } }),
  ],
  { leader: { unit: 'u0', group: 1 } },
);
const [squad, transport] = list.units;
const leaderAmong = (...groups) => withUnits(list, [{ ...squad, models: groups }]).leader?.group;

test('a leader is followed through a move or a new name, and is not handed to another model', () => {
  expect(leaderAmong(chief, troopers)).toBe(0);
  expect(leaderAmong(troopers, { ...chief, name: 'Reeve' })).toBe(1);
  expect(leaderAmong(troopers)).toBeUndefined();
});

test('removing a unit leaves nothing pointing at it', () => {
  const { leader, units } = withUnits(list, [transport]);

  expect([leader, units[0].partOf]).toEqual([undefined, undefined]);
});

test('a half-typed list can be saved: blank rows go, and nameless ones get a name', () => {
  const nameless = { ...blankUnit(list, 'HQ'), id: 'u9', models: [plainGroup('', 2)] };
  const whole = finished({
    ...list,
    name: ' ',
    army: '',
    units: [squad, blankUnit(list, 'HQ'), nameless],
  });

  expect(armyListSchema.parse(whole)).toEqual(whole);
  expect(whole.units.map(({ name }) => name)).toEqual(['Rangers', 'Unnamed unit']);
});
