import { chiefOffersOf, may } from '../../battle/deeds.ts';
import type { Field } from '../../battle/field.ts';
import { objectionTo } from '../../battle/forbidding.ts';
import { TOLERANCE } from '../../battle/geometry/point.ts';
import { coherencyOf, paceOf } from '../../battle/movement/pace.ts';
import { longestRange, weaponsOf } from '../../battle/shooting/gunners.ts';
import type { Act } from '../../battle/state/acts.ts';
import { ridersOf, unitOf } from '../../battle/state/battle.ts';
import type { Choice, Chosen } from '../../battle/state/choice.ts';
import type { Aim } from '../../battle/state/places.ts';
import { isLocked, isMarked, type Unit } from '../../battle/state/unit.ts';
import type { Goal, Offer } from '../../battle/terms.ts';
import { canLock } from '../../battle/units.ts';
import { mapped, only } from '../../kernel/arrays.ts';
import type { Dice } from '../../kernel/dice.ts';
import { must } from '../../kernel/refusal.ts';
import { type Bot, canAlight, commandOf, inTurn } from './bot.ts';
import { type Errand, errandOf, isPoised, type Sighting, sightingsOf } from './errands.ts';
import { canHurtByHand, gunsFor, hasGunFor, isBraced, isHeavy } from './threats.ts';
import { isClosing, offerOfUse } from './uses.ts';
import { oneIn } from './whims.ts';

type Order = (field: Field, unit: Unit, goals: Goal[], whims: Dice) => Act | undefined;

/** In inches. */
const ARRIVED = 1.5;
const GETS_OUT = { destroy: 14, hold: 8, leave: 0, avoid: 0 };
const NEAR = 12;
const COMBAT_SPEED = 6;

/** It would rather fire its heavy weapons than come closer. */
function standsToFire(field: Field, unit: Unit, { prey, gap }: Errand): boolean {
  const { battle, ground } = field;
  if (!prey || isLocked(prey) || unit.where !== 'table') return false;
  if (canLock(battle, unit) && gap <= COMBAT_SPEED) return false;
  const heavy = only(gunsFor(field, unit, prey, gap), isHeavy);
  if (3 * heavy.length < unit.models.length || ridersOf(battle, unit)) return false;
  return ground.mightSee(battle, unit, prey);
}

function isThere({ to, gap }: Errand): boolean {
  return to === 'hold' && gap <= ARRIVED;
}

const getOut: Order = (field, unit, goals) => {
  if (unit.where !== 'aboard' || !may(field, unit, 'disembark')) return undefined;
  const { to, at, gap } = errandOf(field, unit, goals);
  const transport = unitOf(field.battle, must(unit.host, 'transport'));
  const stuck = !isMarked(transport, 'moved') && !may(field, transport, 'move');
  if (gap > GETS_OUT[to] && !stuck) return undefined;
  return canAlight(field, unit, at) ? { do: 'disembark', unit: unit.id, to: at } : undefined;
};

const advance: Order = (field, unit, goals, whims) => {
  if (unit.where === 'joined' || isLocked(unit) || !may(field, unit, 'move')) return undefined;
  const errand = errandOf(field, unit, goals);
  if (isThere(errand) || standsToFire(field, unit, errand)) return undefined;
  const move = { do: 'move', unit: unit.id, aim: { to: errand.at } } as const;
  return offerOfUse(['close', 'cross', 'hide'], field, unit, goals, whims) ?? move;
};

function isEscape({ to }: Goal | Errand): boolean {
  return to === 'leave' || to === 'avoid';
}

/** Those that it would assault. One that is getting away picks no fight. */
function quarriesOf(field: Field, unit: Unit, goals: Goal[]): readonly Sighting[] {
  if (unit.where !== 'table') return [];
  const reach = Math.min(NEAR, paceOf(field, unit, 'assault').reach);
  const near = sightingsOf(field, unit, goals, reach);
  if (near.length === 0) return near;
  if (goals.some(isEscape) && isEscape(errandOf(field, unit, goals))) return [];
  return only(near, ({ enemy }) => canHurtByHand(field, unit, enemy));
}

function fire(
  field: Field,
  unit: Unit,
  goals: Goal[],
  quarries: readonly Sighting[],
): Act | undefined {
  const range = longestRange(field, unit) + TOLERANCE;
  for (const { enemy, gap } of sightingsOf(field, unit, goals, Math.max(NEAR, range))) {
    const charging =
      quarries.some((each) => each.enemy === enemy) && !objectionTo(field, unit, 'assault', enemy);
    const weapons = charging
      ? mapped(
          weaponsOf(field, unit).filter((arm) => !isBraced(arm)),
          ({ name }) => name,
        )
      : undefined;
    if (weapons?.length === 0) return undefined;
    const hurts = gap <= range && hasGunFor(field, unit, enemy, gap);
    if (hurts && may(field, unit, 'shoot', enemy))
      return { do: 'shoot', unit: unit.id, target: enemy.id, weapons };
    if (charging) return undefined;
  }
  return undefined;
}

