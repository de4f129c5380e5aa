import { mapped } from '../../kernel/arrays.ts';
import type { SeatId } from '../../kernel/audience.ts';
import { compiled } from '../../kernel/compiled.ts';
import type { Frame } from '../../kernel/frame.ts';
import type { Question } from '../../kernel/prompt.ts';
import { must, Refusal, refuse } from '../../kernel/refusal.ts';
import { charge } from '../assault/charge.ts';
import { canAct, may, offersOf, whyNot } from '../deeds.ts';
import type { Field, Referee } from '../field.ts';
import { cannot } from '../forbidding.ts';
import { move } from '../movement/move.ts';
import { waysOf } from '../movement/pace.ts';
import { arrival } from '../movement/reserves.ts';
import { run } from '../movement/run.ts';
import { adjust, takeBack } from '../movement/second-thoughts.ts';
import { task } from '../procedure.ts';
import { type FieldOf, refereeing } from '../referee.ts';
import { gunnersOf } from '../shooting/gunners.ts';
import { shoot } from '../shooting/shoot.ts';
import { type Act, actSchema, type Deed, type March } from '../state/acts.ts';
import { type Battle, unitOf } from '../state/battle.ts';
import type { BattleEvent } from '../state/events.ts';
import { reckoned } from '../state/reckonings.ts';
import type { Unit, UnitId } from '../state/unit.ts';
import { isBlank } from '../units.ts';
import { tankShock } from '../vehicles/tank-shock.ts';
import { disembark, embark } from '../vehicles/transports.ts';
import { seatsToAct } from './sequence.ts';

export function unitNamed(battle: Battle, id: UnitId): Unit {
  return battle.units[id] ?? refuse('not-found', 'There is no such unit.');
}

export function commandedBy(battle: Battle, seat: SeatId, id: UnitId): Unit {
  const unit = unitNamed(battle, id);
  if ((unit.seat ?? seat) !== seat)
    refuse('forbidden', `${unit.name} is another player's to command.`);
  return unit;
}

function special(field: Field, unit: Unit, { id, target }: Extract<Act, { do: 'special' }>): Frame {
  const offer =
    offersOf(field, unit).find((each) => each.id === id) ??
    refuse('not-offered', `${unit.name} cannot do that now.`);
  if (offer.barred) refuse('barred', offer.barred, offer.rule);
  if (offer.targets && (target === undefined || !offer.targets.includes(target))) {
    refuse('bad-target', `${offer.label} cannot be used on that unit.`, offer.rule);
  }
  return offer.begin(target);
}

function begin(field: Field, unit: Unit, act: Extract<Act, { do: Deed }>): Frame {
  const target = 'target' in act ? unitNamed(field.battle, act.target) : undefined;
  const why = whyNot(field, unit, act.do, target);
  if (why) throw new Refusal(why);
  const unknown = target && [unit, target].find((each) => isBlank(field.battle, each));
  if (unknown)
    refuse('no-profile', `${unknown.name} has no list, so enter what happens.`, 'CLUB-13');
  switch (act.do) {
    case 'move': {
      if (act.way && !waysOf(field, unit).includes(act.way))
        refuse('cannot-move', `${unit.name} cannot ${act.way}.`, 'CORE-14');
      const way = act.way ?? 'move';
      return unit.where === 'reserve'
        ? arrival(field.battle, unit, act.aim, way)
        : move({ unit: unit.id, aim: act.aim, way });
    }
    case 'shoot': {
      const { weapons, at } = act;
      if (weapons && gunnersOf(field, unit, must(target, 'target'), act).length === 0) {
        throw new Refusal(cannot(unit, 'shoot', 'none of those weapons can fire', 'CORE-17'));
      }
      return shoot({ unit: unit.id, target: act.target, weapons, at });
    }
    case 'run':
      return run({ unit: unit.id, aim: act.aim });
    case 'assault':
      return charge({ unit: unit.id, target: act.target });
    case 'embark':
      return embark({ unit: unit.id, target: act.target });
    case 'disembark':
      return disembark({ unit: unit.id, to: act.to });
    case 'tank-shock':
      return tankShock({ unit: unit.id, to: act.to });
  }
}

export const afterActing = task<{ unit: UnitId; deed: Deed | 'special' }>(
  'acted',
  (referee, { unit, deed }) => {
    for (const rule of referee.rules.on.acted)
      referee.queue(...(rule.acted(referee, unitOf(referee.battle, unit), deed) ?? []));
  },
);

function carryOut(referee: Referee, unit: Unit, act: Extract<Act, { do: Deed | 'special' }>): void {
  referee.queue(act.do === 'special' ? special(referee, unit, act) : begin(referee, unit, act));
  if (referee.rules.on.acted.length > 0)
    referee.queue(afterActing({ unit: unit.id, deed: act.do }));
}

/** What went before it may have stopped it: a shot, say. */
export const marchInTurn = task<March>('march-in-turn', (referee, act) => {
  const unit = unitOf(referee.battle, act.unit);
  if (may(referee, unit, act.do)) carryOut(referee, unit, act);
});

function obey(referee: Referee, seat: SeatId, act: Act): void {
  const { battle } = referee;
  if (act.do === 'done') {
    referee.announce({ type: 'ready', seat });
  } else if (act.do === 'adjust' || act.do === 'take-back') {
    const last = battle.trail.at(-1);
    if (last && commandedBy(battle, seat, last.unit).side !== battle.active) {
      refuse('forbidden', "The last move was another side's.");
    }
    referee.queue(act.do === 'adjust' ? adjust(act.poses) : takeBack());
  } else if (act.do === 'together') {
    // Each is judged now, so that a bad one is refused before any is made.
    for (const each of act.acts) begin(referee, commandedBy(battle, seat, each.unit), each);
    referee.queue(...mapped(act.acts, (each) => marchInTurn(each)));
  } else {
    carryOut(referee, commandedBy(battle, seat, act.unit), act);
  }
}

const TITLES = {
  movement: 'Your Movement phase',
  shooting: 'Your Shooting phase',
  assault: 'Your Assault phase',
};

export function isIdle({ choice, proposal }: Battle): boolean {
  return !choice && !proposal;
}

/** One prompt for a whole phase, answered with one act after another. */
export function phaseQuestion(fieldOf: FieldOf): Question<Battle, BattleEvent, Act> {
  return {
    public: true,
    answer: compiled(actSchema),
    open(battle, frame) {
      const { phase, turn, active } = battle;
      // A mission with a sequence of its own has another procedure, named like this one.
      if (!frame?.procedure.endsWith('phase') || !phase || !isIdle(battle)) return [];
      return reckoned(battle, ['phase'], () => [
        {
          id: `${phase}:${turn}:${active}`,
          seats: mapped(seatsToAct(battle), ({ id }) => id),
          title: TITLES[phase],
          action: 'Go to the table',
          deadline: null,
        },
      ]);
    },
    options(battle) {
      const field = fieldOf(battle);
      return { units: battle.units.filter((unit) => canAct(field, unit)).map(({ id }) => id) };
    },
    resolve: (play, _ask, act, seat) =>
      refereeing(fieldOf, play, (referee) => obey(referee, seat, act)),
    byDefault(play, { seats }) {
      for (const seat of seats) play.announce({ type: 'ready', seat });
    },
  };
}
