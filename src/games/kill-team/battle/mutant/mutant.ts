import type { Referee } from '../../../../battle/field.ts';
import type { Footprint } from '../../../../battle/geometry/footprint.ts';
import { along, type Point, rounded } from '../../../../battle/geometry/point.ts';
import { task } from '../../../../battle/procedure.ts';
import { scatterWords, show } from '../../../../battle/rolls.ts';
import { enlist } from '../../../../battle/state/apply-units.ts';
import { type Battle, type Marker, type Table, unitOf } from '../../../../battle/state/battle.ts';
import type { Unit, UnitId } from '../../../../battle/state/unit.ts';
import { wholeTable } from '../../../../battle/table/edges.ts';
import { manoeuvres } from '../../../../battle/table/moves/manoeuvres.ts';
import {
  type Obstacle,
  obstacleAt,
  obstaclesTo,
} from '../../../../battle/table/moves/obstacles.ts';
import { d6 } from '../../../../kernel/dice.ts';
import { must, type RuleId } from '../../../../kernel/refusal.ts';
import { bearerOf, loosed } from '../burdens.ts';
import { instruction } from '../set-up.ts';

/** It is a marker and no unit, so no shot, blast or template can find it (KT-30). */
export const MUTANT = { id: 'mutant', name: 'The mutant', radius: 0.5, look: 'beast' } as const;

export function mutantOf({ markers }: Battle): Marker | undefined {
  return markers.find(({ id }) => id === MUTANT.id);
}

export function holderOf(battle: Battle): Unit | undefined {
  const mutant = mutantOf(battle);
  return mutant && bearerOf(battle, mutant);
}

/** A copy of the battle in which it is a model at that point, for the ground to measure by. */
export function embodied(battle: Battle, { x, y }: Point): { battle: Battle; body: Unit } {
  const { name, radius } = MUTANT;
  const home = battle.units.length;
  const model = { id: -1, home, kit: 0, wounds: 1, x, y, facing: 0, radius };
  const body = enlist({ id: home, name, side: null, points: 0, models: [model] });
  body.where = 'table';
  return { battle: { ...battle, markers: [], units: [...battle.units, body] }, body };
}

function isOnTable({ width, depth }: Table, { x, y }: Point): boolean {
  return Math.min(x, y, width - x, depth - y) >= MUTANT.radius - 0.001;
}

/** In inches. */
const PACE = 0.05;

/**
 * Straight, until an edge, a model or impassable terrain stops it. Ruling: it slips past whoever it
 * is `fleeing`, and stands on the last clear ground of its path, or failing that the first beyond.
 */
function landing(
  battle: Battle,
  from: Point,
  heading: number,
  inches: number,
  fleeing: Unit[],
): Point {
  const { body } = embodied(battle, from);
  const obstacles = obstaclesTo({ ...battle, markers: [] }, body);
  const slipped = ({ of }: Obstacle): boolean => 'unit' in of && fleeing.includes(of.unit);
  const walls = obstacles.filter((obstacle) => !slipped(obstacle));
  const footprint = (at: Point): Footprint => ({ ...at, facing: 0, radius: MUTANT.radius });
  let clear = fleeing.length > 0 || obstacleAt(obstacles, footprint(from)) ? undefined : from;
  for (let pace = 1; !clear || pace * PACE <= inches + PACE / 2; pace++) {
    const at = along(from, heading, pace * PACE);
    if (!isOnTable(battle.table, at) || obstacleAt(walls, footprint(at))) break;
    if (!obstacleAt(obstacles, footprint(at))) clear = at;
  }
  const around = (): Point | undefined =>
    manoeuvres.place(
      { ...battle, markers: [] },
      body,
      { to: from },
      wholeTable(battle.table),
      2,
    )?.[0];
  const { x, y } = clear ?? around() ?? from;
  return { x: rounded(x), y: rounded(y) };
}

export interface Bolting {
  /** As it follows "for the mutant, which". */
  why: string;
  rule: RuleId;
  fleeing?: UnitId[];
}

function bolt(referee: Referee, { why, rule, fleeing = [] }: Bolting): void {
  const { battle, dice } = referee;
  const mutant = loosed(battle, must(mutantOf(battle), 'mutant'));
  if (battle.table.real) {
    referee.announce({ type: 'marker-set', marker: mutant });
    const title = `The mutant ${why}. Move it D6" in the scatter die's direction`;
    referee.announce({ type: 'remarked', text: `The mutant ${why}`, rule });
    referee.queue(instruction({ title, rule }));
    return;
  }
  // A hit uses its small arrow, so there is always a direction.
  const [heading, inches] = [dice.roll('direction', 360) % 360, d6(dice, 'mutant')];
  const what = `for the mutant, which ${why}`;
  show(referee, [inches], { what, result: scatterWords(heading, inches), rule, heading, inches });
  const units = fleeing.map((id) => unitOf(battle, id));
  const place = landing(battle, mutant, heading, inches, units);
  referee.announce({ type: 'marker-set', marker: { ...mutant, ...place } });
}

/** KT-29, KT-34, KT-36 and KT-37: it is free, and goes D6". */
export const scatter = task<Bolting>('mutant-scatters', bolt);
