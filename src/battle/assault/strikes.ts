import { mapped } from '../../kernel/arrays.ts';
import { modifiedToHit, neededToStrike } from '../attacks/to-hit.ts';
import type { Field } from '../field.ts';
import type { Facing } from '../geometry/footprint.ts';
import { mark } from '../marks.ts';
import { task } from '../procedure.ts';
import { type Battle, kitOf } from '../state/battle.ts';
import { isMarked, type Model, type Unit } from '../state/unit.ts';
import type { Clash } from '../terms.ts';
import { commonestOf, speedOf, typeOf } from '../units.ts';
import { isHalted } from '../vehicles/condition.ts';
import { armourOf } from '../vehicles/hull-hits.ts';
import { type Blows, chanceToPenetrate, hullBlows, weaponBlows } from './blows.ts';

/** Blows, with what they need. */
export interface Strike extends Blows {
  needed: number | undefined;
  /** It hits without a roll. */
  automatic?: boolean;
  facing?: Facing;
}

export function haltedWalkers(battle: Battle): Unit[] {
  return battle.units.filter(
    (unit) => unit.where === 'table' && isHalted(unit) && typeOf(battle, unit) === 'walker',
  );
}

/** CORE-66 goes by how a walker began the phase. */
export const noteHaltedWalkers = task('note-halted-walkers', (referee) => {
  for (const walker of haltedWalkers(referee.battle))
    mark(referee, walker, '_began-halted', 'phase-end');
});

function needing(blows: Blows, unmodified: number, facing?: Facing): Strike {
  const { name, attack, attacks, initiative, masterCrafted, grenade, why } = blows;
  const needed = modifiedToHit(attack, unmodified);
  return { name, attack, attacks, initiative, masterCrafted, grenade, why, needed, facing };
}

/** CORE-66 and CORE-67. */
function onWalker(blows: Blows, walker: Unit, byWs: number): Strike {
  const dodges = blows.grenade && !isMarked(walker, '_began-halted');
  return needing(blows, dodges ? 6 : byWs, 'front');
}

/** CORE-65 and CORE-74. */
function onHull(blows: Blows, vehicle: Unit): Strike {
  const speed = speedOf(vehicle);
  if (speed === 'stationary' || isMarked(vehicle, 'immobilised'))
    return { ...blows, facing: 'rear', needed: undefined, automatic: true };
  return needing(blows, speed === 'combat' ? 4 : 6, 'rear');
}

function likeliestFirst(battle: Battle, hull: Model, strikes: Strike[]): Strike[] {
  if (strikes.length < 2) return strikes;
  const worth = (strike: Strike): number => {
    const hits = strike.attacks * (strike.automatic ? 6 : 7 - (strike.needed ?? 7));
    return hits * chanceToPenetrate(strike.attack, armourOf(battle, hull, strike));
  };
  return strikes
    .map((strike) => ({ strike, worth: worth(strike) }))
    .sort((one, other) => other.worth - one.worth)
    .map(({ strike }) => strike);
}

/** Each way in which a model could attack some `defenders`. The first is the sensible one. */
export function strikesOf(field: Field, clash: Clash, defenders: Model[]): Strike[] {
  const { battle } = field;
  const { model, target } = clash;
  const { ws } = kitOf(battle, model).profile;
  const byWs = neededToStrike(ws, commonestOf(battle, defenders, 'ws'));
  const [hull] = defenders;
  if (!hull || !kitOf(battle, hull).profile.armour)
    return mapped(weaponBlows(field, clash), (blows) => needing(blows, byWs));
  const walker = typeOf(battle, target) === 'walker';
  const strikes = hullBlows(field, clash).map((blows) =>
    walker ? onWalker(blows, target, byWs) : onHull(blows, target),
  );
  return likeliestFirst(battle, hull, strikes);
}
