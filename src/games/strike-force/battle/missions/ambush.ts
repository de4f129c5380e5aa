import { answeringFor, askWhether, askWhichUnit } from '../../../../battle/asking.ts';
import type { Field, Rule } from '../../../../battle/field.ts';
import { along } from '../../../../battle/geometry/point.ts';
import { procedure, reach, task } from '../../../../battle/procedure.ts';
import { rollDice, show, sum } from '../../../../battle/rolls.ts';
import { figureOf } from '../../../../battle/rulebook.ts';
import { infiltrate, lastToDeploy } from '../../../../battle/set-up/armies.ts';
import { setDown } from '../../../../battle/set-up/arranging.ts';
import { deployment } from '../../../../battle/set-up/deployment.ts';
import { instruct } from '../../../../battle/set-up/instructing.ts';
import { giveZone } from '../../../../battle/set-up/zones.ts';
import { type Battle, bodyOf, sideOf, unitOf } from '../../../../battle/state/battle.ts';
import type { SideId, Unit, UnitId } from '../../../../battle/state/unit.ts';
import { centreOf, wholeTable } from '../../../../battle/table/edges.ts';
import { firstKit, isPresent, sharesRule, unitsOf } from '../../../../battle/units.ts';
import { counted } from '../../../../forces/checks/wording.ts';
import { d6 } from '../../../../kernel/dice.ts';
import { lastStanding } from '../changes.ts';
import { figure } from '../figures.ts';
import { mission } from '../mission.ts';
import { around, askPlace, attackerOf, chooseRoles, defenderOf, instruction } from '../set-up.ts';

function waiting(battle: Battle, side: SideId): Unit[] {
  return unitsOf(battle, side).filter(({ where }) => where === 'waiting');
}

const placeBait = task('place-bait', (referee) => {
  const { battle } = referee;
  const side = defenderOf(battle);
  const title = `Which unit does ${sideOf(battle, side).name} put at the centre of the table?`;
  const units = waiting(battle, side).sort((one, other) => other.models.length - one.models.length);
  const bait = askWhichUnit(battle, { side, title, rule: 'SF-37' }, units);
  if (bait) setDown(referee, bait, { to: centreOf(battle.table) }, wholeTable(battle.table));
  reach(referee, 'beforeDeployment');
});

const layAmbush = procedure('lay-ambush', {
  deploy(referee) {
    const { battle } = referee;
    const side = attackerOf(battle);
    const { name, edge } = sideOf(battle, side);
    const area = { ...wholeTable(battle.table), enemies: { beyond: 18, unseen: 12 } };
    // For the diagram, which cannot see the unit at the centre.
    const ring = battle.table.real && { clearOf: [{ ...centreOf(battle.table), radius: 12 }] };
    giveZone(referee, side, { name, edge, area: { ...area, ...ring } });
    const title = `${name} deploys everything over 18" from that unit, or over 12" if unseen`;
    referee.queue(instruction({ side, title, rule: 'SF-37' }), deployment(side));
    return { go: 'infiltrate' };
  },
  infiltrate(referee) {
    const { battle } = referee;
    referee.queue(...waiting(battle, attackerOf(battle)).map(({ id }) => infiltrate(id)));
    return 'done';
  },
});

/** Ruling: one with no room moves on in turn 1. */
const placeDefender = task<{ unit: UnitId; free: boolean }>(
  'place-defender',
  (referee, { unit: id, free }) => {
    const { battle } = referee;
    const [unit, inches] = [unitOf(battle, id), figureOf(referee, 'ambush-huddle')];
    const friends = unitsOf(battle, unit.side).flatMap(({ where, models }) =>
      where === 'table' ? models : [],
    );
    const area = {
      ...wholeTable(battle.table),
      enemies: { beyond: 1 },
      ...(!free && { near: around(friends, inches) }),
    };
    const title = `Deploy ${unit.name} ${free ? 'anywhere over 1" from the enemy' : `within ${inches}" of another of your units`}`;
    instruct(referee, defenderOf(battle), title, 'SF-38');
    const near = along(centreOf(battle.table), 100 * id, inches);
    const aim = askPlace(referee, unit, { area, near, title, rule: 'SF-38' });
    if (aim) setDown(referee, unit, aim, area);
    else referee.announce({ type: 'sent', unit: id, where: 'reserve', arrival: 'first-turn' });
  },
);

function hasScouts(battle: Battle, unit: Unit): boolean {
  if (!firstKit(battle, unit).blank) return sharesRule(battle, unit, 'scouts');
  const title = `Has ${unit.name} the Scouts rule?`;
  return askWhether(battle, { ...answeringFor(battle, unit), title, rule: 'SF-38' }, false);
}

