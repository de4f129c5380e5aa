import { d6 } from '../../kernel/dice.ts';
import { must, type RuleId } from '../../kernel/refusal.ts';
import { answeringFor, ask, askLast, yesOrNo } from '../asking.ts';
import type { Referee } from '../field.ts';
import { along, middle } from '../geometry/point.ts';
import { move } from '../movement/move.ts';
import { coherencyOf, paceOf } from '../movement/pace.ts';
import { askWhere } from '../movement/travel.ts';
import { procedure, reach, task } from '../procedure.ts';
import { rollOff, show } from '../rolls.ts';
import { type Battle, sideOf, unitOf } from '../state/battle.ts';
import type { Unit, UnitId } from '../state/unit.ts';
import { centreOf, wholeTable } from '../table/edges.ts';
import { sharesRule, unitsOf } from '../units.ts';
import { infiltrates, setDown } from './arranging.ts';
import { deployment } from './deployment.ts';
import { instruct } from './instructing.ts';
import { whyNotOnTable } from './restrictions.ts';

/** What nobody owns stands in a ring round the centre. */
export const layOut = task('lay-out', (referee) => {
  const { table } = referee.battle;
  const neutral = unitsOf(referee.battle, null).filter(({ where }) => where === 'waiting');
  const radius = neutral.length > 1 ? Math.max(table.width, table.depth) / 4 : 0;
  for (const [at, unit] of neutral.entries()) {
    setDown(
      referee,
      unit,
      { to: along(centreOf(table), (360 * at) / neutral.length, radius) },
      wholeTable(table),
    );
  }
});

/** CORE-85: if several sides have such units, they roll off and alternate. */
function inTurns(referee: Referee, units: Unit[], what: string, rule: RuleId): UnitId[] {
  const sides = referee.battle.order.filter((side) => units.some((unit) => unit.side === side));
  const order = rollOff(referee, sides, what, rule);
  const place = (unit: Unit): number =>
    units.filter(({ side }) => side === unit.side).indexOf(unit) * order.length +
    order.indexOf(must(unit.side, 'side'));
  return units.toSorted((one, other) => place(one) - place(other)).map(({ id }) => id);
}

/** CORE-85. Ruling: one with no room, or that may not start on the table, moves on in turn 1. */
export const infiltrate = task<UnitId>('infiltrate', (referee, id) => {
  const { battle, ground } = referee;
  const unit = unitOf(battle, id);
  const area = { inside: wholeTable(battle.table).inside, enemies: { beyond: 18, unseen: 12 } };
  const home = battle.sides[unit.side ?? -1]?.zone?.inside ?? area.inside;
  const usual = { to: middle([middle(home), centreOf(battle.table)]) };
  const where = 'over 18" from the enemy, or over 12" if unseen';
  const title = `Infiltrate ${unit.name}: ${where}`;
  const { side } = answeringFor(battle, unit);
  // If there is room anywhere, it is soonest found at home.
  const hasRoom =
    !whyNotOnTable(referee, unit) &&
    ground.place(battle, unit, { to: middle(home) }, area, coherencyOf(referee, unit));
  const byHand = `${sideOf(battle, side).name} infiltrates ${unit.name}: ${where}`;
  if (hasRoom) instruct(referee, side, byHand, 'CORE-85');
  const aim =
    hasRoom && ask(battle, { type: 'place', area, usual, side, unit: id, title, rule: 'CORE-85' });
  if (!aim || !setDown(referee, unit, aim, area))
    referee.announce({ type: 'sent', unit: id, where: 'reserve', arrival: 'first-turn' });
});

const SCOUTING_DISTANCE = 12;

export const scout = task<UnitId>('scout', (referee, id) => {
  const { battle } = referee;
  const unit = unitOf(battle, id);
  const stride = { keepOff: SCOUTING_DISTANCE };
  const pace = paceOf(referee, unit, 'move', stride);
  const limit = `staying over ${SCOUTING_DISTANCE}" from the enemy`;
  const { side } = answeringFor(battle, unit);
  const byHand = `${sideOf(battle, side).name} may scout with ${unit.name}: up to ${pace.reach}", ${limit}`;
  instruct(referee, side, byHand, 'CORE-85');
  const title = `${unit.name} may scout, ${limit}`;
  const aim = askWhere(referee, unit, pace, { title, rule: 'CORE-85' });
  if (aim) referee.queue(move({ unit: id, aim, way: 'move', stride }));
});

function scouts(battle: Battle, unit: Unit): boolean {
  if (unit.where !== 'table' || unit.side === null) return false;
  if (sharesRule(battle, unit, 'scouts')) return true;
  const squad = battle.units[unit.carries ?? -1];
  return squad?.host === unit.id && sharesRule(battle, squad, 'scouts');
}

/** Infiltrators, and then scouts, once the armies are down. */
export const lastToDeploy = procedure('last-to-deploy', {
  infiltrate(referee) {
    const units = referee.battle.units.filter(
      (unit) => unit.side !== null && infiltrates(referee.battle, unit),
    );
    referee.queue(...inTurns(referee, units, 'to infiltrate first', 'CORE-85').map(infiltrate));
    return { go: 'deployed' };
  },
  deployed(referee) {
    reach(referee, 'afterDeployment');
    return { go: 'scout' };
  },
  scout(referee) {
    const units = referee.battle.units.filter((unit) => scouts(referee.battle, unit));
    referee.queue(...inTurns(referee, units, 'to scout first', 'CORE-85').map(scout));
    return 'done';
  },
});

/** CORE-105. */
export const deployArmies = task('deploy-armies', (referee) => {
  reach(referee, 'beforeDeployment');
  referee.queue(...referee.battle.order.map(deployment), lastToDeploy());
});

/** CORE-105. */
export const seizeTheInitiative = task('seize-the-initiative', (referee) => {
  const { battle } = referee;
  const [, side, third] = battle.order;
  if (side === undefined || third !== undefined) return;
  const title = 'Try to seize the first turn, on a 6?';
  if (askLast(referee, yesOrNo({ side, title, rule: 'CORE-105' }, true)) !== 'yes') return;
  const face = d6(referee.dice, 'seize');
  show(referee, [face], {
    side,
    what: 'to seize the initiative',
    needed: 6,
    result: face === 6 ? 'seized' : 'failed',
    rule: 'CORE-105',
  });
  if (face === 6) referee.announce({ type: 'order-set', order: battle.order.toReversed() });
});
