import type { Rule } from '../field.ts';
import { mark } from '../marks.ts';
import { testNerve } from '../morale/nerve.ts';
import { task } from '../procedure.ts';
import { unitOf } from '../state/battle.ts';
import { isMarked, type UnitId } from '../state/unit.ts';
import { anyHas, modelHas } from '../units.ts';

const counterAttackTest = task<UnitId>('counter-attack', (referee, id) => {
  const unit = unitOf(referee.battle, id);
  if (unit.where !== 'table') return;
  const { passed } = testNerve(referee, unit, 'leadership', {
    what: 'to counter-attack',
    rule: 'CORE-80',
  });
  if (passed) mark(referee, unit, 'counter-attacking', 'phase-end');
});

export const counterAttack: Rule = {
  id: 'CORE-80',
  name: 'Counter-attack',
  needs: ['counter-attack'],
  procedures: [counterAttackTest],
  assaulted: ({ battle }, unit) =>
    anyHas(battle, unit, 'counter-attack') ? [counterAttackTest(unit.id)] : undefined,
  attack: ({ battle }, { unit, model, melee }) =>
    melee && isMarked(unit, 'counter-attacking') && modelHas(battle, unit, model, 'counter-attack')
      ? { attacks: 1 }
      : undefined,
};

export const furiousCharge: Rule = {
  id: 'CORE-80',
  name: 'Furious Charge',
  needs: ['furious-charge'],
  attack: ({ battle }, { unit, model, melee }) =>
    melee && isMarked(unit, 'charged') && modelHas(battle, unit, model, 'furious-charge')
      ? { strength: 1, initiative: 1 }
      : undefined,
};
