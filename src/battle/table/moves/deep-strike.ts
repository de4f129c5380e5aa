import type { Point } from '../../geometry/point.ts';
import type { Battle } from '../../state/battle.ts';
import type { Move } from '../../state/places.ts';
import type { ModelId, Unit } from '../../state/unit.ts';
import { COHERENCY } from './coherency.ts';
import { cluster, TIGHT } from './formation.ts';
import { roughGoing, standsIn } from './going.ts';
import { widestOf } from './nearness.ts';
import { canStand, Neighbourhood } from './neighbourhood.ts';
import { type Obstacle, obstaclesTo } from './obstacles.ts';
import { facingInward } from './placement.ts';
import { inOrder, stepOf } from './stand.ts';

/** CORE-78 and CORE-79. The rings take no notice of what is under them, which is the risk. */
export function land(battle: Battle, unit: Unit, at: Point): Move | undefined {
  const { table } = battle;
  const facing = facingInward(table, at);
  const rings = { centre: at, facing, gap: TIGHT, coherency: COHERENCY, fits: (): boolean => true };
  const stands = inOrder(unit.models, cluster(unit.models, at, rings));
  const obstacles = new Neighbourhood(obstaclesTo(battle, unit), widestOf(unit.models));
  if (!stands.every((stand) => canStand(table, obstacles, stand))) return undefined;
  const rough = roughGoing(table);
  const those = (pieces: Obstacle[]): ModelId[] =>
    stands.filter((stand) => standsIn(pieces, stand)).map(({ model }) => model.id);
  return {
    steps: stands.map(stepOf),
    distance: 0,
    difficult: those(rough.difficult),
    dangerous: those(rough.dangerous),
  };
}
