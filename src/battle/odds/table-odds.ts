import { chanceOf, chancesOf, successes } from '../../kernel/chances.ts';
import { must } from '../../kernel/refusal.ts';
import { has } from '../attacks/attack.ts';
import { destroys, type Impact, rollDamage, rollPenetration } from '../attacks/penetration.ts';
import { rollToWound, type Wound } from '../attacks/to-wound.ts';
import type { Field } from '../field.ts';
import { isWithin } from '../geometry/point.ts';
import { paceOf } from '../movement/pace.ts';
import { isSlowed } from '../movement/terrain-tests.ts';
import { rollDice, rollFigure, sum } from '../rolls.ts';
import type { Wish } from '../shooting/gunners.ts';
import { isDark, sightOf } from '../shooting/night.ts';
import type { Salvo } from '../shooting/salvo.ts';
import { withFigures } from '../shooting/shots.ts';
import { isIndirect, volleyOf } from '../shooting/volley.ts';
import type { Model, Unit } from '../state/unit.ts';
import { anyHas, commonestOf, isVehicle, modelHas } from '../units.ts';
import { damageTo } from '../vehicles/damage.ts';
import { armourOf, getsPastCover, hullCover } from '../vehicles/hull-hits.ts';
import { coverOf, defenceOf, getsThrough, guardOf } from '../wounds/defence.ts';
import { byExpendability, type Lot, victimsOf } from '../wounds/hits.ts';
import { type Landings, landingsOf } from './landings.ts';
import type { HullOdds, WoundOdds } from './odds.ts';

export interface VolleyOdds {
  cover?: number;
  /** With wounds allocated as they are by default, and nobody going to ground. */
  wounds?: WoundOdds;
  /** Results that only add up to a wreck are not counted as one. */
  hull?: HullOdds;
  /** A barrage's markers depend on one another, and rolled figures are taken at their average. */
  exact: boolean;
}

/** The chance of each count, from none. */
type Spread = number[];

function mix(into: Spread, spread: Spread, chance: number, shift = 0): Spread {
  for (const [count, each] of spread.entries()) {
    while (into.length <= count + shift) into.push(0);
    into[count + shift] = (into[count + shift] ?? 0) + each * chance;
  }
  return into;
}

function added(one: Spread, other: Spread): Spread {
  return other.reduce<Spread>((into, chance, count) => mix(into, one, chance, count), []);
}

/** Hits that are rolled together, in the order in which their wounds are dealt. */
function hitSpreads(all: Landings[]): { lot: Lot; hits: Spread }[] {
  const spreads = new Map<string, { lot: Lot; hits: Spread }>();
  for (const landings of all) {
    const lot = landings.flatMap(({ lots }) => lots)[0];
    if (!lot) continue;
    const hits = landings.reduce<Spread>(
      (into, { chance, lots }) => mix(into, [1], chance, lots[0]?.hits),
      [],
    );
    const alike = JSON.stringify([lot.name, lot.attack, lot.cover]);
    spreads.set(alike, { lot, hits: added(spreads.get(alike)?.hits ?? [1], hits) });
  }
  return [...spreads.values()];
}

/** CORE-24: wounds go round the models in turn, so the spread is kept by whose turn is next. */
function unsavedWounds(field: Field, body: Unit, victims: Model[], all: Landings[]): Spread {
  const models = byExpendability(field.battle, body, victims);
  const toughness = commonestOf(field.battle, victims, 't');
  let byNext = new Map<number, Spread>([[0, [1]]]);
  for (const { lot, hits } of hitSpreads(all)) {
    const falls = chancesOf((dice) => rollToWound(dice, lot.attack, toughness));
    const [rent, plain] = [falls.get('rent') ?? 0, falls.get('wound') ?? 0];
    const outcomes = (wound: Wound): Spread[] =>
      models.map((model) => {
        const guard = guardOf(field, body, model, lot, wound);
        const through = chanceOf((dice) => getsThrough(dice, guard));
        return mix([1 - through], [1], through, guard.counts);
      });
    const [ofRent, ofPlain] = [outcomes('rent'), outcomes('wound')];
    const wounds = hits.reduce<Spread>(
      (into, chance, count) => mix(into, successes(count, rent + plain), chance),
      [],
    );
    const rendings = wounds.map((_, count) => successes(count, rent / (rent + plain || 1)));
    const after = new Map<number, Spread>();
    for (const [next, before] of byNext) {
      const deal = (spread: Spread, each: Spread[], dealt: number): Spread =>
        added(spread, must(each[(next + dealt) % models.length], 'model'));
      let rended = before;
      for (let rents = 0; rents < (rent > 0 ? wounds.length : 1); rents++) {
        let spread = rended;
        for (let count = rents; count < wounds.length; count++) {
          const chance = (wounds[count] ?? 0) * (rendings[count]?.[rents] ?? 0);
          const then = (next + count) % models.length;
          after.set(then, mix(after.get(then) ?? [], spread, chance));
          spread = deal(spread, ofPlain, count);
        }
        rended = deal(rended, ofRent, rents);
      }
    }
    byNext = after;
  }
  return [...byNext.values()].reduce<Spread>((into, spread) => mix(into, spread, 1), []);
}

