import { mapped } from '../../kernel/arrays.ts';
import type { Field, Rule } from '../field.ts';
import { against, EVERYTHING, objectionTo } from '../forbidding.ts';
import { middle } from '../geometry/point.ts';
import { task } from '../procedure.ts';
import { bodyOf, kitOf, unitOf } from '../state/battle.ts';
import { isLocked, isMarked, type Unit, type UnitId } from '../state/unit.ts';
import { compulsion, move } from './move.ts';
import { coherencyOf } from './pace.ts';
import { adjust, takeBack } from './second-thoughts.ts';

/** CORE-15. */
function jetsInAssaultPhase({ battle }: Field, unit: Unit): boolean {
  const isEldar = (): boolean =>
    /eldar|aeldari|drukhari/i.test(battle.sides[unit.side ?? -1]?.army ?? '');
  return unit.models.every((model) => {
    const { type } = kitOf(battle, model);
    return type === 'jet-pack' || (type === 'jetbike' && isEldar());
  });
}

export const oneMove: Rule = {
  id: 'CORE-8',
  name: 'Moving',
  procedures: [move, adjust, takeBack],
  forbids: {
    ...against(EVERYTHING, ({ battle }: Field, unit: Unit) =>
      isLocked(bodyOf(battle, unit)) ? 'it is locked in combat' : undefined,
    ),
    move(field, unit) {
      if (isLocked(unit)) return 'it is locked in combat';
      if (field.battle.phase !== 'assault') {
        return unit.models.some((model) => isMarked(unit, 'moved', model))
          ? 'it has already moved'
          : undefined;
      }
      if (!jetsInAssaultPhase(field, unit))
        return 'only jet packs and Eldar jetbikes move in the Assault phase';
      return isMarked(unit, 'jetted') || isMarked(unit, 'charged')
        ? 'it has already moved'
        : undefined;
    },
  },
};

/** A unit that must move, or must mend its chain, is moved if its player has not seen to it. */
const moveAsItMust = task<UnitId>('compulsory-move', (referee, id) => {
  const { battle, ground } = referee;
  const unit = unitOf(battle, id);
  if (unit.where !== 'table' || objectionTo(referee, unit, 'move')) return;
  const broken = !battle.table.real && !ground.isCoherent(battle, unit, coherencyOf(referee, unit));
  if (!broken && !compulsion(referee, unit, 'move')) return;
  if (broken)
    referee.announce({ type: 'remarked', unit: id, text: 'had to close ranks', rule: 'CORE-9' });
  referee.queue(move({ unit: id, aim: { to: middle(unit.models) }, way: 'move' }));
});

export const compulsoryMoves: Rule = {
  id: 'CORE-9',
  name: 'Coherency',
  procedures: [moveAsItMust],
  phaseCloses(field) {
    const { battle } = field;
    if (battle.phase !== 'movement') return undefined;
    return mapped(
      battle.units.filter(
        (unit) =>
          unit.side === battle.active &&
          unit.where === 'table' &&
          !isMarked(unit, 'moved') &&
          !objectionTo(field, unit, 'move'),
      ),
      ({ id }) => moveAsItMust(id),
    );
  },
};
