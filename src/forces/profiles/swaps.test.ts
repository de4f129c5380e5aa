import { expect, test } from 'vitest';
import {
  blade,
  carbine,
  creature,
  gun,
  model,
  unit,
  upgrade,
  WARDEN,
} from '../../../test/support/selections.ts';
import { unitsOf } from './units-of.ts';

const harpoon = gun('Harpoon', '9"|6|3|Assault 1');
const line = creature('Warden', WARDEN);
const arms = (...options) => {
  const squad = unit(
    'Wardens',
    {},
    model('Warden', { number: 5, profiles: [line, carbine, blade('Power weapon', '')] }),
    ...options,
  );
  return unitsOf(squad, 'a')[0].models[0].weapons.map(({ name, count = 5 }) => `${count} ${name}`);
};

test.each([
  ['The squad may replace its carbines with', ['5 Power weapon', '5 Harpoon']],
  ['One Warden may exchange his carbine for', ['4 Carbine', '5 Power weapon', '1 Harpoon']],
  ['The squad may replace carbine and/or power weapon with', ['5 Power weapon', '5 Harpoon']],
  ['The squad may replace carbine and power weapon with', ['5 Harpoon']],
  ['The squad may take', ['5 Carbine', '5 Power weapon', '5 Harpoon']],
])('%s a harpoon', (group, expected) => {
  expect(arms(upgrade('Harpoon', { group, points: 5, profiles: [harpoon] }))).toEqual(expected);
});

test("a gunner and a weapon team with no line have their squad's, but a stranger has none", () => {
  const armed = (name) => model(name, {}, upgrade('Harpoon', { profiles: [harpoon] }));
  const squad = unit(
    'Wardens',
    {},
    model('Warden', { number: 5, profiles: [line] }),
    armed('Gunner'),
    armed('Weapon Team'),
    armed('Seer'),
  );

  expect(
    unitsOf(squad, 'a')[0]
      .models.slice(1)
      .map(({ count, profile, weapons }) => [count, profile?.t, weapons[0].count ?? count]),
  ).toEqual([
    [1, 3, 1],
    [2, 3, 1],
    [1, undefined, 1],
  ]);
});
