import type { SeatId } from '../../kernel/audience.ts';
import { must, type RuleId } from '../../kernel/refusal.ts';
import { ask, askWhich } from '../asking.ts';
import type { Field, Referee } from '../field.ts';
import { along, distance, heading, middle, type Point, rounded } from '../geometry/point.ts';
import { betweenPolygons } from '../geometry/polygon.ts';
import { distinctName } from '../lobby/seats.ts';
import { mark } from '../marks.ts';
import { type BattleProcedure, procedure } from '../procedure.ts';
import { placeInLine, setDown } from '../set-up/arranging.ts';
import { type Battle, sideOf, type Table, unitOf } from '../state/battle.ts';
import type { Kit } from '../state/kit.ts';
import type { Area, Edge } from '../state/places.ts';
import type { SideId, UnitId } from '../state/unit.ts';
import { wholeTable } from '../table/edges.ts';
import { leastBy } from '../table/moves/nearness.ts';
import { type Building, type Groundwork, square, type Work } from './works.ts';

export interface Project {
  side: SideId;
  /** Who commands it, where a side's seats do not share their units. */
  seat?: SeatId;
  work: Work;
  rule: RuleId;
  /** What is built beside it. */
  annexes?: Work[];
  /** The middle of what it is built beside. */
  beside?: Point;
  /** The id of its unit's `bought.listed`, or the start of its pieces' ids, for a rule to know it by. */
  id?: string;
}

/** On a building that was placed before deployment, and stays there. */
export const FOUNDED = '_founded';

const ANNEX_REACH = 6;
const NO_MANS_LAND = 12;
const USUAL_BS = 3;
/** The usual places along the front of a zone, from the middle outward. */
const PLOTS = [3, 1, 5, 2, 4, 0, 6];
const AWAY_FROM: Record<Edge, number> = { top: 90, right: 180, bottom: 270, left: 0 };
const TURNS = { 'Straight ahead': 0, 'Half left': -45, 'Half right': 45, Left: -90, Right: 90 };

function builtBy({ tallies }: Battle, side: SideId): number {
  return tallies[`_built:${side}`] ?? 0;
}

/** Where it may go, and where it goes if its owner does not care. */
function siteOf(battle: Battle, { side, beside, work }: Project): { area: Area; wish: Point } {
  const { zone = wholeTable(battle.table), edge } = sideOf(battle, side);
  if (beside) {
    const area = { ...zone, near: [{ ...beside, radius: ANNEX_REACH }] };
    return { area, wish: along(beside, AWAY_FROM[edge], -4) };
  }
  const count = builtBy(battle, side);
  const plot = placeInLine(battle, zone, must(PLOTS[count % PLOTS.length], 'plot'), PLOTS.length);
  if ('ground' in work && work.ground.afield) {
    const { table } = battle;
    return { area: wholeTable(table), wish: along(plot, AWAY_FROM[edge], NO_MANS_LAND) };
  }
  // A wall goes in front of where an army is usually drawn up, and the rest behind.
  const ahead = 'ground' in work && work.ground.turns ? 2.5 : -4;
  return {
    area: zone,
    wish: along(plot, AWAY_FROM[edge], ahead - 6 * Math.floor(count / PLOTS.length)),
  };
}

function kitOfBuilding(
  name: string,
  { armour, size, holds, guns = [], bs = USUAL_BS }: Building,
): Kit {
  return {
    name,
    type: 'building',
    profile: {
      ...{ ws: 0, bs: guns.length > 0 ? bs : 0, s: 0, t: 0, w: 1, i: 0, a: 0, ld: 0 },
      armour: { front: armour, side: armour, rear: armour },
    },
    weapons: guns.map((gun, mount) => ({ ...gun, mount })),
    rules: holds ? ['transport'] : [],
    unautomated: [],
    leader: false,
    radius: rounded(size / Math.SQRT2),
    hull: { length: size, width: size },
    ...(holds && { transport: holds }),
    ...(guns.length > 0 && { crewed: true }),
  };
}

function raise(
  referee: Referee,
  { side, seat, work, id: listed }: Project,
  building: Building,
): UnitId {
  const { units, kits } = referee.battle;
  const kit = kitOfBuilding(work.name, building);
  const ids = units.flatMap(({ models, fallen }) => [...models, ...fallen].map(({ id }) => id));
  const home = units.length;
  const { radius, hull } = kit;
  const model = { id: Math.max(-1, ...ids) + 1, home, kit: kits.length, wounds: 1, radius, hull };
  const unit = {
    ...{ id: home, name: distinctName(work.name, units), side, seat, points: 0 },
    ...(listed && { bought: { listed } }),
    models: [{ ...model, x: 0, y: 0, facing: 0 }],
  };
  referee.announce({ type: 'reinforced', kits: [kit], units: [unit] });
  return home;
}

