import { distance, middle, type Point } from '../../../battle/geometry/point.ts';
import { infiltrates } from '../../../battle/set-up/arranging.ts';
import { whyNotDeploy, zoneOf } from '../../../battle/set-up/deployment.ts';
import type { Deploy } from '../../../battle/state/acts.ts';
import type { Area } from '../../../battle/state/places.ts';
import type { Unit } from '../../../battle/state/unit.ts';
import { centreOf, onEdge } from '../../../battle/table/edges.ts';
import { leastBy, sortedBy } from '../../../battle/table/moves/nearness.ts';
import { charactersWith, isCharacter, typeOf } from '../../../battle/units.ts';
import { hasRoom } from '../random-deployment.ts';
import type { Board } from './board.ts';
import { hazardAt } from './hazards.ts';
import { OPEN } from './odds.ts';
import { placesIn } from './places.ts';
import type { Sketch } from './sketch.ts';

/** Each is as good, or as bad, as starting so many inches nearer to where it is going. */
const INCHES = { cover: 3, fieldOfFire: 10, roughInch: 0.3, barred: 3, crowding: 2, hazard: 30 };

function isGunline({ ranks, unit }: Sketch): boolean {
  const heavies = ranks.filter(({ kit }) =>
    kit.weapons.some(({ kind }) => kind === 'heavy' || kind === 'ordnance'),
  );
  return 3 * heavies.reduce((total, { count }) => total + count, 0) >= unit.models.length;
}

/** At the front, in cover and with an open way ahead. Big guns want a view, and a marked man the rear. */
export function startingPlace(board: Board, own: Sketch, area: Area): Point | undefined {
  const { land, friends, enemies, field } = board;
  const { table } = field.battle;
  const duty = board.dutyOf(own.unit);
  const centre = centreOf(table);
  const front = enemies.length > 0 ? middle([centre, middle(enemies.map(({ at }) => at))]) : centre;
  const girth = own.kit.radius * (0.5 + Math.sqrt(own.unit.models.length));
  const [racing, gunline] = [
    duty?.goal.to === 'leave' || duty?.goal.by === undefined,
    isGunline(own),
  ];
  return leastBy(placesIn(board, area, girth), (at) => {
    const aim =
      duty?.goal.to === 'leave' ? onEdge(table, duty.goal.by, at) : (duty?.goal.at ?? front);
    const way = land.line(at, aim);
    const going = land.pieceAt(at)?.going ?? 'open';
    if (going === 'impassable' || going === 'dangerous') return Infinity;
    let cost = distance(at, aim) * (!duty && (gunline || own.stake > 2) ? 0.3 : 1);
    cost += way.rough * INCHES.roughInch + Number(way.impassable) * INCHES.barred;
    if (own.kit.type === 'vehicle' && going !== 'open') cost += INCHES.fieldOfFire;
    if (!own.vehicle && !(duty && racing) && land.coverAt(at) < OPEN) cost -= INCHES.cover;
    if (gunline && !duty && !way.hidden) cost -= INCHES.fieldOfFire;
    for (const friend of friends)
      cost += INCHES.crowding * Math.max(0, girth + friend.spread + 1.5 - distance(at, friend.at));
    return cost + INCHES.hazard * hazardAt(board, own, at);
  });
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
