import type { SeatId } from '../../kernel/audience.ts';
import type { Question } from '../../kernel/prompt.ts';
import { must, type Reason, Refusal, reason, refuse } from '../../kernel/refusal.ts';
import type { Field, Referee } from '../field.ts';
import { cannot, prohibition } from '../forbidding.ts';
import { middle } from '../geometry/point.ts';
import { whyNotJoin } from '../movement/characters.ts';
import { coherencyOf } from '../movement/pace.ts';
import { procedure } from '../procedure.ts';
import { type FieldOf, refereeing } from '../referee.ts';
import { type Deploy, deploySchema } from '../state/acts.ts';
import { type Battle, ridersOf, sideOf, unitOf } from '../state/battle.ts';
import type { BattleEvent } from '../state/events.ts';
import type { Area } from '../state/places.ts';
import type { Arrival, SideId, Unit } from '../state/unit.ts';
import { commandedBy, isIdle, unitNamed } from '../turn/phase-question.ts';
import { seatsToAct } from '../turn/sequence.ts';
import { allHave, isPresent, isVehicle, sharesRule, unitsOf } from '../units.ts';
import { transportOf, whyNoRoom } from '../vehicles/transports.ts';
import { arrange, infiltrates, setDown, withEscort } from './arranging.ts';

export function zoneOf(battle: Battle, side: SideId): Area {
  return must(sideOf(battle, side).zone, 'zone');
}

