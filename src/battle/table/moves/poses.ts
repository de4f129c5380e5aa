import { refuse } from '../../../kernel/refusal.ts';
import { gap } from '../../geometry/footprint.ts';
import { distance } from '../../geometry/point.ts';
import { type Battle, kitOf } from '../../state/battle.ts';
import type { Model, Pose, Unit } from '../../state/unit.ts';
import { isOneChain, longestChain } from './coherency.ts';
import type { Course } from './course.ts';
import { closeRanks } from './mending.ts';
import { footprintAt, overlap } from './nearness.ts';
import { isOnTable, type Obstacle, obstacleAt } from './obstacles.ts';
import { type Stand, standOf } from './stand.ts';

/** As a refusal calls it: numbered, where the unit has several of the name. */
export function nameOf(battle: Battle, unit: Unit, model: Model): string {
  const { name } = kitOf(battle, model);
  const alike = unit.models.filter((each) => kitOf(battle, each).name === name);
  return alike.length > 1 ? `${name} ${alike.indexOf(model) + 1}` : name;
}

/** Every model of the unit, where its pose puts it. One with none stays put, unless all need one. */
export function standsFor(
  battle: Battle,
  unit: Unit,
  poses: readonly Pose[],
  needed: boolean,
): Stand[] {
  const given = new Map(poses.map((pose) => [pose.model, pose]));
  if (given.size < poses.length) refuse('model-twice', 'A model can stand in only one place.');
  if (poses.some((pose) => !unit.models.some(({ id }) => id === pose.model))) {
    refuse('not-in-unit', `That model is not in ${unit.name}.`);
  }
  return unit.models.map((model) => {
    const pose = given.get(model.id);
    if (pose) return standOf(model, footprintAt(model, pose, pose.facing));
    if (needed) refuse('model-left-out', `${nameOf(battle, unit, model)} needs a place too.`);
    return standOf(model);
  });
}

/** CORE-10. */
export function requireRoom(
  battle: Battle,
  unit: Unit,
  obstacles: Obstacle[],
  stand: Stand,
  all: Stand[],
): void {
  const refuseAs = (code: string, fault: string): never =>
    refuse(code, `${nameOf(battle, unit, stand.model)} would ${fault}.`, 'CORE-10');
  if (!isOnTable(battle.table, stand)) refuseAs('off-table', 'be off the table');
  const fellow = all.find((other) => other !== stand && overlap(stand, other));
  if (fellow) refuseAs('overlaps', `overlap ${nameOf(battle, unit, fellow.model)}`);
  const obstacle = obstacleAt(obstacles, stand);
  if (!obstacle) return;
  const { of, keep } = obstacle;
  if ('going' in of) refuseAs('impassable', `be in terrain that is impassable to it (${of.name})`);
  else if (gap(stand, of.model) < 0) refuseAs('overlaps', `overlap ${of.unit.name}`);
  else if (of.unit.side === unit.side)
    refuseAs(
      'near-enemy',
      `be within ${keep}" of an ally that it does not trust (${of.unit.name})`,
    );
  else refuseAs('near-enemy', `be within ${keep}" of an enemy (${of.unit.name})`);
}

/** CORE-9. */
export function requireChain(battle: Battle, unit: Unit, stands: Stand[], coherency: number): void {
  const chain = longestChain(stands, coherency);
  const stray = stands.find((stand) => !chain.includes(stand));
  if (!stray) return;
  const name = nameOf(battle, unit, stray.model);
  refuse(
    'breaks-coherency',
    `${name} would break coherency: no gap in the unit may be over ${coherency}".`,
    'CORE-9',
  );
}

/** `needed` is the length of the shortest path, if there is one. */
export function refuseDistance(name: string, needed: number | undefined, reach: number): never {
  if (needed === undefined) refuse('no-way', `${name} has no way through to there.`, 'CORE-10');
  const excess = Math.max(0.1, needed - reach).toFixed(1);
  refuse('too-far', `${name} would move too far by ${excess}".`, 'CORE-14');
}

/** A move to exactly those poses, or a refusal. */
export function takePoses(
  battle: Battle,
  course: Course,
  unit: Unit,
  poses: readonly Pose[],
): Stand[] {
  const { reach, coherency } = course.pace;
  const stands = standsFor(battle, unit, poses, false);
  for (const stand of stands) {
    const { model } = stand;
    const moves = distance(model, stand) > 0;
    if (moves || (model.hull && model.facing !== stand.facing)) {
      requireRoom(battle, unit, course.obstacles, stand, stands);
    }
    if (!moves) continue;
    stand.path =
      course.pathOf(model, stand) ??
      refuseDistance(
        nameOf(battle, unit, model),
        course.pathOf(model, stand, Infinity)?.length,
        reach,
      );
  }
  if (!isOneChain(stands, coherency) && mustEndWhole(course, unit)) {
    requireChain(battle, unit, stands, coherency);
  }
  return stands;
}

/** TABLE-12: a unit that is already broken is excused if it is fighting or fleeing, or cannot mend. */
function mustEndWhole(course: Course, { models, foes, fallingBack }: Unit): boolean {
  const { coherency } = course.pace;
  if (isOneChain(models, coherency)) return true;
  return (
    foes.length === 0 && !fallingBack && isOneChain(closeRanks(course, models).stands, coherency)
  );
}
