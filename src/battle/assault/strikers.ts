import { counted } from '../../forces/checks/wording.ts';
import { allOf, mapped, only, plus } from '../../kernel/arrays.ts';
import { must } from '../../kernel/refusal.ts';
import { answeringFor, askWhich, askWhichUnit, mightBeAsked } from '../asking.ts';
import { rollHits } from '../attacks/attempts.ts';
import { rerollsMisses } from '../attacks/to-hit.ts';
import type { Field, Referee } from '../field.ts';
import { show, sum, Tray } from '../rolls.ts';
import { type Battle, bodyOf, kitOf, unitOf } from '../state/battle.ts';
import { homesOf, type Model, type ModelId, type Unit, type UnitId } from '../state/unit.ts';
import type { Fighter } from '../table/ground.ts';
import { sortedBy } from '../table/moves/nearness.ts';
import { canLock, isVehicle, ownModels } from '../units.ts';
import type { Lot } from '../wounds/hits.ts';
import { type Strike, strikesOf } from './strikes.ts';

/** Models of one unit that strike one enemy alike. A joined character is a unit of their own here. */
export interface Strikers {
  strike: Strike;
  unit: UnitId;
  models: ModelId[];
  target: UnitId;
  /** All that a lone model could strike, where it may divide its attacks. */
  foes?: UnitId[];
  /** How many of its attacks these are, once it has divided them. */
  share?: number;
  /** It has struck some of them already, so strikes the rest even if simultaneous blows slew it. */
  begun?: boolean;
}

function strikesAt(field: Field, model: Model, foe: Unit): Strike[] {
  const { battle } = field;
  const unit = bodyOf(battle, unitOf(battle, model.home));
  const clash = { unit, model, target: bodyOf(battle, foe), melee: true };
  return strikesOf(field, clash, ownModels(battle, foe));
}

function describe({ name, attacks, attack, initiative }: Strike): { label: string } {
  const line = `${counted(attacks, 'attack')} at Strength ${attack.strength}, Initiative ${initiative}`;
  return { label: `${name.charAt(0).toUpperCase()}${name.slice(1)}: ${line}` };
}

/** CORE-46 and CORE-66. */
function chooseStrike(field: Field, model: Model, foe: Unit): Strike {
  const { battle } = field;
  const strikes = strikesAt(field, model, foe);
  if (strikes.length < 2) return must(strikes[0], 'strike');
  const question = {
    ...answeringFor(battle, unitOf(battle, model.home)),
    title: `What does ${kitOf(battle, model).name} use on ${foe.name}?`,
    rule: isVehicle(battle, foe) ? 'CORE-66' : 'CORE-46',
    routine: 'melee-weapons',
  } as const;
  return must(askWhich(battle, question, strikes, describe), 'strike');
}

/** The one that the player picks, and then the rest: troops, characters, and last of all hulls. */
function rankTargets(battle: Battle, unit: Unit, fighters: Fighter[]): readonly Unit[] {
  const rank = (foe: Unit): number => (canLock(battle, foe) ? Number(foe.where === 'joined') : 2);
  const ids = fighters[0]?.targets.slice() ?? [];
  for (const { targets } of fighters) for (const id of targets) if (!ids.includes(id)) ids.push(id);
  const targets = sortedBy(
    mapped(ids, (id) => unitOf(battle, id)),
    rank,
  );
  if (targets.length < 2 || !mightBeAsked(battle, answeringFor(battle, unit).side, 'melee-targets'))
    return targets;
  const question = {
    title: `Whom does ${unit.name} strike?`,
    rule: 'CORE-43',
    routine: 'melee-targets',
    ...answeringFor(battle, unit),
  } as const;
  const chosen = askWhichUnit(battle, question, targets);
  return chosen ? [chosen, ...targets] : [];
}

/** Ruling: a model that cannot reach the chosen enemy strikes one that it can. */
function groupsOf(field: Field, unit: Unit, fighters: Fighter[]): Strikers[] {
  const ranked = rankTargets(field.battle, unit, fighters);
  const divides = field.rules.on.divides.length > 0 && fighters.length === 1;
  const walkers = isVehicle(field.battle, unit);
  let groups: { first: Model; strikers: Strikers }[] = [];
  for (const { model, targets } of fighters) {
    const foe = ranked.find(({ id }) => targets.includes(id));
    if (!foe) continue;
    // Each walker has damage of its own.
    const group = walkers
      ? undefined
      : groups.find(({ first, strikers }) => first.kit === model.kit && strikers.target === foe.id);
    if (group) {
      group.strikers.models.push(model.id);
    } else {
      const strike = chooseStrike(field, model, foe);
      const foes = divides ? [...new Set([foe.id, ...targets])] : undefined;
      const strikers = { strike, unit: unit.id, models: [model.id], target: foe.id, foes };
      groups = plus(groups, { first: model, strikers });
    }
  }
  return mapped(groups, ({ strikers }) => strikers);
}