/** CORE-77, CORE-78 and CORE-85: a dedicated transport outflanks with its own squad. */
function whyNotBy({ battle }: Field, unit: Unit, arrival: Arrival): string | undefined {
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
function whyNotOnTable(field: Field, unit: Unit): Reason | undefined {
  const party = withEscort(field.battle, unit);
  // Each is judged as if those before it were already there.
  const units = [...field.battle.units];
  for (const each of party) {
    const why = prohibition({ ...field, battle: { ...field.battle, units } }, each, 'deploy');
    if (why) return why;
    units[each.id] = { ...each, where: 'table', host: undefined };
  }
  return undefined;
}

function whyNotAttach(field: Field, unit: Unit, host: Unit): Reason | undefined {
  const { battle } = field;
  const boards = isVehicle(battle, host);
  const vehicle = transportOf(battle, host);
  const why = boards
    ? whyNoRoom(battle, unit, host)
    : (whyNotJoin(battle, unit, host) ??
      (vehicle &&
        (whyNoRoom(battle, host, vehicle, 1) ??
          whyNoRoom(battle, { ...host, models: unit.models }, { ...vehicle, id: -1 }))));
  if (why)
    return reason(
      'cannot-attach',
      `${unit.name} cannot ${boards ? 'board' : 'join'} ${host.name}: ${why}.`,
      boards ? 'CORE-69' : 'CORE-56',
    );
  return isPresent(battle, host) ? whyNotOnTable(field, unit) : undefined;
}

export function whyNotDeploy(field: Field, deploy: Deploy): Reason | undefined {
  const { battle } = field;
  if (!('unit' in deploy)) return undefined;
  const unit = unitNamed(battle, deploy.unit);
  if (unit.side !== battle.active) return cannot(unit, 'deploy', 'it is not its turn', 'CORE-105');
  if (deploy.do === 'withdraw') return undefined;
  if (unit.where === 'joined')
    return cannot(unit, 'deploy', 'it has joined a unit. Withdraw it first', 'CORE-56');
  if (deploy.do === 'deploy') return whyNotOnTable(field, unit);
  if (deploy.do === 'attach') return whyNotAttach(field, unit, unitNamed(battle, deploy.host));
  const why = whyNotBy(field, unit, deploy.arrival);
  return why ? cannot(unit, 'reserve', why, 'CORE-76') : prohibition(field, unit, 'reserve');
}

function attach(referee: Referee, unit: Unit, host: Unit): void {
  const { battle, ground } = referee;
  if (isVehicle(battle, host)) {
    referee.announce({ type: 'sent', unit: unit.id, where: 'aboard', host: host.id });
    return;
  }
  referee.announce({ type: 'sent', unit: unit.id, where: 'waiting' });
  const together = { ...host, models: [...host.models, ...unit.models] };
  const area = zoneOf(battle, battle.active);
  const placed = host.where === 'table';
  const steps =
    placed &&
    ground.place(battle, together, { to: middle(host.models) }, area, coherencyOf(referee, host));
  if (placed && !steps)
    refuse('no-room', `There is no room for ${unit.name} beside ${host.name}.`, 'CORE-56');
  referee.announce({ type: 'joined', unit: unit.id, host: host.id });
  if (steps)
    referee.announce({ type: 'moved', unit: host.id, gait: 'deploys', steps, distance: 0 });
  if (host.arrival && whyNotBy(referee, host, host.arrival))
    referee.announce({ type: 'sent', unit: host.id, where: 'reserve', arrival: 'edge' });
}

function obey(referee: Referee, seat: SeatId, deploy: Deploy): void {
  const { battle } = referee;
  const why = whyNotDeploy(referee, deploy);
  if (why) throw new Refusal(why);
  if (deploy.do === 'done') {
    referee.announce({ type: 'ready', seat });
    return;
  }
  if (deploy.do === 'arrange') {
    const own = unitsOf(battle, battle.active).filter((unit) => (unit.seat ?? seat) === seat);
    arrange(referee, own, zoneOf(battle, battle.active), (unit) => !whyNotOnTable(referee, unit));
    return;
  }
  const unit = commandedBy(battle, seat, deploy.unit);
  if (deploy.do === 'deploy') {
    if (!setDown(referee, unit, deploy.aim, zoneOf(battle, battle.active))) {
      refuse('no-room', `There is no room for ${unit.name} in your zone.`, 'CORE-104');
    }
  } else if (deploy.do === 'attach') {
    attach(referee, unit, unitOf(battle, deploy.host));
  } else if (deploy.do === 'reserve') {
    referee.announce({ type: 'sent', unit: unit.id, where: 'reserve', arrival: deploy.arrival });
  } else {
    if (unit.where === 'joined') referee.announce({ type: 'left', unit: unit.id });
    referee.announce({ type: 'sent', unit: unit.id, where: 'waiting' });
  }
}

/** One side sets out its army. Ruling: a unit that has no room moves on in turn 1. */
export const deployment = procedure<SideId>('deployment', {
  begin(referee, side) {
    referee.announce({ type: 'deployment-began', side });
    return { go: 'place' };
  },

  place(referee, side) {
    const { battle, rules } = referee;
    if (seatsToAct(battle).length > 0) return 'wait';
    const may = (unit: Unit): boolean => !whyNotOnTable(referee, unit);
    if (!rules.on.marchesOn.some((rule) => rule.marchesOn(referee))) {
      arrange(referee, unitsOf(battle, side), zoneOf(battle, side), may);
    }
    for (const unit of unitsOf(battle, side)) {
      if (unit.where !== 'waiting' || (infiltrates(battle, unit) && may(unit))) continue;
      referee.announce({ type: 'sent', unit: unit.id, where: 'reserve', arrival: 'first-turn' });
    }
    return 'done';
  },
});

export function deployQuestion(fieldOf: FieldOf): Question<Battle, BattleEvent, Deploy> {
  return {
    public: true,
    answer: deploySchema,
    open(battle, frame) {
      if (frame?.procedure !== 'deployment' || !isIdle(battle)) return [];
      const seats = seatsToAct(battle).map(({ id }) => id);
      return [
        {
          id: `deploy:${battle.active}`,
          seats,
          title: 'Deploy your army',
          action: 'Go to the table',
          deadline: null,
        },
      ];
    },
    options: (battle) => ({ area: zoneOf(battle, battle.active) }),
    resolve: (play, _ask, deploy, seat) =>
      refereeing(fieldOf, play, (referee) => obey(referee, seat, deploy)),
    byDefault(play, { seats }) {
      for (const seat of seats) play.announce({ type: 'ready', seat });
    },
  };
}
