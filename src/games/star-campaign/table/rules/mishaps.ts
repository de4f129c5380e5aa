import type { ExtraRule } from '../../../../battle/briefing.ts';
import type { Field, Rule } from '../../../../battle/field.ts';
import { mark } from '../../../../battle/marks.ts';
import { task } from '../../../../battle/procedure.ts';
import { kitOf, unitOf } from '../../../../battle/state/battle.ts';
import type { Kit } from '../../../../battle/state/kit.ts';
import { isMarked, type UnitId } from '../../../../battle/state/unit.ts';
import { isVehicle } from '../../../../battle/units.ts';
import { inflict } from '../../../../battle/wounds/casualties.ts';
import type { Frame } from '../../../../kernel/frame.ts';
import {
  companyOf,
  type Holder,
  holderIn,
  isHolder,
  modelsOfHolder,
  refit,
  unitsOfHolder,
} from './bearers.ts';

/** What a unit brings to the table from earlier in the campaign. */

/** Ruling: they go on the toughest models first, and kill nobody. */
const reopenWounds = task<Holder & { wounds: number }>('old-wounds', (referee, locals) => {
  const { battle } = referee;
  let left = locals.wounds;
  for (const model of modelsOfHolder(battle, locals).sort((a, b) => b.wounds - a.wounds)) {
    const wounds = Math.min(left, model.wounds - 1);
    if (wounds > 0) inflict(referee, companyOf(battle, model), model, wounds);
    left -= wounds;
  }
});

/** STAR-15. Its missing models were never mustered. */
export function oldWounds(extra: ExtraRule): Rule {
  const locals = { ...holderIn(extra), wounds: Number(extra.parameters?.wounds ?? 0) };
  return { id: 'STAR-15', name: 'Old wounds', beforeDeployment: () => [reopenWounds(locals)] };
}

interface Curse extends Holder {
  /** Its name, and its id if it is a special rule. */
  loses: string;
  special?: string;
}

function cursed(kit: Kit, { loses, special }: Curse): Kit {
  const lost = kit.weapons.find(({ name }) => name === loses)?.mount;
  return {
    ...kit,
    weapons: kit.weapons.filter(({ mount }) => mount !== lost),
    rules: kit.rules.filter((rule) => rule !== special),
    unautomated: kit.unautomated.filter(({ name }) => name !== loses),
  };
}

/** Ruling: in a squadron it falls on the first vehicle that has such a thing. */
const layCurse = task<Curse>('machine-curse', (referee, curse) => {
  const { battle } = referee;
  const size = (kit: Kit): number => kit.weapons.length + kit.rules.length + kit.unautomated.length;
  const victim = modelsOfHolder(battle, curse).find((model) => {
    const kit = kitOf(battle, model);
    return size(cursed(kit, curse)) < size(kit);
  });
  if (!victim) return;
  refit(referee, [victim], (kit) => cursed(kit, curse));
  const text = `is without its ${curse.loses}`;
  referee.announce({ type: 'remarked', unit: victim.home, text, rule: 'STAR-66' });
});

/** STAR-66. */
export function machineCurse(extra: ExtraRule): Rule {
  const { loses, special = '' } = extra.parameters ?? {};
  const curse = { ...holderIn(extra), loses: `${loses}`, special: `${special}` };
  return { id: 'STAR-66', name: 'Machine curse', beforeDeployment: () => [layCurse(curse)] };
}

const RAN_DRY = '_ran-dry';

const runDry = task<UnitId>('run-dry', (referee, id) => {
  const unit = unitOf(referee.battle, id);
  mark(referee, unit, RAN_DRY, 'battle-end', { value: 1 });
  mark(referee, unit, 'immobilised', 'battle-end', { model: unit.models[0]?.id });
  referee.announce({ type: 'remarked', unit: id, text: 'is out of fuel', rule: 'STAR-68' });
});

const refuel = task<UnitId>('refuel', (referee, unit) => {
  mark(referee, unitOf(referee.battle, unit), RAN_DRY, 'battle-end', { value: 0 });
  referee.announce({ type: 'unmarked', unit, id: 'immobilised' });
  referee.announce({ type: 'remarked', unit, text: 'was repaired', rule: 'STAR-68' });
});

/** STAR-68. Ruling: one that starts off the table stops where its first move brings it on. */
export function outOfFuel(extra: ExtraRule): Rule {
  const holder = holderIn(extra);
  function stall({ battle }: Field): Frame[] | undefined {
    const vehicle = unitsOfHolder(battle, holder).find((unit) => isVehicle(battle, unit));
    return vehicle?.where === 'table' && !isMarked(vehicle, RAN_DRY)
      ? [runDry(vehicle.id)]
      : undefined;
  }
  return {
    id: 'STAR-68',
    name: 'Out of fuel',
    afterDeployment: stall,
    phaseEnds: stall,
    offers({ battle }, unit) {
      const isDry = unit.marks.some(({ id, value }) => id === RAN_DRY && value === 1);
      if (!isDry || !isHolder(battle, unit, holder)) return undefined;
      return [
        {
          id: 'refuel',
          label: 'It has been repaired',
          about:
            'Only once a rule of your army has repaired it. Your opponent sees this in the log.',
          rule: 'STAR-68',
          anyTime: true,
          optional: true,
          use: 'judge',
          begin: () => refuel(unit.id),
        },
      ];
    },
  };
}

export const MISHAP_PROCEDURES = [reopenWounds, layCurse, runDry, refuel];
