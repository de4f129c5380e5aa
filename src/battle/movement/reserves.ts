import { mapped } from '../../kernel/arrays.ts';
import { d6 } from '../../kernel/dice.ts';
import type { Frame } from '../../kernel/frame.ts';
import { must, refuse } from '../../kernel/refusal.ts';
import { answeringFor, askWhich } from '../asking.ts';
import type { Field, Referee, Rule } from '../field.ts';
import { middle } from '../geometry/point.ts';
import { mark } from '../marks.ts';
import { procedure, task } from '../procedure.ts';
import { show, Tray } from '../rolls.ts';
import { type Battle, sideOf, unitOf } from '../state/battle.ts';
import { type Aim, EDGES, type Edge } from '../state/places.ts';
import { isMarked, markOf, type Unit, type UnitId } from '../state/unit.ts';
import { centreOf, edgeAfter, onEdge } from '../table/edges.ts';
import type { Way } from '../terms.ts';
import { clearLanding, deepStrike } from './deep-strike.ts';
import { move } from './move.ts';

function ownEdge(battle: Battle, unit: Unit): Edge {
  return sideOf(battle, must(unit.side, 'side')).edge;
}

/** CORE-76 and CORE-104: 1 is automatic, and 7 never. */
export function neededToArrive(field: Field, unit: Unit): number {
  const { turn } = field.battle;
  let needed = unit.arrival === 'first-turn' ? 1 : turn === 1 ? 7 : Math.max(1, 6 - turn);
  for (const rule of field.rules.on.arrives) needed = rule.arrives(field, unit) ?? needed;
  return needed;
}

function rollToArrive(referee: Referee, unit: Unit, needed: number): boolean {
  const tray = new Tray(referee.dice);
  const failed = d6(tray, 'reserves') < needed;
  const help = failed && referee.rules.on.callsAgain.find((rule) => rule.callsAgain(referee, unit));
  if (help) d6(tray, 'reserves again');
  const result = tray.last >= needed ? 'it arrives' : 'not yet';
  const why = help ? [{ rule: help.id, text: help.name }] : undefined;
  show(referee, tray, {
    unit: unit.id,
    what: 'for reserves',
    needed,
    result,
    rule: 'CORE-76',
    why,
  });
  return tray.last >= needed;
}

/** Its mark's value is its edge's place in `EDGES`. */
const callUp = procedure<{ unit: UnitId; flank?: number }>('reserve-roll', {
  roll(referee, locals) {
    const unit = unitOf(referee.battle, locals.unit);
    const needed = neededToArrive(referee, unit);
    if (needed > 6) return 'done';
    if (needed > 1 && !rollToArrive(referee, unit, needed)) return 'done';
    if (unit.arrival !== 'outflank') return { go: 'arrive' };
    const flank = d6(referee.dice, 'outflank');
    const result = flank <= 2 ? 'its left' : flank <= 4 ? 'its right' : 'either flank';
    show(referee, [flank], { unit: unit.id, what: 'to outflank', result, rule: 'CORE-77' });
    return { go: 'arrive', locals: { ...locals, flank } };
  },

  arrive(referee, { unit: id, flank }) {
    const { battle } = referee;
    const unit = unitOf(battle, id);
    const own = ownEdge(battle, unit);
    const [left, right] = [edgeAfter(own, 1), edgeAfter(own, 3)];
    const edges =
      flank === undefined ? [own] : flank <= 2 ? [left] : flank <= 4 ? [right] : [left, right];
    const question = {
      ...answeringFor(battle, unit),
      title: `By which edge does ${unit.name} arrive?`,
      rule: 'CORE-77',
    } as const;
    const edge =
      askWhich(battle, question, edges, (each) => ({ label: `The ${each} edge` })) ?? own;
    const value = unit.arrival === 'deep-strike' ? undefined : EDGES.indexOf(edge);
    mark(referee, unit, 'arriving', 'phase-end', { value });
    return 'done';
  },
});

/** Nothing, for a deep strike. */
function edgeOfArrival(unit: Unit): Edge | undefined {
  return EDGES[markOf(unit, 'arriving')?.value ?? -1];
}

/** How a reserve that has been called up comes on. */
export function arrival({ table }: Battle, unit: Unit, aim: Aim, way: Way): Frame {
  if (edgeOfArrival(unit)) return move({ unit: unit.id, aim, way });
  const at = 'poses' in aim ? middle(aim.poses) : aim.to;
  if (!table.real && (at.x < 0 || at.x > table.width || at.y < 0 || at.y > table.depth)) {
    refuse('off-table', `${unit.name} must aim for a place on the table.`, 'CORE-78');
  }
  return deepStrike({ unit: unit.id, at });
}

/** Just inside the middle of its edge, or for a deep strike clear ground near to 12" in. */
function usualAim(field: Field, unit: Unit): Aim {
  const { table } = field.battle;
  const edge = edgeOfArrival(unit);
  if (edge) return { to: onEdge(table, edge, centreOf(table), 4) };
  const wish = onEdge(table, ownEdge(field.battle, unit), centreOf(table), 12);
  return { to: clearLanding(field, unit, wish) };
}

/** For a reserve that its player has left where it was. */
const arriveAnyway = task<UnitId>('arrive-anyway', (referee, id) => {
  const unit = unitOf(referee.battle, id);
  referee.queue(arrival(referee.battle, unit, usualAim(referee, unit), 'move'));
});

function inReserve({ units, active }: Battle): Unit[] {
  return units.filter(({ side, where }) => where === 'reserve' && side === active);
}

export const reserves: Rule = {
  id: 'CORE-76',
  name: 'Reserves',
  procedures: [callUp, arriveAnyway, deepStrike],
  phaseStarts: ({ battle }) =>
    battle.phase === 'movement'
      ? mapped(inReserve(battle), ({ id }) => callUp({ unit: id }))
      : undefined,
  phaseCloses: ({ battle }) =>
    mapped(
      inReserve(battle).filter((unit) => isMarked(unit, 'arriving')),
      ({ id }) => arriveAnyway(id),
    ),
};
