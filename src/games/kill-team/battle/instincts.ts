import {
  hiveMinds,
  isPreyToInstinct,
  SYNAPSE_RANGE,
  synapse,
  testInstincts,
} from '../../../battle/army-rules/synapse.ts';
import { askWhich } from '../../../battle/asking.ts';
import type { Rule } from '../../../battle/field.ts';
import { task } from '../../../battle/procedure.ts';
import { unitOf } from '../../../battle/state/battle.ts';
import type { UnitId } from '../../../battle/state/unit.ts';
import { unitHas, unitsOf } from '../../../battle/units.ts';

const strayTests = task<UnitId>('stray-tests', (referee, id) =>
  testInstincts(referee, unitOf(referee.battle, id)),
);

const findStrays = task<{ left: UnitId[]; more?: true }>(
  'find-strays',
  (referee, { left, more }) => {
    const { battle } = referee;
    const each = left.map((id) => ({ label: unitOf(battle, id).name, strays: [id] }));
    const answers = [
      { label: more ? 'Nobody else' : 'Nobody', strays: [] },
      ...(left.length > 1 ? [{ label: more ? 'All the rest' : 'All of them', strays: left }] : []),
      ...each,
    ];
    const title = `Who ${more ? 'else ' : ''}is over ${SYNAPSE_RANGE}" from every synapse creature?`;
    const question = { side: battle.active, title, rule: 'KT-15' } as const;
    const strays: UnitId[] =
      askWhich(battle, question, answers, ({ label }) => ({ label }))?.strays ?? [];
    if (strays.length === 0) return;
    const rest = left.filter((id) => !strays.includes(id));
    referee.queue(...strays.map((id) => strayTests(id)), findStrays({ left: rest, more: true }));
  },
);

/** KT-15. At a real table the player names those that have strayed, and is not asked about each. */
export const synapseOfSingles: Rule = {
  ...synapse,
  name: 'Synapse range',
  procedures: [...(synapse.procedures ?? []), findStrays, strayTests],
  phaseStarts(field) {
    const { battle } = field;
    const brood = unitsOf(battle, battle.active).filter(
      (unit) => isPreyToInstinct(battle, unit) && !unitHas(battle, unit, 'synapse'),
    );
    const isInDoubt = battle.table.real && brood.some((unit) => hiveMinds(battle, unit).length > 0);
    return isInDoubt && battle.phase === 'movement'
      ? [findStrays({ left: brood.map(({ id }) => id) })]
      : synapse.phaseStarts?.(field);
  },
};
