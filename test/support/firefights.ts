import fc from 'fast-check';
import { expect } from 'vitest';
import { targetsOf } from '../../src/battle/deeds.ts';
import { volleyOdds } from '../../src/battle/odds/table-odds.ts';
import { volleyOf } from '../../src/battle/shooting/volley.ts';
import { assault, heavy, ordnance, pistol, rapidFire } from '../../src/forces/samples/armoury.ts';
import { times } from '../../src/forces/samples/recruits.ts';
import { seededDice } from '../../src/kernel/dice.ts';
import { fire, firingRange, hull, piece, rollsOf } from './firing-range.ts';
import { checkPreview } from './sampled-volleys.ts';
import { row, trooper } from './skirmish.ts';

// None is strong enough for Instant Death, so that each unsaved wound can be counted as it is taken.
const WEAPONS = [
  rapidFire('Rifle', [24, 4, 5]),
  rapidFire('Plasma', [24, 7, 2], 'gets-hot'),
  pistol('Pistol', [12, 4, 5], 'master-crafted'),
  assault(1)('Melta', [12, 8, 1], 'melta'),
  assault(2)('Flamer', [0, 5, 4], 'template'),
  assault(2)('Bolt', [18, 6, 3], 'psychic'),
  heavy(3)('Shredder', [24, 6, 4], 'rending', 'twin-linked'),
  heavy(1)('Long rifle', [36, 0, 6], 'sniper'),
  heavy(2)('Launcher', [24, 5, 5], 'blast'),
  heavy(1)('Mortar', [36, 5, 6], 'barrage'),
  ordnance('Cannon', [36, 9, 3]),
];
const TERRAIN = [
  piece('wood', 17, 18, 22, 22.5),
  piece('hedge', 12, 23, 23, 23.4),
  piece('building', 21, 23.6, 24, 24.2),
];

const arms = fc.subarray(WEAPONS, { minLength: 1, maxLength: 2 });
const firers = fc.oneof(
  fc.array(
    fc.tuple(fc.integer({ min: 1, max: 7 }), arms).map(([bs, kit]) => trooper({ bs }, ...kit)),
    { minLength: 1, maxLength: 4 },
  ),
  arms.map((kit) => [hull(...kit)]),
);
const victim = fc
  .record({ t: fc.constantFrom(5, 6), save: fc.constantFrom(2, 4, 6), w: fc.constant(10) })
  .chain((profile) =>
    fc.subarray(['feel-no-pain', 'stealth']).map((rules) => times(2, trooper(profile, ...rules))),
  );
const firefight = fc.record({
  firers,
  target: fc.oneof(
    fc.array(victim, { minLength: 2, maxLength: 3 }),
    fc.constantFrom([hull()], [hull('open-topped')]),
  ),
  at: fc.tuple(
    fc.integer({ min: 14, max: 26 }),
    fc.oneof(fc.integer({ min: 27, max: 33 }), fc.integer({ min: 27, max: 45 })),
  ),
  facing: fc.integer({ min: 0, max: 359 }),
  terrain: fc.subarray(TERRAIN),
  marks: fc.constantFrom([], [], [{ id: 'moved', until: 'own-turn', value: 6 }]),
  night: fc.constantFrom(false, false, true),
});

function positionOf({ firers, target, at, facing, terrain, marks, night }) {
  return firingRange(
    { models: firers, at: row(at, firers.length), marks },
    { models: target, facing },
    { terrain, settings: { night } },
  );
}

/**
 * In so many random positions, a unit is a target just if the preview has shots for it, those shots
 * are the ones that are fired, and odds that claim to be exact agree with so many volleys.
 */
export function checkFirefights(positions, volleys) {
  const met = { barred: 0, exact: 0 };
  const agree = (terms) => {
    const game = positionOf(terms);
    const [unit, target] = [game.unit('firers'), game.unit('target')];
    const salvos = volleyOf(game.field, unit, target);
    expect(targetsOf(game.field, unit, 'shoot').includes(target)).toBe(salvos.length > 0);
    if (salvos.length === 0) {
      met.barred++;
      expect(() => fire(game)).toThrow('cannot shoot');
      return;
    }
    const { exact, wounds } = volleyOdds(game.field, unit, target);
    if (wounds) expect(wounds.distribution.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
    if (exact) {
      met.exact++;
      checkPreview(game, volleys);
    }
    if (terms.night) return;
    const sure = salvos.filter(
      ({ blast, template, name }) => !blast && !template && name !== 'Bolt',
    );
    const rolls = rollsOf(fire(game, seededDice('firefight')), 'CORE-18');
    const rolled = rolls
      .filter(({ what }) => !what.endsWith('Bolt'))
      .map(({ dice }) => dice.length);
    expect(rolled).toEqual(sure.map(({ shots }) => shots));
  };
  fc.assert(fc.property(firefight, agree), { numRuns: positions, endOnFailure: true });
  expect(met.barred).toBeGreaterThan(0);
  expect(met.exact).toBeGreaterThan(positions / 3);
}