const fireOrHurry: Order = (field, unit, goals, whims) => {
  if (isLocked(unit) || isPoised(field, unit, goals)) return undefined;
  let quarries: readonly Sighting[] | undefined;
  if (may(field, unit, 'shoot') && !isClosing(field, unit, goals)) {
    const prepared = offerOfUse(['pin', 'watch'], field, unit, goals, whims);
    if (prepared) return prepared;
    quarries = quarriesOf(field, unit, goals);
    const shot = fire(field, unit, goals, quarries);
    if (shot) return shot;
  }
  if (unit.fallingBack || quarries?.length || !may(field, unit, 'run')) return undefined;
  if ((quarries ?? quarriesOf(field, unit, goals)).length > 0) return undefined;
  const errand = errandOf(field, unit, goals);
  return isThere(errand) ? undefined : { do: 'run', unit: unit.id, aim: { to: errand.at } };
};

const charge: Order = (field, unit, goals) => {
  if (isLocked(unit) || isPoised(field, unit, goals) || !may(field, unit, 'assault'))
    return undefined;
  const target = quarriesOf(field, unit, goals).find(({ enemy }) =>
    may(field, unit, 'assault', enemy),
  );
  return target && { do: 'assault', unit: unit.id, target: target.enemy.id };
};

/** An offer that it does not know is the mission's, and so worth taking. */
export function isWorthIt(field: Field, unit: Unit, goals: Goal[], offer: Offer): boolean {
  if (offer.optional || offer.use) return false;
  if (offer.barred || offer.targets?.length === 0 || (offer.chance ?? 1) < 0.5) return false;
  if (offer.id === 'psychic-test' || offer.id === 'take-cover') return false;
  if (offer.id === 'smoke') return ridersOf(field.battle, unit) !== undefined;
  if (offer.rule !== 'CORE-96') return true;
  return isLocked(unit) || sightingsOf(field, unit, goals, NEAR).length > 0;
}

/** Now and then it passes one up, so an offer that never runs out cannot hold it for ever. */
const takeOffer: Order = (field, unit, goals, whims) => {
  for (const offer of chiefOffersOf(field, unit)) {
    if (!isWorthIt(field, unit, goals, offer)) continue;
    if (oneIn(whims, 20)) break;
    return { do: 'special', unit: unit.id, id: offer.id, target: offer.targets?.[0] };
  }
  return undefined;
};

/** In each phase, every unit is put through one drill before any is put through the next. */
function nextAct(field: Field, command: Unit[], whims: Dice): Act | undefined {
  const { phase, active } = field.battle;
  if (!phase) return undefined;
  const goals = field.rules.mission.goals(field, active);
  const units = inTurn(command, phase);
  function drill(order: Order): Act | undefined {
    for (const unit of units) {
      const act = order(field, unit, goals, whims);
      if (act) return act;
    }
    return undefined;
  }
  const offered = (): Act | undefined =>
    field.rules.on.offers.length > 0 ? drill(takeOffer) : undefined;
  if (phase === 'shooting') return offered() ?? drill(fireOrHurry);
  return drill(phase === 'movement' ? getOut : charge) ?? drill(advance) ?? offered();
}

/** One that comes back to the table in mid-battle is put down as near to its errand as it can be. */
function reappear(
  field: Field,
  { unit: id, side, area }: Choice & { type: 'place' },
): Aim | undefined {
  const { battle, ground, rules } = field;
  const unit = unitOf(battle, id);
  if (unit.where !== 'away') return undefined;
  const aim = {
    to: errandOf(field, { ...unit, where: 'table' }, rules.mission.goals(field, side)).at,
  };
  return ground.place(battle, unit, aim, area, coherencyOf(field, unit)) && aim;
}

/** A free move goes toward the unit's errand. Any other choice is made in the usual way. */
function choose(field: Field, choice: Choice): Chosen | undefined {
  if (choice.type === 'place') return reappear(field, choice);
  if (choice.type !== 'move' || choice.toward) return undefined;
  const unit = unitOf(field.battle, choice.unit);
  return { to: errandOf(field, unit, field.rules.mission.goals(field, choice.side)).at };
}

export const rush: Bot = {
  name: 'Rush',
  about: 'Makes straight for the objectives and the nearest enemy, shooting and assaulting.',
  answer(field, prompt, whims) {
    const { choice } = field.battle;
    if (prompt.kind === 'phase')
      return nextAct(field, commandOf(field, prompt), whims) ?? { do: 'done' };
    return prompt.kind === 'choice' && choice ? choose(field, choice) : undefined;
  },
};
