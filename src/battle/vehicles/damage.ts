import { answeringFor, askWhich } from '../asking.ts';
import type { Attack } from '../attacks/attack.ts';
import { type Damage, destroys, type Impact, rollDamage } from '../attacks/penetration.ts';
import type { Field } from '../field.ts';
import { mark } from '../marks.ts';
import { task } from '../procedure.ts';
import { show, Tray } from '../rolls.ts';
import { kitOf, unitOf } from '../state/battle.ts';
import type { Arm } from '../state/kit.ts';
import {
  isMarked,
  type Model,
  type ModelId,
  markOf,
  type Unit,
  type UnitId,
} from '../state/unit.ts';
import { modelHas } from '../units.ts';
import { armsOf, isSkimmingFlatOut } from './condition.ts';
import { explosion, wreck } from './destruction.ts';

interface Stricken {
  unit: UnitId;
  model: ModelId;
  by?: UnitId;
}

const WORDS: Record<Damage, string> = {
  shaken: 'shaken',
  stunned: 'stunned',
  'weapon-destroyed': 'a weapon destroyed',
  immobilised: 'immobilised',
  wrecked: 'wrecked',
  explodes: 'it explodes',
};

/** One of each mount, the strongest first. */
function mountsOf({ battle }: Field, unit: Unit, model: Model): Arm[] {
  return armsOf(battle, unit, model)
    .toSorted((one, other) => (other.strength ?? 10) - (one.strength ?? 10))
    .filter((arm, at, all) => all.findIndex(({ mount }) => mount === arm.mount) === at);
}

/** CORE-62, CORE-64, CORE-68 and CORE-74: what a result comes to on this vehicle. */
export function damageTo(field: Field, unit: Unit, model: Model, damage: Damage): Damage {
  const { battle } = field;
  const squadron = unit.models.length > 1;
  if (damage === 'stunned') return squadron ? 'shaken' : damage;
  if (damage !== 'weapon-destroyed' && damage !== 'immobilised') return damage;
  const armed = mountsOf(field, unit, model).length > 0;
  if (damage === 'weapon-destroyed' && armed) return damage;
  const building = kitOf(battle, model).type === 'building';
  if (building && battle.settings.immobilisedBuildingIsStunned) return 'stunned';
  if (building || isMarked(unit, 'immobilised', model))
    return armed ? 'weapon-destroyed' : 'wrecked';
  return squadron || isSkimmingFlatOut(battle, unit) ? 'wrecked' : 'immobilised';
}

export const takeDamage = task<Stricken & { damage: Damage }>('damage', (referee, stricken) => {
  const { battle } = referee;
  const unit = unitOf(battle, stricken.unit);
  const model = unit.models.find(({ id }) => id === stricken.model);
  if (!model) return;
  const damage = damageTo(referee, unit, model, stricken.damage);
  const on = { model: model.id };
  const remark = (text: string): void =>
    referee.announce({ type: 'remarked', unit: unit.id, text, rule: 'CORE-64' });
  if (damage === 'weapon-destroyed') {
    const attacker = answeringFor(battle, unitOf(battle, stricken.by ?? unit.id));
    const title = `Which weapon does ${unit.name} lose?`;
    const question = { ...attacker, title, rule: 'CORE-64', routine: 'weapon-lost' } as const;
    const lost = askWhich(battle, question, mountsOf(referee, unit, model), ({ name }) => ({
      label: name,
    }));
    mark(referee, unit, `weapon-lost:${lost?.mount}`, 'battle-end', on);
    remark(`lost a weapon: ${lost?.name}`);
    return;
  }
  if (damage !== stricken.damage) remark(`counted that as ${WORDS[damage]}`);
  if (destroys(damage)) referee.queue((damage === 'wrecked' ? wreck : explosion)(stricken));
  else mark(referee, unit, damage, damage === 'immobilised' ? 'battle-end' : 'next-turn-end', on);
});

/** CORE-64. A walker's rolls are counted, even once it is down, for the combat's result (CORE-67). */
export const damageRoll = task<Stricken & { impact: Impact; attack?: Attack }>(
  'damage-roll',
  (referee, { impact, attack, ...stricken }) => {
    const unit = unitOf(referee.battle, stricken.unit);
    if (attack?.melee) {
      mark(referee, unit, 'battered', 'phase-end', {
        value: (markOf(unit, 'battered')?.value ?? 0) + 1,
      });
    }
    const model = unit.models.find(({ id }) => id === stricken.model);
    if (!model) return;
    const tray = new Tray(referee.dice);
    const damage = rollDamage(
      tray,
      attack,
      impact,
      modelHas(referee.battle, unit, model, 'open-topped'),
    );
    const what = `damage for a ${impact} hit on ${unit.name}`;
    show(referee, tray, { unit: stricken.by, what, result: WORDS[damage], rule: 'CORE-64' });
    referee.queue(takeDamage({ ...stricken, damage }));
  },
);
