import type { Facing } from '../../../battle/geometry/footprint.ts';
import { RAPID_FIRE_RANGE } from '../../../battle/shooting/gunners.ts';
import type { Kit } from '../../../battle/state/kit.ts';
import { isLocked } from '../../../battle/state/unit.ts';
import { clamp } from '../../../battle/table/moves/nearness.ts';
import { mapped } from '../../../kernel/arrays.ts';
import { chanceOfBreaking, type Pairing, pairingOf } from './odds.ts';
import type { Sketch } from './sketch.ts';

/** `light` fire is what a unit may assault after (CORE-27). */
export type Stance = 'still' | 'moving' | 'light';

/** Of a unit that breaks in combat: it is caught, or at least runs. */
const LOST_BY_BREAKING = 0.7;
/** Of the wounds that a fearless loser takes, those that it does not save. */
const NO_RETREAT = 0.7;
/** The assault, and the round that follows in the enemy's turn. */
const ROUNDS = 2;

/** Of so many Wounds on average, those that are not wasted on a unit that has only `wounds`. */
function taken(harm: number, wounds: number): number {
  return harm <= 0 ? 0 : harm / Math.sqrt(1 + (harm / wounds) ** 2);
}

function gunsAtOnce({ type, rules }: Kit, stance: Stance): number {
  if (type === 'monstrous-creature') return 2;
  if (type === 'walker') return Infinity;
  if (type !== 'vehicle' && type !== 'building') return 1;
  return stance === 'still' || rules.includes('fast') ? Infinity : 1;
}

/** What one unit can do to another. */
export class Exchange {
  readonly unit: Sketch;
  readonly target: Sketch;
  private readonly ranks: { pairing: Pairing; count: number }[];

  constructor(unit: Sketch, target: Sketch) {
    this.unit = unit;
    this.target = target;
    this.ranks = mapped(unit.ranks, ({ kit, count }) => ({
      pairing: pairingOf(kit, target.kit),
      count,
    }));
  }

  /** In points, as the mission values them. */
  worthOf(harm: number): number {
    const { wounds, worth, stake } = this.target;
    return (taken(harm, wounds) / wounds) * worth * stake;
  }

  /** In Wounds. `gap` is between their nearest models, so those behind may be out of range. */
  fire(gap: number, stance: Stance, cover: number, facing: Facing = 'front'): number {
    if (gap > this.unit.range) return 0;
    const crowd = this.target.unit.models.length;
    let total = 0;
    for (const { pairing, count } of this.ranks) {
      const { kit, guns, steady } = pairing;
      let best = 0;
      let all = 0;
      for (const gun of guns) {
        const slowed = !steady && stance !== 'still';
        if (slowed && (stance === 'light' ? gun.braced : gun.heavy)) continue;
        const close = gun.rapid ? this.shareWithin(gap, RAPID_FIRE_RANGE) : 0;
        const shots = close + (gun.rapid && slowed ? close : this.shareWithin(gap, gun.range));
        if (shots === 0) continue;
        const struck = gun.width > 0 ? Math.min(0.6 + 0.4 * crowd, 0.8 * gun.width) : 1;
        const harm = shots * struck * gun.harm(cover, facing);
        best = Math.max(best, harm);
        all += harm;
      }
      total += count * (guns.length > 1 ? Math.min(all, best * gunsAtOnce(kit, stance)) : all);
    }
    return total;
  }

  private shareWithin(gap: number, inches: number): number {
    if (gap > inches) return 0;
    const { spread } = this.unit;
    return spread === 0 ? 1 : Math.min(1, 0.25 + (inches - gap) / (1.5 * spread));
  }

  /** In Wounds, from those of its models that strike at an Initiative of `least` or more. */
  blows(charging: boolean, least = 0): number {
    let total = 0;
    for (const { pairing, count } of this.ranks) {
      const { attacks, initiative, harm } = charging ? pairing.charge : pairing.blade;
      if (initiative >= least) total += count * attacks * harm;
    }
    return total;
  }
}

/** CORE-47 to CORE-49: the share of what is left of it that is lost by losing a round. */
function routed(loser: Sketch, margin: number): number {
  if (margin <= 0 || loser.vehicle) return 0;
  const { ld, passes, ignoresPenalties } = loser.nerve;
  if (passes) return Math.min(1, (NO_RETREAT * margin) / loser.wounds);
  const fails = chanceOfBreaking(ignoresPenalties ? ld : ld - margin);
  return Math.min(1, margin) * fails * LOST_BY_BREAKING;
}

/** What an assault gains, less what it loses, in points. One that is `slowed` strikes last (CORE-41). */
export function assaultGain(out: Exchange, back: Exchange, slowed: boolean): number {
  const { unit, target } = out;
  const late = slowed && !isLocked(target.unit) && !unit.kit.rules.includes('assault-grenades');
  const theirI = target.kit.profile.i;
  // A unit that is fighting already has others to strike at.
  const attention = 1 / (1 + target.unit.foes.length);
  let [ours, theirs] = [1, 1];
  for (let round = 0; round < (target.kit.type === 'vehicle' ? 1 : ROUNDS); round++) {
    const charging = round === 0;
    const last = late && charging;
    const first = last ? 0 : out.blows(charging, theirI + 1);
    const level = last ? 0 : out.blows(charging, theirI) - first;
    const after = out.blows(charging) - first - level;
    const standing = 1 - taken(first * ours, theirs * target.wounds) / (theirs * target.wounds);
    const answer = back.blows(false) * attention * theirs * standing;
    const lost = taken(answer, ours * unit.wounds);
    const left = ours - lost / unit.wounds;
    const slain = taken((first + level) * ours + after * left, theirs * target.wounds);
    ours = Math.max(1e-6, left * (1 - routed(unit, lost - slain)));
    theirs = Math.max(1e-6, (theirs - slain / target.wounds) * (1 - routed(target, slain - lost)));
  }
  return (1 - theirs) * target.worth * target.stake - (1 - ours) * unit.worth * unit.stake;
}

/** CORE-11: that the higher of two dice comes to so many. */
export function chanceOfWading(pips: number): number {
  return 1 - (clamp(Math.ceil(pips) - 1, 0, 6) / 6) ** 2;
}
