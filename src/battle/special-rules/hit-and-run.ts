import { d6 } from '../../kernel/dice.ts';
import { answeringFor, ask, askWhether } from '../asking.ts';
import { consolidate, isNimble } from '../assault/aftermath.ts';
import { activeFirst, fightsThisTurn } from '../assault/combat.ts';
import type { Field, Referee, Rule } from '../field.ts';
import { along, heading, middle } from '../geometry/point.ts';
import { paceOf } from '../movement/pace.ts';
import { travel } from '../movement/travel.ts';
import { procedure } from '../procedure.ts';
import { rollDice, show, sum } from '../rolls.ts';
import { type Battle, unitOf } from '../state/battle.ts';
import type { Aim, Pace } from '../state/places.ts';
import { isLocked, standingAt, type Unit, type UnitId } from '../state/unit.ts';
import { commonestOf, foesOf, sharesRule } from '../units.ts';

const rule = 'CORE-84';

/** CORE-2. */
function passesInitiative(referee: Referee, unit: Unit): boolean {
  const initiative = commonestOf(referee.battle, unit.models, 'i');
  const face = d6(referee.dice, 'initiative');
  const passed = face <= initiative && face < 6;
  const what = `against Initiative ${initiative} to Hit & Run`;
  show(referee, [face], { unit: unit.id, what, result: passed ? 'passed' : 'failed', rule });
  return passed;
}

/** Degrees from straight away, the least first. */
const SWERVES = [0, 45, -45, 90, -90, 135, -135];

/** Straight away from its foes, or as near to that as gets it clear of them. */
function wayOut({ battle, ground }: Field, unit: Unit, pace: Pace): Aim {
  const from = middle(unit.models);
  const away = heading(middle(foesOf(battle, unit).flatMap(({ models }) => models)), from);
  const aimed = (swerve: number): Aim => ({ to: along(from, away + swerve, pace.reach) });
  const getsClear = (swerve: number): boolean => {
    const { steps } = ground.march(battle, unit, aimed(swerve), pace);
    return ground.touching(battle, standingAt(unit, steps)).length === 0;
  };
  return aimed(battle.table.real ? 0 : (SWERVES.find(getsClear) ?? 0));
}

const breakOff = procedure<{ unit: UnitId; reach?: number }>('hit-and-run', {
  test(referee, { unit: id }) {
    const { battle } = referee;
    const unit = unitOf(battle, id);
    const title = `Does ${unit.name} try to Hit & Run?`;
    const tries =
      isLocked(unit) && askWhether(battle, { ...answeringFor(battle, unit), title, rule }, false);
    if (!tries || !passesInitiative(referee, unit)) return 'done';
    const dice = rollDice(referee.dice, 'hit and run', 3);
    const reach = sum(dice);
    show(referee, dice, { unit: id, what: 'to break off', result: `${reach}"`, rule });
    return { go: 'run', locals: { unit: id, reach } };
  },

  run(referee, { unit: id, reach = 0 }) {
    const { battle, ground } = referee;
    const unit = unitOf(battle, id);
    const pace = paceOf(referee, unit, 'fall-back', { reach, straight: true });
    const title = `${unit.name} breaks off ${reach}" in a straight line`;
    const question = { ...answeringFor(battle, unit), unit: id, title, rule } as const;
    const aim = ask(battle, {
      ...question,
      type: 'move',
      pace,
      usual: wayOut(referee, unit, pace),
    });
    const move = ground.march(battle, unit, aim, pace);
    if (!battle.table.real && ground.touching(battle, standingAt(unit, move.steps)).length > 0) {
      referee.announce({ type: 'remarked', unit: id, text: 'had no room to break off', rule });
      return 'done';
    }
    const { foes } = unit;
    referee.announce({ type: 'disengaged', unit: id });
    travel(referee, unit, move, pace, 'moves');
    referee.queue(...foes.map(consolidate));
    return 'done';
  },
});

function mayBreakOff(battle: Battle, unit: Unit): boolean {
  if (!isLocked(unit) || !sharesRule(battle, unit, 'hit-and-run')) return false;
  return fightsThisTurn(battle, unit) && isNimble(battle, unit);
}

/** Ruling: the units of the side that is playing go first. */
export const hitAndRun: Rule = {
  id: rule,
  name: 'Hit & Run',
  needs: ['hit-and-run'],
  procedures: [breakOff],
  phaseEnds({ battle }) {
    if (battle.phase !== 'assault') return undefined;
    const raiders = battle.units.filter((unit) => mayBreakOff(battle, unit));
    return activeFirst(battle, raiders).map(({ id }) => breakOff({ unit: id }));
  },
};
