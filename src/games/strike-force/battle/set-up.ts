import { answeringFor, ask, askWhich } from '../../../battle/asking.ts';
import type { Field, Referee } from '../../../battle/field.ts';
import type { Point } from '../../../battle/geometry/point.ts';
import { type Placing, placeMarker } from '../../../battle/missions/objectives.ts';
import { coherencyOf } from '../../../battle/movement/pace.ts';
import { task } from '../../../battle/procedure.ts';
import { rollOff } from '../../../battle/rolls.ts';
import { figureOf } from '../../../battle/rulebook.ts';
import { instruct } from '../../../battle/set-up/instructing.ts';
import {
  chooseOrder,
  chooseZones,
  quarters,
  strips,
  type Zone,
} from '../../../battle/set-up/zones.ts';
import { type Battle, sideOf } from '../../../battle/state/battle.ts';
import type { Aim, Area, Circle, Edge } from '../../../battle/state/places.ts';
import type { Model, SideId, Unit } from '../../../battle/state/unit.ts';
import { manoeuvres } from '../../../battle/table/moves/manoeuvres.ts';
import { must, type RuleId } from '../../../kernel/refusal.ts';
import { sharedFigure } from './figures.ts';
import { appointLeader, promoteWarlocks } from './leader.ts';

export const instruction = task<{ side: SideId; title: string; rule: RuleId }>(
  'instruction',
  (referee, { side, title, rule }) => instruct(referee, side, title, rule),
);

/** Percent of the table. */
export function terrainShare(field: Field): number {
  return figureOf(field, must(field.rules.mission.table.figure, 'terrain figure'));
}

/** What every mission begins with. */
export const prepare = task('strike-force-prepare', (referee) => {
  const { table, order } = referee.battle;
  const title = `Lay out a table ${table.width}" by ${table.depth}", with terrain on about ${terrainShare(referee)}% of it`;
  instruct(referee, must(order[0], 'side'), title, 'SF-16');
  referee.queue(promoteWarlocks(), ...order.map(appointLeader));
});

/** Ruling: on a small table, a quarter of it is left between the zones. */
export function zoneDepth(field: Field): number {
  const { width, depth } = field.battle.table;
  return Math.min(sharedFigure(field, 'zone-depth'), Math.max(width, depth) * 0.375);
}

/** SF-16 and SF-41: the short ends, opposite edges of a square table, or its corners. */
export function zonesOf(field: Field): Zone[] {
  const { table, sides } = field.battle;
  const depth = zoneDepth(field);
  if (sides.length > 2) {
    return quarters(table, 0, { x: depth, y: depth }).map((zone) => ({
      ...zone,
      area: { inside: zone.area.inside },
    }));
  }
  const edges: Edge[] = table.width > table.depth ? ['left', 'right'] : ['bottom', 'top'];
  return strips(table, edges, depth);
}

export const takeZones = task('strike-force-zones', (referee) =>
  referee.queue(chooseOrder(), chooseZones(zonesOf(referee))),
);

/** At a real table it goes down by hand, as `words` say, and the diagram suggests where. */
export function putMarker(referee: Referee, placing: Placing, words: string): void {
  const { battle } = referee;
  if (!battle.table.real) {
    placeMarker(referee, placing);
    return;
  }
  const { side, marker, area, apart, near, rule } = placing;
  const place = roomFor(battle, area, apart, near) ?? near;
  referee.announce({ type: 'marker-set', marker: { ...marker, ...place } });
  const title = `${sideOf(battle, side).name} places ${marker.name} ${words}. The diagram suggests a place`;
  referee.queue(instruction({ side, title, rule }));
}

/** The place in the area nearest to `near` that is more than `apart` from every marker. */
export function roomFor(battle: Battle, area: Area, apart: number, near: Point): Point | undefined {
  const clearOf = battle.markers.map(({ x, y }) => ({ x, y, radius: apart }));
  return manoeuvres.spot(battle, { ...area, clearOf }, near);
}

/** The ground within so many inches of each. */
export function around(models: readonly Model[], inches: number): Circle[] {
  return models.map(({ x, y, radius }) => ({ x, y, radius: radius + inches }));
}

export interface Posting {
  area: Area;
  /** Where it goes if the player does not care. */
  near: Point;
  title: string;
  rule: RuleId;
}

/** Asks where in an area a unit goes. Nothing, if there is no room. */
export function askPlace(
  field: Field,
  unit: Unit,
  { area, near, title, rule }: Posting,
): Aim | undefined {
  const { battle, ground } = field;
  const usual = { to: near };
  if (!ground.place(battle, unit, usual, area, coherencyOf(field, unit))) return undefined;
  return ask(battle, {
    ...answeringFor(battle, unit),
    type: 'place',
    unit: unit.id,
    title,
    rule,
    area,
    usual,
  });
}

const ATTACKER = 'attacker';

export function attackerOf(battle: Battle): SideId {
  return battle.tallies[ATTACKER] ?? 0;
}

export function defenderOf(battle: Battle): SideId {
  return 1 - attackerOf(battle);
}

const pickRole = task<SideId>('pick-role', (referee, side) => {
  const { battle } = referee;
  const question = {
    side,
    title: 'You won the roll-off. Will you attack or defend?',
    rule: 'SF-33',
  } as const;
  const role = askWhich(battle, question, ['Attack', 'Defend'], (label) => ({ label }));
  const attacker = role === 'Attack' ? side : 1 - side;
  referee.announce({ type: 'tallied', name: ATTACKER, count: attacker });
  const text = `${sideOf(battle, attacker).name} attacks, and ${sideOf(battle, 1 - attacker).name} defends`;
  referee.announce({ type: 'remarked', text, rule: 'SF-33' });
});

/** SF-33. */
export const chooseRoles = task('choose-roles', (referee) => {
  const [winner] = rollOff(referee, referee.battle.order, 'to pick a role', 'SF-33');
  referee.queue(pickRole(must(winner, 'side')));
});

export const SET_UP = [
  instruction,
  prepare,
  promoteWarlocks,
  appointLeader,
  takeZones,
  chooseRoles,
  pickRole,
];
