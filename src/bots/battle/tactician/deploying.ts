import { distance, middle, type Point } from '../../../battle/geometry/point.ts';
import { toPolygon } from '../../../battle/geometry/polygon.ts';
import { infiltrates } from '../../../battle/set-up/arranging.ts';
import { whyNotDeploy, zoneOf } from '../../../battle/set-up/deployment.ts';
import type { Deploy } from '../../../battle/state/acts.ts';
import { sideOf } from '../../../battle/state/battle.ts';
import type { Area } from '../../../battle/state/places.ts';
import type { Unit } from '../../../battle/state/unit.ts';
import { centreOf, onEdge } from '../../../battle/table/edges.ts';
import { leastBy, sortedBy } from '../../../battle/table/moves/nearness.ts';
import { charactersWith, isCharacter, typeOf } from '../../../battle/units.ts';
import { mapped } from '../../../kernel/arrays.ts';
import { hasRoom } from '../random-deployment.ts';
import type { Board } from './board.ts';
import { hazardAt } from './hazards.ts';
import { OPEN } from './odds.ts';
import { placesIn } from './places.ts';
import type { Sketch } from './sketch.ts';

/** Each is as good, or as bad, as starting so many inches nearer to where it is going. */
const INCHES = { cover: 8, fieldOfFire: 10, barred: 3, bogged: 10, hazard: 30 };
/** The same, for each inch: of difficult going, of too near to a friend or an enemy, and from the rest. */
const AN_INCH = { rough: 0.3, crowded: 2, exposed: 1.5, apart: 0.3 };
/** In inches: beyond this, an enemy that moves first can do little. */
const STAND_OFF = 30;

function isGunline({ ranks, unit }: Sketch): boolean {
  const heavies = ranks.filter(({ kit }) =>
    kit.weapons.some(({ kind }) => kind === 'heavy' || kind === 'ordnance'),
  );
  return 3 * heavies.reduce((total, { count }) => total + count, 0) >= unit.models.length;
}

/** From the enemy, or from where it will deploy. */
function standOff({ enemies, field, side }: Board, at: Point): number {
  let least = Infinity;
  for (const enemy of enemies) least = Math.min(least, enemy.distanceTo(at) - enemy.spread);
  for (const { side: theirs, where } of field.battle.units) {
    if (where !== 'reserve' || theirs === side || theirs === null) continue;
    least = Math.min(
      least,
      distance(at, onEdge(field.battle.table, sideOf(field.battle, theirs).edge, at)),
    );
  }
  if (enemies.length > 0) return least;
  for (const { id, zone } of field.battle.sides)
    if (zone && id !== side) least = Math.min(least, toPolygon(at, zone.inside));
  return least;
}

/** A unit in a race starts in front with an open way. The rest keep together, in cover and out of reach. */
export function startingPlace(board: Board, own: Sketch, area: Area): Point | undefined {
  const { land, friends, enemies, field } = board;
  const { table } = field.battle;
  const goal = board.dutyOf(own.unit)?.goal;
  const racing = goal && (goal.to === 'leave' || goal.by === undefined);
  const centre = centreOf(table);
  const front =
    enemies.length > 0 ? middle([centre, middle(mapped(enemies, ({ at }) => at))]) : centre;
  const army = friends.length > 0 ? middle(mapped(friends, ({ at }) => at)) : undefined;
  const girth = own.kit.radius * (0.5 + Math.sqrt(own.unit.models.length));
  const gunline = !goal && isGunline(own);

  function costOf(at: Point, toBeat: number): number {
    const going = land.pieceAt(at)?.going ?? 'open';
    if (going === 'impassable' || going === 'dangerous') return Infinity;
    const aim = goal?.to === 'leave' ? onEdge(table, goal.by, at) : (goal?.at ?? front);
    let cost = distance(at, aim) * (gunline || (!racing && own.isWanted) ? 0.3 : 1);
    cost += INCHES.hazard * hazardAt(board, own, at);
    const shuns = own.legs.move.terrain === 'dangerous' ? 'rough' : 'dangerous';
    if (land.touches(shuns, at.x, at.y, girth + 1) || (shuns === 'rough' && going !== 'open'))
      cost += INCHES.bogged;
    if (!racing) {
      cost += AN_INCH.exposed * Math.max(0, STAND_OFF - standOff(board, at));
      if (army) cost += AN_INCH.apart * distance(at, army);
      if (!own.vehicle && shuns !== 'rough' && land.coverAt(at) < OPEN) cost -= INCHES.cover;
    }
    if (cost - (gunline ? INCHES.fieldOfFire : 0) >= toBeat) return Infinity;
    for (const friend of friends)
      cost += AN_INCH.crowded * Math.max(0, girth + friend.spread + 2 - friend.distanceTo(at));
    const way = land.line(at, aim);
    cost += AN_INCH.rough * way.rough + (way.impassable ? INCHES.barred : 0);
    return gunline && !way.hidden ? cost - INCHES.fieldOfFire : cost;
  }
  return leastBy(placesIn(board, area, girth), costOf);
}

/** A squad boards its own transport. A character joins the largest squad, unless it has a post of its own. */
function hostsOf(board: Board, unit: Unit, units: Unit[]): readonly Unit[] {
  const { battle } = board.field;
  if (!isCharacter(battle, unit)) return units.filter(({ carries }) => carries === unit.id);
  const duty = board.dutyOf(unit);
  if (duty?.goal.to === 'hold' && duty.goal.by === undefined) return [];
  const suits = (host: Unit): boolean =>
    host.mustered > 1 &&
    charactersWith(battle, host).length === 0 &&
    typeOf(battle, host) === typeOf(battle, unit) &&
    infiltrates(battle, host) === infiltrates(battle, unit);
  return sortedBy(units.filter(suits), (host) => -board.sketch(host).wounds);
}

export function deploy(board: Board, units: Unit[]): Deploy {
  const { field } = board;
  const { battle } = field;
  // A team of single models starts so near to the enemy that its first move is its deployment.
  if (field.rules.mission.singles) return { do: 'done' };
  const isLegal = (deploy: Deploy, unit: Unit): boolean =>
    !whyNotDeploy(field, deploy) && hasRoom(field, unit, deploy);
  const waiting = units.filter(({ where }) => where === 'waiting');
  for (const unit of waiting) {
    for (const host of hostsOf(board, unit, units)) {
      const attach = { do: 'attach', unit: unit.id, host: host.id } as const;
      if (isLegal(attach, unit)) return attach;
    }
  }
  for (const unit of sortedBy(waiting, (each) => Number(!board.dutyOf(each)))) {
    if (infiltrates(battle, unit)) continue;
    const to = startingPlace(board, board.sketch(unit), zoneOf(battle, board.side));
    const stand = to && ({ do: 'deploy', unit: unit.id, aim: { to } } as const);
    if (stand && isLegal(stand, unit)) return stand;
  }
  return { do: 'done' };
}
