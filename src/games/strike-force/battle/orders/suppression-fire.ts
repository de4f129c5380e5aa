import { STOOD } from '../../../../battle/companion/movement.ts';
import type { Field } from '../../../../battle/field.ts';
import { against } from '../../../../battle/forbidding.ts';
import { mark } from '../../../../battle/marks.ts';
import { hasGoneToGround, pinningTest } from '../../../../battle/morale/pinning.ts';
import { compulsion } from '../../../../battle/movement/move.ts';
import { unitName } from '../../../../battle/narrate.ts';
import { procedure, task } from '../../../../battle/procedure.ts';
import { canFire } from '../../../../battle/shooting/gunners.ts';
import { type Battle, bodyOf, unitOf } from '../../../../battle/state/battle.ts';
import { isMarked, markOf, type Unit, type UnitId } from '../../../../battle/state/unit.ts';
import type { Fact } from '../../../../battle/terms.ts';
import { enemiesOf, isBlank, isVehicle } from '../../../../battle/units.ts';
import { survivingUnits } from '../../../../battle/wounds/casualties.ts';
import type { Lot } from '../../../../battle/wounds/hits.ts';
import { counted } from '../../../../forces/checks/wording.ts';
import { sharedFigure } from '../figures.ts';
import { type SpecialOrder, unitHasMoved } from './order.ts';

const SUPPRESSING = 'suppression-fire';
const SUPPRESSED = 'suppressed';

/** Its locals are the target and its characters, who may outlive it. */
const suppress = procedure<UnitId[]>('suppress', {
  pin(referee, party) {
    for (const { id } of survivingUnits(referee.battle, party))
      referee.queue(pinningTest({ unit: id }));
    return { go: 'slow' };
  },
  slow(referee, party) {
    for (const unit of survivingUnits(referee.battle, party)) {
      if (hasGoneToGround(unit) || isVehicle(referee.battle, unit)) continue;
      mark(referee, unit, SUPPRESSED, 'next-turn-end');
      referee.announce({ type: 'remarked', unit: unit.id, text: 'was suppressed', rule: 'SF-20' });
    }
    return 'done';
  },
});

/** At a real table, where the players rolled the shots themselves. */
const hitByHand = task<{ unit: UnitId; target: UnitId }>(
  'suppression-hit',
  (referee, { unit, target }) => {
    referee.announce({ type: 'fired', unit, target });
    mark(referee, unitOf(referee.battle, unit), 'shot', 'turn-end', { value: target });
    referee.queue(suppress([target]));
  },
);

function hitsToTell(battle: Battle, unit: Unit): Fact[] {
  if (!isMarked(unit, SUPPRESSING) || isMarked(unit, 'shot')) return [];
  return enemiesOf(battle, unit.side).map(({ id: target, name, side }) => ({
    id: `suppressed:${unit.id}:${target}`,
    group: `Suppression Fire from ${unitName(battle, unit.id)} hit`,
    label: name,
    side: side ?? undefined,
    unit: unit.id,
    begin: () => hitByHand({ unit: unit.id, target }),
  }));
}

/** The order's test stands in for the weapon's, so that there is only one (CORE-37). */
function withoutPinning(lot: Lot): Lot {
  const edges = lot.attack.edges.filter((edge) => edge !== 'pinning');
  return { ...lot, attack: { ...lot.attack, edges } };
}

function mostWounds(field: Field): string {
  return counted(sharedFigure(field, 'suppression-wounds'), 'wound');
}

export const suppressionFire: SpecialOrder = {
  id: SUPPRESSING,
  name: 'Suppression Fire',
  rule: 'SF-20',
  use: 'pin',
  before: 'shooting',
  about: (field) =>
    `It stays still, and causes ${mostWounds(field)} at most. A target that is hit takes a pinning test, and is slowed if it passes.`,
  reminder: (field) =>
    `is giving Suppression Fire: it may not move, and causes ${mostWounds(field)} at most. A target that is hit takes a pinning test`,
  whyNot(field, unit) {
    if (unitHasMoved(field, unit)) return 'it has moved';
    if (field.battle.phase === 'movement' && compulsion(field, unit, 'move')) return 'it must move';
    return isBlank(field.battle, unit) || canFire(field, unit)
      ? undefined
      : 'it has nothing to fire';
  },
  unknown({ battle }, unit) {
    if (isBlank(battle, unit)) return 'have ranged weapons and not have moved';
    return isMarked(unit, STOOD) ? undefined : 'not have moved this turn';
  },
  obey(referee, unit) {
    mark(referee, unit, SUPPRESSING, 'turn-end');
    if (referee.battle.table.real) mark(referee, unit, STOOD, 'own-turn', { value: 0 });
  },
  effects: {
    procedures: [suppress, hitByHand],
    shotsLand(field, firer, hits) {
      if (!isMarked(firer, SUPPRESSING)) return undefined;
      const bodyAt = (id: UnitId): Unit => bodyOf(field.battle, unitOf(field.battle, id));
      const struck = bodyAt(hits.target);
      // Ruling: a blast or template spares everyone else.
      if (struck !== bodyAt(markOf(firer, 'shot')?.value ?? hits.target))
        return { hits: { ...hits, lots: [] }, after: [] };
      const most = sharedFigure(field, 'suppression-wounds');
      return {
        hits: { ...hits, most, lots: hits.lots.map(withoutPinning) },
        after: [suppress([...new Set(struck.models.map(({ home }) => home))])],
      };
    },
    pace({ battle }, unit, way, { dice }) {
      const moves = battle.phase === 'movement' && (way === 'move' || way === 'walk');
      return moves && isMarked(unit, SUPPRESSED)
        ? { slowed: true, dice: Math.max(1, dice - 1) }
        : undefined;
    },
    forbids: against(['move', 'embark', 'disembark'], ({ battle }: Field, unit: Unit) =>
      battle.phase === 'movement' && isMarked(unit, SUPPRESSING)
        ? 'it is giving Suppression Fire'
        : undefined,
    ),
    facts: ({ battle }) => battle.units.flatMap((unit) => hitsToTell(battle, unit)),
    bulletins: ({ battle }) =>
      battle.units
        .filter((unit) => unit.where !== 'destroyed' && isMarked(unit, SUPPRESSED))
        .filter(({ side }) => side !== battle.active || battle.phase === 'movement')
        .map(({ id, side }) => ({
          text: `${unitName(battle, id)} is suppressed: its next move is as through difficult terrain, on one D6`,
          rule: 'SF-20',
          side: side ?? undefined,
          reminder: side === battle.active,
        })),
  },
};
