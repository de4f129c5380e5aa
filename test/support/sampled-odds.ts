import fc from 'fast-check';
import { expect } from 'vitest';
import { destroys, rollDamage, rollPenetration } from '../../src/battle/attacks/penetration.ts';
import { blowHits, shotHits } from '../../src/battle/attacks/to-hit.ts';
import { hitHurts } from '../../src/battle/attacks/to-wound.ts';
import { fightingOdds, hullOdds, shootingOdds } from '../../src/battle/odds/odds.ts';
import { MELEE_EDGES, SHOOTING_EDGES } from '../../src/battle/odds/terms.ts';
import { seededDice } from '../../src/kernel/dice.ts';

const between = (min, max) => fc.integer({ min, max });
const perhaps = (min, max) => fc.option(between(min, max), { nil: undefined });

const weapons = fc.record({
  ...{ bs: between(1, 10), ws: between(1, 10), strength: between(3, 10), ap: perhaps(1, 6) },
  edges: fc.subarray([...new Set([...SHOOTING_EDGES, ...MELEE_EDGES])], { maxLength: 3 }),
});
const targets = fc.record({
  ...{ ws: between(1, 10), toughness: between(2, 8), armour: between(10, 14) },
  ...{ save: perhaps(2, 6), invulnerable: perhaps(3, 6) },
});

/** For some random weapons and targets, the share of rolled attacks that succeed is within five standard errors of the exact odds. */
export function expectOddsToMatchRolls({ weapons: numRuns, rolls }) {
  fc.assert(
    fc.property(weapons, targets, (weapon, target) => {
      const dice = seededDice(JSON.stringify(weapon));
      const [shot, blow] = [
        { ...weapon, melee: false },
        { ...weapon, melee: true },
      ];
      function wrecks() {
        const impact = shotHits(dice, shot, weapon.bs)
          ? rollPenetration(dice, shot, target.armour)
          : 'none';
        return impact !== 'none' && destroys(rollDamage(dice, shot, impact));
      }
      for (const [exact, succeeds] of [
        [
          shootingOdds({ ...weapon, shots: 1 }, target).mean,
          () => shotHits(dice, shot, weapon.bs) && hitHurts(dice, shot, target),
        ],
        [
          fightingOdds({ ...weapon, attacks: 1 }, target).mean,
          () => blowHits(dice, weapon.ws, target.ws) && hitHurts(dice, blow, target),
        ],
        [hullOdds({ ...weapon, shots: 1 }, target).destroy, wrecks],
      ]) {
        const share = Array.from({ length: rolls }, succeeds).filter(Boolean).length / rolls;
        expect(Math.abs(share - exact)).toBeLessThanOrEqual(
          5 * Math.sqrt((exact * (1 - exact)) / rolls),
        );
      }
    }),
    { numRuns },
  );
}
