import { expect } from 'vitest';
import { readReference, referenceTest } from '../../../test/support/reference.ts';
import { profileOf } from '../import/roster-tree.ts';
import { parseXml } from '../import/xml.ts';
import { readProfile } from './stat-line.ts';
import { readWeapon } from './weapons.ts';

const FILES = ['5e.gst', 'eldar.cat', 'imperial-guard.cat', 'orks.cat', 'space-marines.cat'];

const profilesIn = (node) =>
  node.tag === 'profile' ? [profileOf(node)] : node.children.flatMap(profilesIn);

/** Chosen by the data's own kinds, so that a profile we fail to recognise counts against us. */
const ofKind = (kind) =>
  FILES.flatMap((file) =>
    profilesIn(parseXml(new TextDecoder().decode(readReference(`catalogues/${file}`)))),
  ).filter((profile) => kind.test(profile.kind));

referenceTest(
  'at least 95% of the stat lines of models and weapons are understood, and the rest are flagged',
  () => {
    const models = ofKind(/^Unit$|Vehicle|Walker/).map(readProfile);
    const weapons = ofKind(/^Weapons$/).map(readWeapon);
    const lines = [...models, ...weapons];

    expect(lines).toHaveLength(533);
    expect(
      lines.filter(({ understood }) => understood).length / lines.length,
    ).toBeGreaterThanOrEqual(0.95);
    for (const { understood, unread } of models) expect(understood).toBe(unread.length === 0);
    for (const { weapon } of weapons.filter(({ understood }) => !understood)) {
      expect(weapon.kind === undefined || weapon.unread.length > 0, weapon.name).toBe(true);
    }
    for (const { weapon } of weapons.filter(({ understood }) => understood)) {
      const has = (...traits) => traits.some((trait) => weapon.traits.includes(trait));
      expect(weapon.range > 0 || has('template'), weapon.name).toBe(true);
      expect(
        weapon.strength > 0 || 'strength' in (weapon.rolled ?? {}) || has('sniper', 'poisoned'),
        weapon.name,
      ).toBe(true);
    }
  },
);

referenceTest(
  'close combat weapons have prose for a line, of which most is read and the rest is flagged',
  () => {
    const weapons = ofKind(/^Melee Weapons$/).map(readWeapon);

    expect(weapons).toHaveLength(57);
    expect(weapons.filter(({ understood }) => understood).length).toBeGreaterThanOrEqual(37);
    for (const { weapon } of weapons.filter(({ understood }) => !understood)) {
      expect([weapon.kind, weapon.unread.length], weapon.name).toEqual(['melee', 1]);
    }
  },
);