/** Its locals count those that were placed freely. */
const standTo = procedure<number>('stand-to', {
  /** SF-38. */
  next(referee, freed) {
    const { battle } = referee;
    const side = defenderOf(battle);
    const title = `Which unit does ${sideOf(battle, side).name} roll for next?`;
    const unit = askWhichUnit(battle, { side, title, rule: 'SF-38' }, waiting(battle, side));
    if (!unit) return { go: 'start' };
    const scouts = hasScouts(battle, unit);
    const needed = figureOf(referee, 'ambush-free') - Number(scouts);
    const face = d6(referee.dice, 'ambush');
    const free = face >= needed;
    const why = scouts ? [{ rule: 'SF-38', text: 'Scouts' } as const] : [];
    const result = free ? 'it goes anywhere' : 'it stays with the others';
    show(referee, [face], {
      unit: unit.id,
      what: 'to spot the ambush',
      needed,
      result,
      rule: 'SF-38',
      why,
    });
    referee.queue(placeDefender({ unit: unit.id, free }));
    return { go: 'next', locals: freed + Number(free) };
  },
  /** SF-39. */
  start(referee, freed) {
    const { battle } = referee;
    const [dice, needed] = [
      rollDice(referee.dice, 'first turn', freed),
      figureOf(referee, 'ambush-start'),
    ];
    const result = freed > 0 ? `${sum(dice)}, needing ${needed}` : 'no unit was placed freely';
    show(referee, dice, {
      side: defenderOf(battle),
      what: 'for the first turn',
      result,
      rule: 'SF-39',
    });
    const order = [attackerOf(battle), defenderOf(battle)];
    referee.announce({
      type: 'order-set',
      order: sum(dice) >= needed ? order.toReversed() : order,
    });
    return 'done';
  },
});

/** CORE-106 and SF-24: at the end, those falling back, hidden or in reserve count as destroyed. */
function defence(field: Field, final: boolean): { left: number; began: number; needed: number } {
  const { battle } = field;
  const all = battle.units.filter(({ side }) => side === defenderOf(battle));
  const counts = (unit: Unit): boolean =>
    final
      ? isPresent(battle, unit) && !bodyOf(battle, unit).fallingBack
      : unit.where !== 'destroyed';
  const needed = Math.ceil((all.length * figureOf(field, 'ambush-share')) / 100);
  return { left: all.filter(counts).length, began: all.length, needed };
}

const noReserves: Rule = {
  id: 'SF-37',
  name: 'Ambush',
  forbids: { reserve: () => 'everything is deployed in an ambush' },
};

const survival: Rule = {
  ...lastStanding('SF-40'),
  bulletins(field) {
    if (field.battle.turn === 0) return undefined;
    const side = defenderOf(field.battle);
    const { left, began, needed } = defence(field, false);
    const text = `${sideOf(field.battle, side).name} has ${left} of ${began} units left, and needs ${needed} at the end`;
    return [{ text, rule: 'SF-40', side }];
  },
};

export const ambush = mission({
  id: 'ambush',
  name: 'Ambush',
  rule: 'SF-36',
  text: (the) =>
    `The attacker must destroy every defending unit${the('turns') ? ` in ${counted(the('turns'), 'turn')}` : ''}. The defender wins with ${the('ambush-share')}% of them left.`,
  table: '4x4',
  terrain: 'heavy',
  turns: 6,
  figures: {
    'ambush-free': figure('Ambush: roll for a defender to go anywhere', 'SF-38', 6, 2, 7),
    'ambush-huddle': figure('Ambush: inches from another defender', 'SF-38', 4, 2, 12),
    'ambush-start': figure('Ambush: total for the defender to start', 'SF-39', 6, 1, 24),
    'ambush-share': figure(
      'Ambush: percentage of units that the defender must keep',
      'SF-40',
      50,
      1,
      100,
    ),
  },
  setUp: [chooseRoles(), placeBait(), layAmbush(), standTo(0), lastToDeploy()],
  procedures: [placeBait, layAmbush, standTo, placeDefender],
  rules: [noReserves, survival],
  outOfTime(field) {
    const { left, began, needed } = defence(field, true);
    const winner =
      left === 0 ? attackerOf(field.battle) : left >= needed ? defenderOf(field.battle) : null;
    return { winner, because: `with ${left} of ${began} defending units left`, rule: 'SF-40' };
  },
  goals: () => [{ to: 'destroy' }],
  scoreName: 'Units left',
  score: ({ battle }) => battle.sides.map(({ id }) => unitsOf(battle, id).length),
});
