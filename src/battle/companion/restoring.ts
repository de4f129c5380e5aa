import { z } from 'zod';
import { refuse } from '../../kernel/refusal.ts';
import { idSchema } from '../state/acts.ts';
import { type Battle, kitOf } from '../state/battle.ts';
import { isLocked, isMarked, type Model, type Unit } from '../state/unit.ts';
import { unitNamed } from '../turn/phase-question.ts';
import { isBlank, isVehicle } from '../units.ts';
import { tableCommand } from './command.ts';
import { noteBlows } from './fought-by-hand.ts';

/** Only an undo takes back a wreck, with all that followed, or a Necron that may yet stand up. */
export function restorable(battle: Battle, unit: Unit): Model[] {
  if (unit.where !== 'table' && unit.where !== 'destroyed') return [];
  if (unit.fallen.length === 0 || isVehicle(battle, unit)) return [];
  return unit.fallen.filter(({ id }) => !isMarked(unit, `downed:${id}`));
}

/** CLUB-14: a model that was removed by a slip comes back on one Wound, and later entries stand. */
export const restored = tableCommand(
  z.object({ unit: idSchema, model: idSchema }),
  (referee, named) => {
    const { battle } = referee;
    const unit = unitNamed(battle, named.unit);
    const model =
      restorable(battle, unit).find(({ id }) => id === named.model) ??
      refuse('stale', `${unit.name} has no such model to bring back.`);
    if (isLocked(unit) && unit.losses.melee > 0) noteBlows(referee, unit, -1);
    const step = { model: model.id, x: model.x, y: model.y, facing: model.facing };
    referee.announce({ type: 'revived', from: unit.id, unit: unit.id, step, slip: true });
    const text = isBlank(battle, unit)
      ? 'is back, having been removed by mistake'
      : `has a model back that was removed by mistake: ${kitOf(battle, model).name}`;
    referee.announce({ type: 'remarked', unit: unit.id, text, rule: 'CLUB-14' });
  },
);
