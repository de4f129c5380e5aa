import { chiefOffersOf, whyNot } from '../../battle/deeds.ts';
import type { Field } from '../../battle/field.ts';
import { paceOf } from '../../battle/movement/pace.ts';
import { isSlowed } from '../../battle/movement/terrain-tests.ts';
import type { Act } from '../../battle/state/acts.ts';
import type { Unit } from '../../battle/state/unit.ts';
import type { Goal, Use } from '../../battle/terms.ts';
import { isVehicle } from '../../battle/units.ts';
import type { Dice } from '../../kernel/dice.ts';
import { type Errand, errandOf, type Sighting, sightingsOf } from './errands.ts';
import { canHurtByHand, gunsFor, hasGunFor } from './threats.ts';
import { oneIn } from './whims.ts';

/** Rules of thumb for the offers that say what they are good for. */

interface Plight {
  field: Field;
  unit: Unit;
  errand: Errand;
  seen: readonly Sighting[];
  whims: Dice;
}

/** In inches: a move, a move and an assault, and a fair run. */
const MOVE = 6;
const STRIKE = 12;
const RUN = 4;
/** So few guns lose little by causing only one wound. */
const FEW_GUNS = 3;

function shotsOf({ field, unit, seen }: Plight): Sighting[] {
  return seen.filter(
    ({ enemy, gap }) => hasGunFor(field, unit, enemy, gap) && !whyNot(field, unit, 'shoot', enemy),
  );
}

function isInGunRange({ field, unit, seen }: Plight, closing: number): boolean {
  return seen.some(({ enemy, gap }) => hasGunFor(field, unit, enemy, gap - closing));
}

const SUITS: Record<Use, (plight: Plight) => boolean> = {
  close({ field, unit, errand: { prey, gap, at } }) {
    if (!prey || gap <= STRIKE || gap > STRIKE + RUN || !canHurtByHand(field, unit, prey))
      return false;
    const pace = paceOf(field, unit, 'move', { straight: true, shunsDifficult: true });
    return field.ground.march(field.battle, unit, { to: at }, pace).distance >= MOVE - 1;
  },
  /** It means to shoot, and so has no use for a run or an assault. */
  cross(plight) {
    const { field, unit, errand, seen } = plight;
    if (seen.some(({ gap }) => gap <= STRIKE) || !isInGunRange(plight, 0)) return false;
    const pace = paceOf(field, unit, 'move');
    return isSlowed(pace, field.ground.march(field.battle, unit, { to: errand.at }, pace));
  },
  pin(plight) {
    const { field, unit } = plight;
    const [shot] = shotsOf(plight);
    if (!shot || isVehicle(field.battle, shot.enemy)) return false;
    return gunsFor(field, unit, shot.enemy, shot.gap).length <= FEW_GUNS || oneIn(plight.whims, 4);
  },
  watch: (plight) =>
    plight.errand.to !== 'leave' &&
    plight.errand.to !== 'avoid' &&
    plight.seen.every(({ gap }) => gap > MOVE + RUN) &&
    isInGunRange(plight, 0) &&
    shotsOf(plight).length === 0,
  /** From there it can come back within reach of an assault. */
  hide: ({ errand: { to }, seen: [first], whims }) =>
    (to === 'destroy' || to === 'hold') &&
    first !== undefined &&
    first.gap > MOVE &&
    first.gap <= STRIKE + MOVE &&
    oneIn(whims, 2),
  judge: () => false,
};

/** The first of its offers that has one of these uses, and suits it now. */
export function offerOfUse(
  uses: Use[],
  field: Field,
  unit: Unit,
  goals: Goal[],
  whims: Dice,
): Act | undefined {
  if (unit.where !== 'table') return undefined;
  const offers = chiefOffersOf(field, unit).filter(
    ({ use, barred }) => use && !barred && uses.includes(use),
  );
  if (offers.length === 0) return undefined;
  const [errand, seen] = [errandOf(field, unit, goals), sightingsOf(field, unit, goals)];
  const offer = offers.find(({ use }) => use && SUITS[use]({ field, unit, errand, seen, whims }));
  return offer && { do: 'special', unit: unit.id, id: offer.id };
}

/** It has been made Fleet, and a run could bring it within reach of an assault. */
export function isClosing(field: Field, unit: Unit, goals: Goal[]): boolean {
  if (!unit.marks.some(({ grants, until }) => grants === 'fleet' && until === 'turn-end'))
    return false;
  const { prey, gap } = errandOf(field, unit, goals);
  return prey !== undefined && gap > MOVE && gap <= STRIKE;
}
