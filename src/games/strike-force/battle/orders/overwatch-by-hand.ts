import { answeringFor, askWhether, askWhich } from '../../../../battle/asking.ts';
import { STOOD } from '../../../../battle/companion/movement.ts';
import type { Field } from '../../../../battle/field.ts';
import { mark } from '../../../../battle/marks.ts';
import { hasGoneToGround } from '../../../../battle/morale/pinning.ts';
import { unitName } from '../../../../battle/narrate.ts';
import { task } from '../../../../battle/procedure.ts';
import { gunnersOf } from '../../../../battle/shooting/gunners.ts';
import { unitOf } from '../../../../battle/state/battle.ts';
import { isLocked, isMarked, type Unit, type UnitId } from '../../../../battle/state/unit.ts';
import type { Fact } from '../../../../battle/terms.ts';
import { enemiesOf, isBlank } from '../../../../battle/units.ts';
import { sharedFigure } from '../figures.ts';
import { hasShot, openFire, watchersOf } from './watchers.ts';

/** It is asked only where the answer is not known, and would change the shots. */
function movedUntold(field: Field, watcher: Unit, target: Unit): boolean {
  const { battle } = field;
  if (isMarked(watcher, 'moved') || isMarked(watcher, STOOD)) return false;
  if (!gunnersOf(field, watcher, target, {}).some(({ braced }) => braced)) return false;
  const title = `Did ${watcher.name} move in its own turn?`;
  return askWhether(battle, { ...answeringFor(battle, watcher), title, rule: 'SF-22' }, false);
}

export const fireWhenTold = task<{ unit: UnitId; partWay: boolean }>(
  'overwatch-told',
  (referee, { unit, partWay }) => {
    const { battle } = referee;
    const watcher = unitOf(battle, unit);
    const targets = enemiesOf(battle, watcher.side).filter(
      (enemy) => !isBlank(battle, enemy) && hasShot(referee, watcher, enemy),
    );
    const title = `What does ${watcher.name} fire at?`;
    const question = { ...answeringFor(battle, watcher), title, rule: 'SF-22' } as const;
    const target = askWhich(battle, question, [...targets, undefined], (enemy) => ({
      label: enemy?.name ?? 'We will roll it, and enter the casualties',
      unit: enemy?.id,
    }));
    if (target && movedUntold(referee, watcher, target))
      mark(referee, watcher, 'moved', 'own-turn', { value: 0 });
    openFire(referee, watcher, target, partWay);
  },
);

/** SF-22 and SF-23 at a real table. */
export function shotsToTell(field: Field): Fact[] {
  const { battle } = field;
  const onTheMove = `Fires mid-move, at -${sharedFigure(field, 'overwatch-penalty')}`;
  return watchersOf(battle)
    .filter((watcher) => !isLocked(watcher) && !hasGoneToGround(watcher))
    .flatMap(({ id: unit, side }) =>
      [false, true].map((partWay) => ({
        id: `overwatch:${unit}${partWay ? ':part-way' : ''}`,
        group: `${unitName(battle, unit)} on overwatch`,
        label: partWay ? onTheMove : 'Fires',
        side: side ?? undefined,
        unit,
        begin: () => fireWhenTold({ unit, partWay }),
      })),
    );
}
