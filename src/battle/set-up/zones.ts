import { asD3, d6 } from '../../kernel/dice.ts';
import { must } from '../../kernel/refusal.ts';
import { askLast, askWhich, yesOrNo } from '../asking.ts';
import type { Referee, Rule } from '../field.ts';
import { rectangle } from '../geometry/polygon.ts';
import { task } from '../procedure.ts';
import { rollOff, show } from '../rolls.ts';
import { type Battle, sideOf, type Table } from '../state/battle.ts';
import type { Area, Edge } from '../state/places.ts';
import type { SideId, Unit } from '../state/unit.ts';
import { centreOf, longEdges, strip } from '../table/edges.ts';
import { isPresent, typeOf } from '../units.ts';

export interface Zone {
  name: string;
  edge: Edge;
  area: Area;
}

/** Ruling: on a small table a zone is still this deep. */
const SHALLOWEST = 6;

/** Along two opposite edges. */
export function strips(table: Table, edges: Edge[], inches: number): Zone[] {
  return edges.map((edge) => ({
    name: `The ${edge} edge`,
    edge,
    area: strip(table, edge, inches),
  }));
}

function halves(table: Table, gap: number): Zone[] {
  return strips(
    table,
    longEdges(table),
    Math.max(SHALLOWEST, Math.min(table.width, table.depth) / 2 - gap),
  );
}

/** Clockwise, so that opposites are two apart. Each has the long edge that it touches. */
export function quarters(table: Table, clear: number, size = centreOf(table)): Zone[] {
  const { width, depth } = table;
  const corners = [
    ['bottom', 'left'],
    ['top', 'left'],
    ['top', 'right'],
    ['bottom', 'right'],
  ] as const;
  return corners.map(([row, column]) => {
    const [x, y] = [column === 'left' ? 0 : width - size.x, row === 'top' ? 0 : depth - size.y];
    const area = {
      inside: rectangle(x, y, x + size.x, y + size.y),
      clearOf: [{ ...centreOf(table), radius: clear }],
    };
    return { name: `The ${row} ${column}`, edge: width >= depth ? row : column, area };
  });
}

/** In inches, between one zone of a ring and the next. */
const NO_MANS_LAND = 6;

/** Eight zones: the corners, and the middle of each edge. */
function ring(table: Table): Zone[] {
  const { width, depth } = table;
  const size = { x: (width - 2 * NO_MANS_LAND) / 3, y: (depth - 2 * NO_MANS_LAND) / 3 };
  const [left, top] = [size.x + NO_MANS_LAND, size.y + NO_MANS_LAND];
  const middle = (edge: Edge, x: number, y: number): Zone => ({
    name: `The middle of the ${edge} edge`,
    edge,
    area: { inside: rectangle(x, y, x + size.x, y + size.y) },
  });
  return [
    ...quarters(table, 0, size),
    middle('bottom', left, 2 * top),
    middle('top', left, 0),
    middle('left', 0, top),
    middle('right', 2 * left, top),
  ];
}

/** More sides than the table has quarters. */
export function isCrowded({ sides }: Battle): boolean {
  return sides.length > 4;
}

/** CORE-104, in the order of its roll. */
export const DEPLOYMENTS: Record<string, { name: string; zones(table: Table): Zone[] }> = {
  'pitched-battle': { name: 'Pitched Battle', zones: (table) => halves(table, 12) },
  spearhead: {
    name: 'Spearhead',
    zones: (table) => quarters(table, Math.min(12, Math.min(table.width, table.depth) / 4)),
  },
  'dawn-of-war': { name: 'Dawn of War', zones: (table) => halves(table, 0) },
};

export function giveZone(referee: Referee, side: SideId, { edge, area }: Zone): void {
  const zone = { enemies: { beyond: 1 }, ...area };
  const changed = Object.assign({}, sideOf(referee.battle, side), { edge, zone });
  referee.announce({ type: 'side-changed', side: changed });
}

