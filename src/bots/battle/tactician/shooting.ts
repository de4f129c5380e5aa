import { may } from '../../../battle/deeds.ts';
import { objectionTo } from '../../../battle/forbidding.ts';
import { distance } from '../../../battle/geometry/point.ts';
import { paceOf } from '../../../battle/movement/pace.ts';
import { hasMoved, weaponsOf } from '../../../battle/shooting/gunners.ts';
import type { Act, March } from '../../../battle/state/acts.ts';
import { isLocked, type Unit } from '../../../battle/state/unit.ts';
import { sortedBy, toward } from '../../../battle/table/moves/nearness.ts';
import { coverOf } from '../../../battle/wounds/defence.ts';
import { must } from '../../../kernel/refusal.ts';
import { onTable } from '../bot.ts';
import { isPoised } from '../errands.ts';
import { isBraced, roughGap } from '../threats.ts';
import { bestAssault } from './assaulting.ts';
import type { Board } from './board.ts';
import { Exchange, type Stance } from './exchange.ts';
import { together } from './moving.ts';
import { OPEN } from './odds.ts';
import { orderFor } from './orders.ts';
import { Outlook, RUN } from './outlook.ts';
import type { Sketch } from './sketch.ts';
import { bestStation } from './stations.ts';

interface Shot {
  exchange: Exchange;
  gap: number;
  /** In Wounds, and in points. */
  harm: number;
  worth: number;
}

/** In Wounds: a volley that does less loses little by being held to one. */
const WEAK = 1;
/** No assault reaches further, even after a run. */
const NEAR = 18;

function stanceOf({ field }: Board, { unit }: Sketch): Stance {
  return hasMoved(field, unit, must(unit.models[0], 'model')) ? 'moving' : 'still';
}

/** Finishing a unit is worth more than its points: it scores, and it stops shooting back. */
function shotOf(exchange: Exchange, gap: number, harm: number): Shot {
  const finishing = Math.min(1, harm / exchange.target.wounds);
  return { exchange, gap, harm, worth: exchange.worthOf(harm) * (1 + 0.3 * finishing) };
}

/** Targets are ranked as if in the open, so the table is asked only about those that could be best. */
function bestShot(board: Board, own: Sketch): Shot | undefined {
  const { field } = board;
  const { battle, ground } = field;
  const { unit } = own;
  const stance = stanceOf(board, own);
  const hopes: Shot[] = [];
  for (const enemy of board.enemies) {
    if (isLocked(enemy.unit)) continue;
    const exchange = new Exchange(own, enemy);
    const gap = roughGap(battle, unit, enemy.unit);
    const harm = exchange.fire(gap, stance, OPEN, 'rear');
    if (harm > 0) hopes.push(shotOf(exchange, gap, harm));
  }
  let best: Shot | undefined;
  for (const { exchange, gap, worth } of sortedBy(hopes, (hope) => hope.gap / 1000 - hope.worth)) {
    if (best && worth <= best.worth) break;
    const target = exchange.target.unit;
    if (!may(field, unit, 'shoot', target)) continue;
    const firers = unit.models.slice(0, 3);
    const { save = OPEN } = coverOf(field, target, ground.cover(battle, { unit, firers }, target));
    const facing = exchange.target.vehicle
      ? ground.facing(battle, unit, must(firers[0], 'firer'), target)
      : 'rear';
    const shot = shotOf(exchange, gap, exchange.fire(gap, stance, save, facing));
    if (shot.worth > (best?.worth ?? 0)) best = shot;
  }
  return best;
}

/** Only what it may assault after. */
function softenUp({ field }: Board, unit: Unit, target: Unit): Act | undefined {
  if (!may(field, unit, 'shoot', target)) return undefined;
  const gap = roughGap(field.battle, unit, target);
  const steady = unit.models.every((model) =>
    field.rules.on.steady.some((rule) => rule.steady(field, unit, model)),
  );
  const weapons = weaponsOf(field, unit)
    .filter((arm) => (steady || !isBraced(arm)) && gap <= (arm.range || 8))
    .map(({ name }) => name);
  return weapons.length > 0
    ? { do: 'shoot', unit: unit.id, target: target.id, weapons }
    : undefined;
}

type Plan = { act: Act | undefined } | { march: March; short: number };

function planOf(board: Board, unit: Unit): Plan | undefined {
  const { field } = board;
  const [shoots, runs] = [may(field, unit, 'shoot'), !unit.fallingBack && may(field, unit, 'run')];
  if (!(shoots || runs) || isPoised(field, unit, board.goals)) return undefined;
  const own = board.sketch(unit);
  const shot = shoots ? bestShot(board, own) : undefined;
  const firing = shot?.worth ?? 0;
  const near = board.enemies.some(
    ({ at, spread }) => distance(at, own.at) - spread - own.spread < NEAR,
  );
  const hurried = board.dutyOf(unit)?.urgent;
  if (shot && !near && !hurried) return { act: fire(board, shot) };
  if (unit.where !== 'table' || own.kit.type === 'vehicle')
    return shot && { act: fire(board, shot) };

  const outlook = new Outlook(board, own);
  const short = outlook.shortAt(own.at);
  const running = (to: { x: number; y: number }): Plan => ({
    march: { do: 'run', unit: unit.id, aim: { to: onTable(field.battle.table, to) } },
    short,
  });
  if (near && !objectionTo(field, unit, 'assault')) {
    const assault = bestAssault(outlook, 0);
    const sprint = runs && outlook.fleet ? bestAssault(outlook, RUN) : undefined;
    const charging = assault ? assault.worth + assault.covering : 0;
    if (sprint && 0.9 * sprint.worth > Math.max(charging, firing))
      return running(sprint.rival.enemy.at);
    if (assault && charging >= firing)
      return { act: softenUp(board, unit, assault.rival.enemy.unit) };
  }
  if (shot && !hurried) return { act: fire(board, shot) };
  const station = runs
    ? bestStation(outlook, paceOf(field, unit, 'run', { reach: RUN }), 'spent')
    : undefined;
  if (shot && firing >= (station?.gain ?? 0)) return { act: fire(board, shot) };
  if (!station || station.gain < WATCHFUL * own.worth) {
    const watch = shoots && orderFor(board, unit, 'watch');
    if (watch) return { act: watch };
  }
  if (!station) return undefined;
  // One that is getting on goes as far as the die lets it, and one that is taking cover stops there.
  const onward = outlook.shortAt(station.at) < short - RUN / 2 && hurried;
  const far = distance(own.at, station.aim) > RUN + 0.1;
  return running(
    onward && !far
      ? toward(own.at, station.aim, Math.min(6, distance(own.at, outlook.aim)))
      : station.aim,
  );
}

/** As a share of its worth: it would rather keep watch than run for less. */
const WATCHFUL = 0.02;

function fire(board: Board, { exchange: { unit: own, target }, harm }: Shot): Act {
  const { unit } = own;
  const pins =
    harm < WEAK &&
    !target.vehicle &&
    target.wounds > 1 &&
    stanceOf(board, own) === 'still' &&
    orderFor(board, unit, 'pin');
  return pins || { do: 'shoot', unit: unit.id, target: target.unit.id };
}

/** One shot at a time, so that none is wasted on the dead. Those that run go together, last. */
export function shootOrRun(board: Board, units: Unit[]): Act | undefined {
  const marches: { march: March; short: number }[] = [];
  for (const unit of units) {
    const plan = planOf(board, unit);
    if (plan && 'march' in plan) marches.push(plan);
    else if (plan?.act) return plan.act;
  }
  return together(marches);
}
