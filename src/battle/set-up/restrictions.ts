import { must, type Reason, reason } from '../../kernel/refusal.ts';
import type { Field } from '../field.ts';
import { cannot, objectionTo, prohibition } from '../forbidding.ts';
import { distance, isWithin, middle } from '../geometry/point.ts';
import { whyNotJoin } from '../movement/characters.ts';
import type { Deploy } from '../state/acts.ts';
import { type Battle, ridersOf, sideOf } from '../state/battle.ts';
import type { Area } from '../state/places.ts';
import type { Arrival, SideId, Unit } from '../state/unit.ts';
import { unitNamed } from '../turn/phase-question.ts';
import { allHave, isPresent, isVehicle, sharesRule } from '../units.ts';
import { transportOf, whyNoRoom } from '../vehicles/transports.ts';
import { withEscort } from './arranging.ts';

/** Why a unit may not start the battle as its player wants. */

export function zoneOf(battle: Battle, side: SideId): Area {
  return must(sideOf(battle, side).zone, 'zone');
}

/** CORE-77, CORE-78 and CORE-85: a dedicated transport outflanks with its own squad. */
export function whyNotBy(field: Field, unit: Unit, arrival: Arrival): string | undefined {
  const { battle, rules } = field;
  let allowed: boolean | undefined;
  for (const rule of rules.on.mayArrive) allowed = rule.mayArrive(field, unit, arrival) ?? allowed;
  if (allowed !== undefined) return allowed ? undefined : 'nobody comes that way in this battle';
  if (arrival === 'deep-strike')
    return allHave(battle, unit, 'deep-strike') ? undefined : 'not all of it can deep strike';
  if (arrival !== 'outflank') return undefined;
  const riders = ridersOf(battle, unit);
  const sly = (each: Unit): boolean =>
    sharesRule(battle, each, 'infiltrate') || sharesRule(battle, each, 'scouts');
  return sly(unit) || (riders && riders.id === unit.carries && sly(riders))
    ? undefined
    : 'only Infiltrate and Scouts outflank';
}

/** It and those that come with it. */
export function whyNotOnTable(field: Field, unit: Unit): Reason | undefined {
  const party = withEscort(field.battle, unit);
  if (party.length === 1) return prohibition(field, unit, 'deploy');
  // Each is judged as if those before it were already there.
  const units = [...field.battle.units];
  for (const each of party) {
    const why = prohibition({ ...field, battle: { ...field.battle, units } }, each, 'deploy');
    if (why) return why;
    units[each.id] = { ...each, where: 'table', host: undefined };
  }
  return undefined;
}

function isInZone({ battle, ground }: Field, unit: Unit): boolean {
  const centre = middle(unit.models);
  const { inside, clearOf } = zoneOf(battle, battle.active);
  // Without the terrain, since it may well stand where a marker could not.
  const bare = { ...battle, table: { ...battle.table, terrain: [] }, units: [] };
  const spot = ground.spot(bare, { inside, clearOf }, centre);
  return battle.table.real || (spot !== undefined && isWithin(distance(spot, centre), 0));
}

function whyNotBoard(field: Field, unit: Unit, host: Unit): string | undefined {
  const outside = host.side === null && !(host.where === 'table' && isInZone(field, host));
  return outside ? 'it is outside your zone' : whyNoRoom(field.battle, unit, host);
}

/** A character who joins riders must be able to ride with them. */
function whyNotAccompany({ battle }: Field, character: Unit, host: Unit): string | undefined {
  const vehicle = transportOf(battle, host);
  const why = whyNotJoin(battle, character, host);
  if (why || !vehicle) return why;
  const together = { ...host, models: [...host.models, ...character.models] };
  return whyNoRoom({ ...battle, units: battle.units.with(host.id, together) }, together, vehicle);
}

function whyNotAttach(field: Field, unit: Unit, host: Unit): Reason | undefined {
  const [verb, whyNot, rule] = isVehicle(field.battle, host)
    ? (['board', whyNotBoard, 'CORE-69'] as const)
    : (['join', whyNotAccompany, 'CORE-56'] as const);
  const why = whyNot(field, unit, host);
  if (why)
    return reason('cannot-attach', `${unit.name} cannot ${verb} ${host.name}: ${why}.`, rule);
  const objection = objectionTo(field, unit, 'attach', host);
  if (objection)
    return reason(
      'cannot-attach',
      `${unit.name} cannot ${verb} ${host.name}: ${objection.because}.`,
      objection.rule,
    );
  return isPresent(field.battle, host) ? whyNotOnTable(field, unit) : undefined;
}

export function whyNotDeploy(field: Field, deploy: Deploy): Reason | undefined {
  const { battle } = field;
  if (!('unit' in deploy)) return undefined;
  const unit = unitNamed(battle, deploy.unit);
  if (unit.side !== battle.active) return cannot(unit, 'deploy', 'it is not its turn', 'CORE-105');
  if (deploy.do === 'withdraw') return prohibition(field, unit, 'withdraw');
  if (unit.where === 'joined')
    return cannot(unit, 'deploy', 'it has joined a unit. Withdraw it first', 'CORE-56');
  if (deploy.do === 'deploy') return whyNotOnTable(field, unit);
  if (deploy.do === 'attach') return whyNotAttach(field, unit, unitNamed(battle, deploy.host));
  const why = whyNotBy(field, unit, deploy.arrival);
  return why ? cannot(unit, 'reserve', why, 'CORE-76') : prohibition(field, unit, 'reserve');
}