function turned(sections: Point[][], facing: number): Point[][] {
  const origin = { x: 0, y: 0 };
  return sections.map((corners) =>
    corners.map((corner) => {
      const { x, y } = along(origin, heading(origin, corner) + facing, distance(origin, corner));
      return { x: rounded(x), y: rounded(y) };
    }),
  );
}

/** Put at a point, or as near to it as leaves them all on the table. */
function outlinesAt({ width, depth }: Table, shape: Point[][], at: Point): Point[][] {
  const within = (axis: 'x' | 'y', most: number): number => {
    const all = shape.flat().map((corner) => corner[axis]);
    return Math.max(-Math.min(...all), Math.min(at[axis], most - Math.max(...all)));
  };
  const [across, down] = [within('x', width), within('y', depth)];
  return shape.map((corners) =>
    corners.map(({ x, y }) => ({ x: rounded(x + across), y: rounded(y + down) })),
  );
}

/** Of some places round the usual one, the first where it would lie on least other terrain. */
function clearestSpot({ battle, ground }: Field, project: Project, shape: Point[][]): Point {
  const { area, wish } = siteOf(battle, project);
  const spots = [0, 4, 8, 12]
    .flatMap((inches) => [0, 180, 90, 270].map((way) => along(wish, way, inches)))
    .flatMap((near) => ground.spot(battle, area, near) ?? []);
  const overlaps = (at: Point): number =>
    outlinesAt(battle.table, shape, at).flatMap((outline) =>
      battle.table.terrain.filter((piece) => betweenPolygons(outline, piece.outline) <= 0),
    ).length;
  return leastBy(spots, overlaps) ?? wish;
}

function lay(referee: Referee, project: Project, groundwork: Groundwork): Point {
  const { sections, turns, afield: _, ...piece } = groundwork;
  const { battle } = referee;
  const { side, work, rule } = project;
  const ways = Object.entries(TURNS).slice(0, turns && !battle.table.real ? undefined : 1);
  const question = { side, title: `Which way does ${work.name} face?`, rule };
  const [, turn = 0] = askWhich(battle, question, ways, ([label]) => ({ label })) ?? [];
  const shape = turned(sections, AWAY_FROM[sideOf(battle, side).edge] + turn);
  const [{ area }, usual] = [siteOf(battle, project), clearestSpot(referee, project, shape)];
  const title = `Place ${work.name}`;
  const at = ask(battle, { type: 'point', side, title, rule, area, shape, usual });
  const stem = project.id ?? `work-${side}-${battle.table.terrain.length}-${builtBy(battle, side)}`;
  for (const [number, outline] of outlinesAt(battle.table, shape, at).entries()) {
    const laid = { ...piece, id: `${stem}-${number}`, name: work.name, outline, builder: side };
    referee.announce({ type: 'terrain-changed', id: laid.id, piece: laid });
  }
  return at;
}

function complete(referee: Referee, project: Project, at: Point): 'done' {
  const { battle } = referee;
  const { side, seat, work, rule, beside, annexes = [] } = project;
  const isAfield = 'ground' in work && work.ground.afield;
  const where = isAfield
    ? 'anywhere'
    : beside
      ? `within ${ANNEX_REACH}" of what it belongs to`
      : 'in their zone';
  const text = `${sideOf(battle, side).name} ${battle.table.real ? `places ${work.name} ${where}` : `built ${work.name}`}`;
  referee.announce({ type: 'remarked', text, rule });
  if (!beside)
    referee.announce({ type: 'tallied', name: `_built:${side}`, count: builtBy(battle, side) + 1 });
  referee.queue(...annexes.map((annex) => build({ side, seat, rule, work: annex, beside: at })));
  return 'done';
}

/** TABLE-22: its owner places it in their zone. A building with no room waits, like any unit. */
export const build: BattleProcedure<Project> = procedure<Project & { unit?: UnitId }>('build', {
  begin(referee, project) {
    const { work } = project;
    if ('ground' in work) return complete(referee, project, lay(referee, project, work.ground));
    return { go: 'site', locals: { ...project, unit: raise(referee, project, work.building) } };
  },

  site(referee, project) {
    const { battle, ground } = referee;
    const { side, rule } = project;
    const unit = unitOf(battle, must(project.unit, 'unit'));
    const { area, wish } = siteOf(battle, project);
    const built = battle.table.terrain.some(({ builder }) => builder !== undefined);
    const walls = 'building' in project.work && built && [square(project.work.building.size)];
    const usual = { to: walls ? clearestSpot(referee, project, walls) : wish };
    if (!ground.place(battle, unit, usual, area, 0)) return complete(referee, project, wish);
    const title = `Place ${unit.name}`;
    const aim = ask(battle, { type: 'place', side, unit: unit.id, title, rule, area, usual });
    setDown(referee, unit, aim, area);
    mark(referee, unit, FOUNDED, 'battle-end');
    return complete(referee, project, battle.table.real ? wish : middle(unit.models));
  },
});
