import { answeringFor, askWhich } from '../asking.ts';
import type { Attack } from '../attacks/attack.ts';
import { type Damage, destroys, type Impact, rollDamage } from '../attacks/penetration.ts';
import type { Field, Referee } from '../field.ts';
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

interface Harm {
  unit: UnitId;
  model: ModelId;
  by?: UnitId;
  damage: Damage;
}

const WORDS: Record<Damage, string> = {
  shaken: 'shaken',
  stunned: 'stunned',
  'weapon-destroyed': 'a weapon destroyed',
  immobilised: 'immobilised',
  wrecked: 'wrecked',
  explodes: 'it explodes',
};

/** One of each mount, the strongest first. Ruling: a psychic power is no weapon to lose. */
function mountsOf({ battle }: Field, unit: Unit, model: Model): Arm[] {
  return armsOf(battle, unit, model)
    .filter(({ traits }) => !traits.includes('psychic'))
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

export const takeDamage = task<Harm>('damage', (referee, harm) => {
  const { battle } = referee;
  const unit = unitOf(battle, harm.unit);
  const model = unit.models.find(({ id }) => id === harm.model);
  if (!model) return;
  const damage = damageTo(referee, unit, model, harm.damage);
  const on = { model: model.id };
  const remark = (text: string): void =>
    referee.announce({ type: 'remarked', unit: unit.id, text, rule: 'CORE-64' });
  const spared = referee.rules.on.ignores.find((rule) => rule.ignores(referee, unit, harm.damage));
  if (spared) {
    const text = `ignored being ${WORDS[harm.damage]}`;
    referee.announce({ type: 'remarked', unit: unit.id, text, rule: spared.id });
    return;
  }
  if (damage === 'weapon-destroyed') {
    const attacker = answeringFor(battle, unitOf(battle, harm.by ?? unit.id));
    const title = `Which weapon does ${unit.name} lose?`;
    const question = { ...attacker, title, rule: 'CORE-64', routine: 'weapon-lost' } as const;
    const lost = askWhich(battle, question, mountsOf(referee, unit, model), ({ name }) => ({
      label: name,
    }));
    mark(referee, unit, `weapon-lost:${lost?.mount}`, 'battle-end', on);
    remark(`lost a weapon: ${lost?.name}`);
    return;
  }
  if (damage !== harm.damage) remark(`counted that as ${WORDS[damage]}`);
  if (destroys(damage)) referee.queue((damage === 'wrecked' ? wreck : explosion)(harm));
  else mark(referee, unit, damage, damage === 'immobilised' ? 'battle-end' : 'next-turn-end', on);
});

/** A glancing or penetrating hit that was not saved. Perils of the Warp is no `attack`. */
export interface Breach {
  model: ModelId;
  impact: Impact;
  attack?: Attack;
}

interface Breaches {
  unit: UnitId;
  by?: UnitId;
  breaches: Breach[];
}

/** A result that destroys the vehicle is given as that. */
function rollFor(referee: Referee, { unit: id, by }: Breaches, breach: Breach): Harm[] {
  const unit = unitOf(referee.battle, id);
  const model = unit.models.find((each) => each.id === breach.model);
  if (!model) return [];
  const tray = new Tray(referee.dice);
  const openTopped = modelHas(referee.battle, unit, model, 'open-topped');
  const rolled = rollDamage(tray, breach.attack, breach.impact, openTopped);
  const counted = damageTo(referee, unit, model, rolled);
  const damage = destroys(counted) ? counted : rolled;
  const result = damage === rolled ? WORDS[rolled] : `${WORDS[rolled]}, so ${WORDS[damage]}`;
  const what = `damage for a ${breach.impact} hit on ${unit.name}`;
  show(referee, tray, { unit: by, what, result, rule: 'CORE-64' });
  return [{ unit: id, model: model.id, by, damage }];
}

/**
 * CORE-64. Ruling: hits that land together are all rolled, and a vehicle that they destroy takes
 * only the worst. Blows on a walker are counted for the combat's result (CORE-67).
 */
export const damageRolls = task<Breaches>('damage-rolls', (referee, struck) => {
  const unit = unitOf(referee.battle, struck.unit);
  const blows = struck.breaches.filter(({ attack }) => attack?.melee).length;
  const value = (markOf(unit, 'battered')?.value ?? 0) + blows;
  if (blows > 0) mark(referee, unit, 'battered', 'phase-end', { value });
  const harms = struck.breaches.flatMap((breach) => rollFor(referee, struck, breach));
  const explosions = harms.filter(({ damage }) => damage === 'explodes');
  const fatal = [...explosions, ...harms.filter(({ damage }) => damage === 'wrecked')];
  const lesser = harms.filter(({ model }) => !fatal.some((each) => each.model === model));
  // The lesser first, while a squadron is still whole.
  referee.queue(...[...lesser, ...fatal].map(takeDamage));
});
