import { z } from 'zod';
import { refuse } from '../../kernel/refusal.ts';
import type { Field, Referee, Rule } from '../field.ts';
import { mark } from '../marks.ts';
import { moverOf } from '../movement/pace.ts';
import { idSchema, posesSchema } from '../state/acts.ts';
import { bodyOf, kitOf } from '../state/battle.ts';
import type { Change } from '../state/choice.ts';
import { type Model, markOf, type Pose, type Unit } from '../state/unit.ts';
import { MAX_TABLE } from '../terrain/piece.ts';
import { charactersWith } from '../units.ts';
import { countTheDead, destroy, inflict } from '../wounds/casualties.ts';
import { unitNamed } from './phase-question.ts';

/** CLUB-11: what can be changed by hand. */

export const changeSchema: z.ZodType<Change> = z.discriminatedUnion('what', [
  z.object({ what: z.literal('move'), unit: idSchema, poses: posesSchema }),
  z.object({
    what: z.literal('wound'),
    unit: idSchema,
    model: idSchema,
    wounds: z.int().min(-10).max(10),
  }),
  z.object({ what: z.literal('remove'), unit: idSchema, model: idSchema.optional() }),
  z.object({
    what: z.literal('modify'),
    unit: idSchema,
    roll: z.enum(['hit', 'wound', 'save', 'leadership']),
    by: z.int().min(-6).max(6),
  }),
]);

function modelNamed({ models, name }: Unit, id: number): Model {
  return (
    models.find((model) => model.id === id) ??
    refuse('not-found', `${name} has no such model standing.`)
  );
}

type Making = (referee: Referee) => void;

const ANYWHERE = { reach: 2 * MAX_TABLE, coherency: 2 * MAX_TABLE, flies: true, keepOff: 0 };

function moving({ battle, ground }: Field, unit: Unit, poses: Pose[]): Making {
  if (battle.table.real) refuse('real-table', 'At a real table, just move the models.');
  if (unit.where !== 'table') refuse('not-on-table', `${unit.name} is not standing on the table.`);
  const { steps } = ground.march(battle, unit, { poses }, ANYWHERE);
  return (referee) => {
    referee.announce({ type: 'moved', unit: unit.id, gait: 'is moved', steps, distance: 0 });
    const touching = ground.touching(battle, unit);
    for (const foe of unit.foes.filter((id) => !touching.includes(id))) {
      referee.announce({ type: 'disengaged', unit: unit.id, foe });
    }
  };
}

function modifying(unit: Unit, id: string, by: number): Making {
  if (by === 0) refuse('no-change', 'A modifier of 0 changes nothing.');
  const value = (markOf(unit, id)?.value ?? 0) + by;
  return (referee) =>
    value === 0
      ? referee.announce({ type: 'unmarked', unit: unit.id, id })
      : mark(referee, unit, id, 'turn-end', { value });
}

function wounding({ battle }: Field, body: Unit, model: Model, asked: number): Making {
  const { name, profile } = kitOf(battle, model);
  const wounds = Math.max(model.wounds - profile.w, asked);
  if (wounds === 0) refuse('no-change', `That would leave ${name} with the Wounds it has.`);
  return (referee) => {
    inflict(referee, body, model, wounds);
    countTheDead(referee, body);
  };
}

function removing({ battle }: Field, unit: Unit): Making {
  return (referee) => {
    for (const { id } of charactersWith(battle, unit)) referee.announce({ type: 'left', unit: id });
    destroy(referee, unit);
  };
}

/** Refuses a change that cannot be made. Otherwise, it gives the way to make it. */
export function prepare(field: Field, change: Change): Making {
  const { battle } = field;
  const unit = unitNamed(battle, change.unit);
  if (unit.where === 'destroyed') refuse('destroyed', `${unit.name} has been destroyed.`);
  const body = bodyOf(battle, unit);
  if (change.what === 'modify') return modifying(body, `modified:${change.roll}`, change.by);
  if (change.what === 'move') return moving(field, body, change.poses);
  if (change.model === undefined) return removing(field, unit);
  const model = modelNamed(moverOf(battle, unit), change.model);
  return wounding(field, body, model, change.what === 'wound' ? change.wounds : model.wounds);
}

function modifier(unit: Unit, roll: string): number | undefined {
  return unit.marks.length === 0 ? undefined : markOf(unit, roll)?.value;
}

export const changesByHand: Rule = {
  id: 'CLUB-11',
  name: 'Agreed by hand',
  attack(_field, { unit }) {
    const [hit, wound] = [modifier(unit, 'modified:hit'), modifier(unit, 'modified:wound')];
    return hit || wound ? { by: { hit, wound, penetration: wound } } : undefined;
  },
  defence(_field, unit) {
    const by = modifier(unit, 'modified:save');
    return by ? { by } : undefined;
  },
  nerve(_field, unit) {
    const by = modifier(unit, 'modified:leadership');
    return by ? { by } : undefined;
  },
};