/** Of one hit. */
function hullChances(field: Field, body: Unit, model: Model, lot: Lot): HullOdds {
  const { attack } = lot;
  const { save } = hullCover(field, body, lot);
  const unsaved = chanceOf((dice) => getsPastCover(dice, attack, save));
  const impacts = chancesOf((dice) =>
    rollPenetration(dice, attack, armourOf(field.battle, model, lot)),
  );
  const openTopped = modelHas(field.battle, body, model, 'open-topped');
  const landed = (impact: Impact): number => unsaved * (impacts.get(impact) ?? 0);
  const fatal = (impact: Impact): number =>
    landed(impact) *
    chanceOf((dice) =>
      destroys(damageTo(field, body, model, rollDamage(dice, attack, impact, openTopped))),
    );
  return {
    glance: landed('glancing'),
    penetrate: landed('penetrating'),
    destroy: fatal('glancing') + fatal('penetrating'),
  };
}

function atLeastOnce(
  field: Field,
  body: Unit,
  model: Model,
  all: Landings[],
  seen: number,
): HullOdds {
  const known = new Map<string, HullOdds>();
  const spared = (result: keyof HullOdds, lot: Lot): number => {
    const alike = JSON.stringify([lot.attack, lot.facing, lot.cover]);
    const odds = known.get(alike) ?? hullChances(field, body, model, lot);
    known.set(alike, odds);
    return (
      (1 - odds[result]) ** (lot.hits * (defenceOf(field, body, model, lot.attack).doubled ? 2 : 1))
    );
  };
  const product = (figures: number[]): number =>
    figures.reduce((total, figure) => total * figure, 1);
  const chance = (result: keyof HullOdds): number => {
    const escapes = all.map((landings) =>
      sum(
        landings.map(
          ({ chance, lots }) => chance * product(lots.map((lot) => spared(result, lot))),
        ),
      ),
    );
    return seen * Math.max(0, 1 - product(escapes));
  };
  return { glance: chance('glance'), penetrate: chance('penetrate'), destroy: chance('destroy') };
}

/** CORE-75 and CORE-86. */
function chanceOfSeeing(field: Field, unit: Unit, target: Unit): number {
  if (!isDark(field, unit)) return 1;
  const gap = field.ground.reckon(field.battle, unit, target) ?? 0;
  const once = chanceOf((dice) => isWithin(gap, sightOf(rollDice(dice, 'night', 2))));
  return anyHas(field.battle, unit, 'night-vision') ? 1 - (1 - once) ** 2 : once;
}

/** Whether its markers or templates land independently, and its figures are fixed. */
function isExact(salvo: Salvo): boolean {
  const { arm, blast, template, shots } = salvo;
  if (isIndirect(salvo) || arm.rolled) return false;
  if (shots === 1 || !(blast || template)) return true;
  // They share one psychic test, or one re-roll.
  return !arm.traits.includes('psychic') && !(blast && arm.traits.includes('master-crafted'));
}

/** Rolled figures as they fall on average. */
function typical(salvo: Salvo): Salvo {
  return withFigures(salvo, (what, formula) => {
    const totals = chancesOf((dice) => rollFigure(dice, what, formula));
    return Math.round(sum([...totals].map(([total, chance]) => total * chance)));
  });
}

/** What a volley would do to its target on the virtual table, from the rules that would resolve it. */
export function volleyOdds(field: Field, unit: Unit, target: Unit, wish: Wish = {}): VolleyOdds {
  const salvos = volleyOf(field, unit, target, wish);
  const [body, victims] = victimsOf(field.battle, { target: target.id });
  const all = salvos.flatMap((salvo) => landingsOf(field, unit, target, typical(salvo)));
  const seen = salvos.some(isIndirect) ? 1 : chanceOfSeeing(field, unit, target);
  const lots = all.flatMap((landings) => landings.flatMap((each) => each.lots));
  const exposed = lots.find(({ attack }) => !has(attack, 'no-cover'));
  const told = {
    cover: exposed && coverOf(field, body, exposed.cover).save,
    exact: salvos.every(isExact),
  };
  if (isVehicle(field.battle, target)) {
    return { ...told, hull: atLeastOnce(field, body, must(victims[0], 'vehicle'), all, seen) };
  }
  const distribution = mix([1 - seen], unsavedWounds(field, body, victims, all), seen);
  return {
    ...told,
    wounds: { mean: sum(distribution.map((chance, count) => chance * count)), distribution },
  };
}

/** CORE-40 and CORE-41. */
export function chargeChance(field: Field, unit: Unit, target: Unit): number {
  const { battle, ground } = field;
  const stride = paceOf(field, unit, 'assault');
  const move = ground.charge(battle, unit, target, stride);
  if (!move || !isSlowed(stride, move)) return move ? 1 : 0;
  const reaches = chancesOf((dice) =>
    Math.min(stride.reach, Math.max(...rollDice(dice, 'difficult', stride.dice)) * stride.perPip),
  );
  return sum(
    [...reaches].map(([reach, chance]) =>
      ground.charge(battle, unit, target, { ...stride, reach }) ? chance : 0,
    ),
  );
}
