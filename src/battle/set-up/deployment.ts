import type { SeatId } from '../../kernel/audience.ts';
import type { Question } from '../../kernel/prompt.ts';
import { Refusal, refuse } from '../../kernel/refusal.ts';
import type { Referee } from '../field.ts';
import { prohibition } from '../forbidding.ts';
import { middle } from '../geometry/point.ts';
import { coherencyOf } from '../movement/pace.ts';
import { procedure } from '../procedure.ts';
import { type FieldOf, refereeing } from '../referee.ts';
import { type Deploy, deploySchema } from '../state/acts.ts';
import { type Battle, unitOf } from '../state/battle.ts';
import type { BattleEvent } from '../state/events.ts';
import type { SideId, Unit } from '../state/unit.ts';
import { commandedBy, isIdle } from '../turn/phase-question.ts';
import { seatsToAct } from '../turn/sequence.ts';
import { isVehicle, unitsOf } from '../units.ts';
import { arrange, infiltrates, setDown } from './arranging.ts';
import { whyNotBy, whyNotDeploy, whyNotOnTable, zoneOf } from './restrictions.ts';

export { whyNotDeploy, zoneOf } from './restrictions.ts';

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
}

/** A reserve that can no longer come as declared, for who has joined or left it, comes by its edge. */
function reviseArrivals(referee: Referee): void {
  for (const unit of unitsOf(referee.battle, referee.battle.active)) {
    if (unit.where !== 'reserve' || !whyNotBy(referee, unit, unit.arrival ?? 'edge')) continue;
    referee.announce({ type: 'sent', unit: unit.id, where: 'reserve', arrival: 'edge' });
  }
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
    const may = (unit: Unit): boolean => !whyNotOnTable(referee, unit);
    arrange(referee, own, zoneOf(battle, battle.active), may, { apart: !battle.table.real });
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
  reviseArrivals(referee);
}

/** A bot has no need to tell its units apart by eye. One deploys for the newcomer in a demo. */
function isSetOutByPerson({ seats, table, demo }: Battle, side: SideId): boolean {
  if (table.real || demo) return false;
  return seats.some((seat) => seat.side === side && seat.person !== null && !seat.bot);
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
    const marches = rules.on.marchesOn.some((rule) => rule.marchesOn(referee));
    const due = unitsOf(battle, side).filter(
      (unit) => !marches || prohibition(referee, unit, 'reserve'),
    );
    arrange(referee, due, zoneOf(battle, side), may, { apart: isSetOutByPerson(battle, side) });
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
