import { d6 } from '../../kernel/dice.ts';
import { answeringFor, ask, askWhether } from '../asking.ts';
import { consolidate, isNimble } from '../assault/aftermath.ts';
import { fightsThisTurn } from '../assault/combat.ts';
import type { Rule } from '../field.ts';
import { along, heading, middle } from '../geometry/point.ts';
import { paceOf } from '../movement/pace.ts';
import { travel } from '../movement/travel.ts';
import { procedure } from '../procedure.ts';
import { rollDice, show, sum } from '../rolls.ts';
import { unitOf } from '../state/battle.ts';
import { isLocked, type UnitId } from '../state/unit.ts';
import { commonestOf, foesOf, sharesRule } from '../units.ts';

const breakOff = procedure<{ unit: UnitId; reach?: number }>('hit-and-run', {
  test(referee, { unit: id }) {
    const { battle } = referee;
    const unit = unitOf(battle, id);
    const question = {
      ...answeringFor(battle, unit),
      title: `Does ${unit.name} try to Hit & Run?`,
      rule: 'CORE-84',
    } as const;
    if (!isLocked(unit) || !askWhether(battle, question, false)) return 'done';
    const initiative = commonestOf(battle, unit.models, 'i');
    const face = d6(referee.dice, 'initiative');
    // CORE-2.
    const passed = face <= initiative && face < 6;
    show(referee, [face], {
      unit: id,
      what: `against Initiative ${initiative} to Hit & Run`,
      result: passed ? 'passed' : 'failed',
      rule: 'CORE-84',
    });
    if (!passed) return 'done';
    const dice = rollDice(referee.dice, 'hit and run', 3);
    show(referee, dice, {
      unit: id,
      what: 'to break off',
      result: `${sum(dice)}"`,
      rule: 'CORE-84',
    });
    return { go: 'run', locals: { unit: id, reach: sum(dice) } };
  },

  run(referee, { unit: id, reach = 0 }) {
    const { battle, ground } = referee;
    const unit = unitOf(battle, id);
    const foes = foesOf(battle, unit);
    const from = middle(unit.models);
    const usual = {
      to: along(from, heading(middle(foes.flatMap(({ models }) => models)), from), reach),
    };
    const pace = { ...paceOf(referee, unit, 'fall-back'), reach, straight: true };
    const title = `${unit.name} breaks off ${reach}" in a straight line`;
    const aim = ask(battle, {
      ...answeringFor(battle, unit),
      type: 'move',
      unit: id,
      title,
      rule: 'CORE-84',
      pace,
      usual,
    });
    travel(referee, unit, ground.march(battle, unit, aim, pace), pace, 'moves');
    if (!battle.table.real && ground.touching(battle, unit).length > 0) {
      const text = 'had no room to break off';
      referee.announce({ type: 'remarked', unit: id, text, rule: 'CORE-84' });
      return 'done';
    }
    referee.announce({ type: 'disengaged', unit: id });
    referee.queue(...foes.map((foe) => consolidate(foe.id)));
    return 'done';
  },
});

export const hitAndRun: Rule = {
  id: 'CORE-84',
  name: 'Hit & Run',
  procedures: [breakOff],
  phaseEnds({ battle }) {
    if (battle.phase !== 'assault') return undefined;
    // Ruling: the units of the side that is playing go first.
    return battle.units
      .filter((unit) => isLocked(unit) && sharesRule(battle, unit, 'hit-and-run'))
      .filter((unit) => fightsThisTurn(battle, unit) && isNimble(battle, unit))
      .sort(
        (one, other) => Number(other.side === battle.active) - Number(one.side === battle.active),
      )
      .map(({ id }) => breakOff({ unit: id }));
  },
};
