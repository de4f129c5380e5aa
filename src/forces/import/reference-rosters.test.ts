import { describe, expect } from 'vitest';
import { hasReference, readReference, referenceTest } from '../../../test/support/reference.ts';
import { listFromYaml, listToYaml } from '../list-file.ts';
import { isVehicle, totalPoints } from '../units.ts';
import { importList } from './import-list.ts';
import { summaryOf } from './summary.ts';

const expected = hasReference
  ? JSON.parse(new TextDecoder().decode(readReference('rosters/expected.json')))
  : {};
const read = (file) => importList(readReference(`rosters/${file}`));
const isOld = (file) => /^(7e|hh1)-/.test(file);

referenceTest('all twenty sample rosters are described', () => {
  expect(Object.keys(expected)).toHaveLength(20);
});

describe.each(Object.entries(expected))('%s', (file, want) => {
  referenceTest('gives its units, slots, models and points', () => {
    const { list, warnings } = read(file);

    expect(summaryOf(list)).toMatchObject(
      want.units.map(({ force, ...unit }) => ({ nested: [], ...unit })),
    );
    expect(totalPoints(list)).toBe(want.totalPoints);
    expect(warnings.join()).not.toContain('add up');
    expect(list.laterEdition ?? false).toBe(!isOld(file));
    if (want.forces) expect(list.pointsLimit).toBe(want.pointsLimit);
  });

  referenceTest('is the same after a trip through YAML', () => {
    const { list } = read(file);

    expect(listFromYaml(listToYaml(list))).toEqual(list);
  });
});

referenceTest('the six old rosters give usable profiles, and flag the one that is missing', () => {
  const lacking = [];
  const flagged = [];
  for (const file of Object.keys(expected).filter(isOld)) {
    const { list, warnings } = read(file);
    flagged.push(...warnings.filter((warning) => warning.includes('profile')));
    for (const group of list.units.flatMap(({ models }) => models)) {
      if (!group.profile) {
        lacking.push(group.name);
        continue;
      }
      const needs = isVehicle(group)
        ? ['bs', 'armour']
        : ['ws', 'bs', 's', 't', 'w', 'i', 'a', 'ld'];
      expect(group.type, group.name).toBeDefined();
      expect(Object.keys(group.profile), group.name).toEqual(
        expect.arrayContaining(group.type === 'building' ? ['armour'] : needs),
      );
    }
  }

  expect(lacking).toEqual([expect.stringContaining('Breacher')]);
  expect(flagged).toEqual([expect.stringContaining(`no profile for ${lacking[0]}`)]);
});

referenceTest('a catalogue or game system given as a roster is named as such', () => {
  expect(() => importList(readReference('catalogues/orks.cat'))).toThrow(/is a catalogue/);
  expect(() => importList(readReference('catalogues/5e.gst'))).toThrow(/is a game system/);
});
