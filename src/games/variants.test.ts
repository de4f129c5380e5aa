import { describe, expect, test } from 'vitest';
import { leewaysOf, requireSound } from '../battle/lobby/variants.ts';
import { REGISTRY } from './battle.ts';

const settings = leewaysOf(REGISTRY).flatMap((leeway) =>
  ['limits', 'figures'].flatMap((part) =>
    Object.entries(leeway[part]).map(([name, limit]) => ({
      of: leeway.lists.id,
      part,
      name,
      limit,
    })),
  ),
);

describe.each(settings)('a variant of $of', ({ of, part, name, limit }) => {
  const setting = (value) => () =>
    requireSound(REGISTRY, { of, limits: {}, figures: {}, [part]: { [name]: value } });
  const { least, most, label, rule } = limit;
  const [taken, refused] =
    'least' in limit
      ? [
          [least, most],
          [least - 1, most + 1, true],
        ]
      : [[true, false], [1]];

  test(`CLUB-19, ${rule}: takes only what fits "${label}"`, () => {
    for (const value of taken) expect(setting(value)).not.toThrow();
    for (const value of refused) expect(setting(value)).toThrow(`"${label}" must be`);
  });
});

const usualOf = (name) => settings.find((each) => each.name === name).limit;

test.each([
  ['CORE-121', 'objectives', 3],
  ['CORE-122', 'firestorm-strength', 9],
  ['CORE-122', 'firestorm-ap', 3],
  ['CORE-122', 'strikes-an-objective', 1],
  ['CORE-122', 'second-turn-roll', 2],
])('%s: without a variant, "%s" is %i', (_, name, usual) => {
  expect(usualOf(name).usual).toBe(usual);
});
