import { expect, test } from 'vitest';
import { unitTitle } from '../../../forces/units.ts';
import { lessFixed, setApart } from './reinforcements.ts';

const squad = (id, points) => ({ id, name: 'Squad', points, models: [], rules: [] });
const roster = { units: [squad('a', 100), squad('b', 120), squad('c', 140)] };

test('STAR-14: a roster that is taken again leaves out the one of its like-named units that is fixed', () => {
  const army = { units: setApart({ armies: {}, fixed: {} }, { units: [] }, roster.units) };
  const realm = { armies: { primary: army }, fixed: { b: {} } };

  const rest = lessFixed(realm, army, roster);

  expect(rest.map((unit) => [unitTitle(unit), unit.points])).toEqual([
    ['Squad', 100],
    ['Squad 3', 140],
  ]);
});
