import { answeringFor, ask } from '../../../../battle/asking.ts';
import type { Field, Rule } from '../../../../battle/field.ts';
import { isWithin } from '../../../../battle/geometry/point.ts';
import { mark } from '../../../../battle/marks.ts';
import { posesAfter } from '../../../../battle/movement/leg.ts';
import { task } from '../../../../battle/procedure.ts';
import { unitOf } from '../../../../battle/state/battle.ts';
import { isMarked, standingAt, type Unit, type UnitId } from '../../../../battle/state/unit.ts';
import { sharedFigure } from '../figures.ts';
import { HOLDING, hasShot, openFire, SNAP_SHOT, STANDING_ORDER, watchersOf } from './watchers.ts';

/** Ruling: a move can be stopped at every inch. The stops say nothing of where it will end. */
const LEG = 1;

function lettingPass(mover: Unit): string {
  return `_letting-pass:${mover.id}`;
}

function watchersFor({ battle }: Field, mover: Unit): Unit[] {
  return watchersOf(battle).filter(
    (watcher) => !isMarked(watcher, HOLDING) && !isMarked(watcher, lettingPass(mover)),
  );
}

function askToFire(field: Field, watcher: Unit, mover: Unit): string {
  const { battle } = field;
  const penalty = sharedFigure(field, 'overwatch-penalty');
  return ask(battle, {
    ...answeringFor(battle, watcher),
    type: 'pick',
    title: `Overwatch: does ${watcher.name} fire? ${mover.name} is on the move`,
    rule: 'SF-23',
    options: [
      { value: 'fire', label: `Fire at ${mover.name} now, at -${penalty} to hit`, unit: mover.id },
      { value: 'hold', label: 'Hold fire for another inch' },
      { value: 'hold-move', label: 'Let it finish its move' },
    ],
    usual: 'fire',
  });
}

/** Another watcher may have fired first, so the shot is judged again. */
const catchMover = task<{ unit: UnitId; mover: UnitId }>('overwatch-part-way', (referee, of) => {
  const [watcher, mover] = [unitOf(referee.battle, of.unit), unitOf(referee.battle, of.mover)];
  if (!hasShot(referee, watcher, mover)) return;
  const answer = isMarked(watcher, STANDING_ORDER) ? 'fire' : askToFire(referee, watcher, mover);
  if (answer === 'fire') openFire(referee, watcher, mover, true);
  else if (answer === 'hold-move') mark(referee, watcher, lettingPass(mover), 'phase-end');
});

export const partWayFire: Rule = {
  id: 'SF-23',
  name: 'Overwatch at a unit on the move',
  procedures: [catchMover],
  halts(field, mover, move) {
    if (field.battle.table.real || mover.where !== 'table') return undefined;
    const watchers = watchersFor(field, mover);
    if (watchers.length === 0) return undefined;
    for (let after = LEG; !isWithin(move.distance, after); after += LEG) {
      const there = standingAt(mover, posesAfter(mover, move, after));
      const frames = watchers
        .filter((watcher) => hasShot(field, watcher, there))
        .map(({ id }) => catchMover({ unit: id, mover: mover.id }));
      if (frames.length > 0) return { after, frames };
    }
    return undefined;
  },
  attack: (field, { unit, melee }) =>
    !melee && isMarked(unit, SNAP_SHOT)
      ? { by: { hit: -sharedFigure(field, 'overwatch-penalty') }, edges: ['sixes-hit'] }
      : undefined,
};