/** The sides choose in the order of play. Of two, the second takes the zone opposite. */
export const chooseZones = task<Zone[]>('choose-zones', (referee, zones) => {
  const { battle } = referee;
  const chosen: Zone[] = [];
  const [giver] = referee.rules.on.givesZones;
  for (const side of battle.order) {
    const [first] = chosen;
    const opposite = first && zones[(zones.indexOf(first) + zones.length / 2) % zones.length];
    const free =
      opposite && battle.order.length === 2
        ? [opposite]
        : zones.filter((zone) => !chosen.includes(zone));
    const question = {
      side: giver?.givesZones(referee) ?? side,
      title: `Where does ${sideOf(battle, side).name} deploy?`,
      rule: giver?.id ?? 'CORE-105',
    } as const;
    chosen.push(
      must(
        askWhich(battle, question, free, ({ name, area }) => ({ label: name, area })),
        'zone',
      ),
    );
  }
  for (const [at, side] of battle.order.entries())
    giveZone(referee, side, must(chosen[at], 'zone'));
});

/** CORE-105, for two sides as the roll-off ranked them. */
export const firstOrSecond = task<SideId[]>('first-or-second', (referee, ranked) => {
  const title = 'You won the roll-off. Will you deploy first and go first?';
  const question = { side: must(ranked[0], 'side'), title, rule: 'CORE-105' } as const;
  const first = askLast(referee, yesOrNo(question, true));
  if (first)
    referee.announce({ type: 'order-set', order: first === 'yes' ? ranked : ranked.toReversed() });
});

/** CORE-105. With more than two sides, the roll-off is the order. */
export const chooseOrder = task('choose-order', (referee) => {
  const given = referee.rules.on.ordersPlay[0]?.ordersPlay(referee);
  const order = given ?? rollOff(referee, referee.battle.order, 'for the first turn', 'CORE-105');
  if (order.length === 2) referee.queue(firstOrSecond(order));
  else referee.announce({ type: 'order-set', order });
});

/** CORE-104 and CORE-105. Ruling: three or four sides take a quarter each, and more stand in a ring. */
export const chooseSides = task('choose-sides', (referee) => {
  const { battle } = referee;
  let deployment = battle.sides.length > 2 ? 'spearhead' : battle.deployment;
  if (!deployment) {
    const face = d6(referee.dice, 'deployment');
    deployment = must(Object.keys(DEPLOYMENTS)[asD3(face) - 1], 'deployment');
    show(referee, [face], {
      what: 'for the deployment',
      result: DEPLOYMENTS[deployment]?.name ?? '',
      rule: 'CORE-104',
    });
  }
  referee.announce({ type: 'mission-set', mission: battle.mission, deployment });
  const zones = isCrowded(battle) ? ring : must(DEPLOYMENTS[deployment], 'deployment').zones;
  referee.queue(chooseOrder(), chooseZones(zones(battle.table)));
});

function isDawn(battle: Battle): boolean {
  return battle.deployment === 'dawn-of-war';
}

const VANGUARD: Partial<Record<string, number>> = { HQ: 1, Troops: 2 };

/** Ruling: a dedicated transport counts as a unit of its owner's slot, and a building as none. */
function whyNotInVanguard(battle: Battle, unit: Unit): string | undefined {
  if (typeOf(battle, unit) === 'building') return undefined;
  const alike = battle.units.filter(
    (each) => each !== unit && each.side === unit.side && each.slot === unit.slot,
  );
  const room =
    (VANGUARD[unit.slot ?? ''] ?? 0) - alike.filter((each) => isPresent(battle, each)).length;
  return room > 0 ? undefined : 'only 1 HQ and 2 Troops units start on the table at dawn';
}

const standOff = task('dawn-stand-off', (referee) => {
  for (const id of referee.battle.order.slice(1)) {
    const { name, edge, zone } = sideOf(referee.battle, id);
    giveZone(referee, id, { name, edge, area: { ...must(zone, 'zone'), enemies: { beyond: 18 } } });
  }
});

export const dawnOfWar: Rule = {
  id: 'CORE-104',
  name: 'Dawn of War',
  procedures: [standOff],
  beforeDeployment: ({ battle }) => (isDawn(battle) ? [standOff()] : undefined),
  marchesOn: ({ battle }) => isDawn(battle),
  dark: ({ battle }) => isDawn(battle) && battle.turn === 1,
  forbids: {
    deploy: ({ battle }, unit) => (isDawn(battle) ? whyNotInVanguard(battle, unit) : undefined),
  },
};