/** CORE-43 and CORE-57: who fights in a unit, and in the characters who have joined it. */
export function strikersOf(field: Field, body: Unit): Strikers[] {
  const { battle, ground } = field;
  if (!canLock(battle, body)) return [];
  const fighters = ground.fighters(battle, body);
  if (fighters.every(({ model }) => model.home === body.id)) return groupsOf(field, body, fighters);
  return allOf(homesOf(fighters.map(({ model }) => model)), (home) => {
    const own = fighters.filter(({ model }) => model.home === home);
    return groupsOf(field, unitOf(battle, home), own);
  });
}

function stillStriking(battle: Battle, { unit: id, models, begun }: Strikers): readonly Model[] {
  const unit = unitOf(battle, id);
  const able = begun ? [...ownModels(battle, unit), ...unit.fallen] : ownModels(battle, unit);
  return only(able, (model) => models.includes(model.id));
}

/** CORE-109: those that strike now, as their player shares them out, and those held back. It may ask. */
export function divided(field: Field, strikers: Strikers): { now: Strikers[]; held: Strikers[] } {
  const { battle, rules } = field;
  const whole = { now: [strikers], held: [] };
  const model = strikers.foes && stillStriking(battle, strikers)[0];
  if (!model) return whole;
  const { foes: ids = [], share: attacks = strikers.strike.attacks } = strikers;
  const foes = ids.map((id) => unitOf(battle, id)).filter(({ where }) => where !== 'destroyed');
  const unit = unitOf(battle, strikers.unit);
  const [shares] = rules.on.divides.map((rule) => rule.divides(field, unit, attacks, foes));
  if (!shares) return whole;
  const now = shares.flatMap(({ foe, attacks: share }) => {
    const strike = strikesAt(field, model, foe).find(({ name }) => name === strikers.strike.name);
    const { unit, models, begun } = strikers;
    return strike ? [{ strike, unit, models, begun, target: foe.id, share }] : [];
  });
  const left = attacks - sum(shares.map((share) => share.attacks));
  return { now, held: left > 0 ? [{ ...strikers, share: left, begun: true }] : [] };
}

/** Ruling: damage to a vehicle tells at once, on the blows that it deals and on those it takes. */
function asThingsStand(field: Field, strikers: Strikers, model: Model, target: Unit): Strike {
  const { battle } = field;
  const { strike, unit } = strikers;
  if (!strike.facing && !isVehicle(battle, unitOf(battle, unit))) return strike;
  const strikes = strikesAt(field, model, target);
  return strikes.find(({ name }) => name === strike.name) ?? must(strikes[0], 'strike');
}

/** CORE-45. Those already slain do not strike, and blows meant for the slain are lost. */
export function rollStrikes(referee: Referee, strikers: Strikers): Lot | undefined {
  const { battle } = referee;
  const { unit, share = Infinity } = strikers;
  const alive = stillStriking(battle, strikers);
  const target = unitOf(battle, strikers.target);
  if (!alive[0] || target.where === 'destroyed') return undefined;
  const strike = asThingsStand(referee, strikers, alive[0], target);
  const { name, attack, needed, automatic, masterCrafted, facing, why } = strike;
  const attacks = Math.min(share, strike.attacks);
  if (attacks <= 0) return undefined;
  const tray = new Tray(referee.dice);
  const attempts = { count: attacks, needed, again: rerollsMisses(attack), masterCrafted };
  let hits = 0;
  for (const _ of alive) hits += automatic ? attacks : rollHits(tray, attempts);
  show(referee, tray, {
    unit,
    what: `to hit ${target.name} at Initiative ${strikers.strike.initiative} with ${name}`,
    needed,
    result: `${counted(hits, 'hit')}${automatic ? ', automatically' : ''}`,
    rule: facing === 'rear' ? 'CORE-65' : 'CORE-45',
    why,
  });
  return hits > 0 ? { name, attack, hits, facing, why } : undefined;
}
