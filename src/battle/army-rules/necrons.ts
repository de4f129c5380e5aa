import { d6 } from '../../kernel/dice.ts';
import { must } from '../../kernel/refusal.ts';
import { strengthOf } from '../attacks/attack.ts';
import { piercesArmour } from '../attacks/to-wound.ts';
import type { Field, Referee, Rule } from '../field.ts';
import { mark } from '../marks.ts';
import { coherencyOf } from '../movement/pace.ts';
import { task } from '../procedure.ts';
import { show } from '../rolls.ts';
import { type Battle, bodyOf, kitOf, sideOf, unitOf } from '../state/battle.ts';
import {
  type Model,
  type ModelId,
  markOf,
  type SideId,
  type Unit,
  type UnitId,
} from '../state/unit.ts';
import { unitsOf } from '../units.ts';
import { destroy } from '../wounds/casualties.ts';
import { bearersFor } from './bearers.ts';

const REPAIR_RANGE = 6;
const REPAIRS_ON = 4;

interface Downed {
  unit: UnitId;
  model: ModelId;
}

function isNecron(battle: Battle, model: Model): boolean {
  return kitOf(battle, model).rules.includes('necron');
}

/** Ruling: models are of one type if they have one name, whatever they are armed with. */
function breedOf(battle: Battle, model: Model): string {
  return kitOf(battle, model).name.replace(/ with .*/, '');
}

function fallenOf(battle: Battle, { unit, model }: Downed): Model {
  const fallen = unitOf(battle, unit).fallen.find(({ id }) => id === model);
  return must(fallen, 'fallen model');
}

/** A copy of a unit, which may have been destroyed, to measure from where these models are. */
function lying(unit: Unit, name: string, models: Model[]): Unit {
  return { ...unit, name, where: 'table', host: undefined, models };
}

/** A real table is asked once in a phase, and not for every model that falls. */
function isUnderOrb(referee: Referee, unit: Unit, fallen: Model): boolean {
  const { battle, ground } = referee;
  if (kitOf(battle, fallen).rules.includes('resurrection-orb')) return true;
  const said = markOf(unit, '_orb');
  if (said) return said.value === 1;
  const orbs = bearersFor(battle, unit, 'resurrection-orb');
  const whole = lying(unit, unit.name, [fallen, ...bodyOf(battle, unit).models]);
  const near = ground.isNear(battle, whole, orbs, REPAIR_RANGE, 'a resurrection orb');
  if (battle.table.real) mark(referee, unit, '_orb', 'phase-end', { value: Number(near) });
  return near;
}

/** The mark's value is the model, since a mark on it would go wherever it was last standing. */
const goDown = task<Downed & { needsOrb: boolean }>('necron-down', (referee, downed) => {
  const unit = unitOf(referee.battle, downed.unit);
  if (downed.needsOrb && !isUnderOrb(referee, unit, fallenOf(referee.battle, downed))) return;
  mark(referee, unit, `downed:${downed.model}`, 'battle-end', { value: downed.model });
});

function downedOf({ units }: Battle, side: SideId): Downed[] {
  return units.flatMap((unit) => {
    const tokens = unit.side === side ? unit.marks : [];
    return tokens
      .filter(({ id }) => id.startsWith('downed:'))
      .map(({ value = 0 }) => ({ unit: unit.id, model: value }));
  });
}

/** The nearest unit with a standing model of its type in range. A real table tries its own first. */
function kinOf({ battle, ground }: Field, downed: Downed): Unit | undefined {
  const [home, fallen] = [unitOf(battle, downed.unit), fallenOf(battle, downed)];
  const breed = breedOf(battle, fallen);
  const body = lying(home, `the downed of ${home.name}`, [fallen]);
  const gap = (unit: Unit): number =>
    ground.reckon(battle, body, unit) ?? Number(unit.id !== home.id);
  const alike = ({ id, models }: Unit): Model[] =>
    models.filter((model) => model.home === id && breedOf(battle, model) === breed);
  const kin = unitsOf(battle, home.side)
    .map((unit) => ({ ...unit, models: alike(unit) }))
    .filter(({ where, models }) => where === 'table' && models.length > 0)
    .sort((one, other) => gap(one) - gap(other))
    .find((unit) =>
      ground.isNear(battle, body, [unit], REPAIR_RANGE, `a standing ${breed} of ${unit.name}`),
    );
  return kin && unitOf(battle, kin.id);
}

/** Ruling: one that has no room to stand with its kin is lost. */
function rollToRise(referee: Referee, downed: Downed, kin: Unit): void {
  const { battle, ground } = referee;
  const fallen = fallenOf(battle, downed);
  // CORE-109: one that is a unit of its own stays so.
  const home = unitOf(battle, downed.unit);
  const alone = home.bought?.squad !== undefined;
  const step = ground.rejoin(battle, kin, fallen, coherencyOf(referee, kin));
  if (!step) return;
  const face = d6(referee.dice, 'repair');
  const rises = face >= REPAIRS_ON;
  show(referee, [face], {
    unit: kin.id,
    what: `for a downed ${breedOf(battle, fallen)}`,
    needed: REPAIRS_ON,
    result: rises ? 'it stands up' : 'it is gone',
    rule: 'CORE-94',
  });
  if (rises)
    referee.announce({ type: 'revived', from: home.id, unit: (alone ? home : kin).id, step });
}

/** Ruling: all are measured before any rolls, so one that stands up helps no other to. */
const selfRepair = task<Downed[]>('self-repair', (referee, all) => {
  const measured = all.map((downed) => ({ downed, kin: kinOf(referee, downed) }));
  for (const { downed, kin } of measured) {
    referee.announce({ type: 'unmarked', unit: downed.unit, id: `downed:${downed.model}` });
    if (kin) rollToRise(referee, downed, kin);
  }
});

function hasNecrons({ kits }: Battle): boolean {
  return kits.some(({ rules }) => rules.includes('necron'));
}

export const weWillBeBack: Rule = {
  id: 'CORE-94',
  name: "We'll Be Back",
  needs: ['necron'],
  procedures: [goDown, selfRepair],
  slain({ battle }, _unit, model, attack, wound) {
    if (!isNecron(battle, model)) return undefined;
    const needsOrb =
      strengthOf(attack) >= 2 * kitOf(battle, model).profile.t ||
      (attack.melee && piercesArmour(attack, wound, 2));
    return [goDown({ unit: model.home, model: model.id, needsOrb })];
  },
  turnStarts: ({ battle }) =>
    hasNecrons(battle) ? [selfRepair(downedOf(battle, battle.active))] : undefined,
};

/** Ruling: an army is one player's list, and its allies fight on without it. */
const phaseOutCheck = task<SideId>('phase-out', (referee, side) => {
  const { battle } = referee;
  const count = (models: Model[]): number =>
    models.filter((model) => isNecron(battle, model)).length;
  for (const seat of new Set(unitsOf(battle, side).map((unit) => unit.seat))) {
    const army = battle.units.filter((unit) => unit.side === side && unit.seat === seat);
    const standing = count(army.flatMap(({ models }) => models));
    const all = standing + count(army.flatMap(({ fallen }) => fallen));
    if (all === 0 || 4 * standing > all) continue;
    const text = `${sideOf(battle, side).name} phased out, with ${standing} of ${all} Necrons standing`;
    referee.announce({ type: 'remarked', text, rule: 'CORE-94' });
    for (const unit of army) {
      if (unit.where !== 'destroyed' && unit.host === undefined) destroy(referee, unit);
    }
  }
});

export const phaseOut: Rule = {
  id: 'CORE-94',
  name: 'Phase Out',
  needs: ['necron'],
  procedures: [phaseOutCheck],
  turnStarts: ({ battle }) => (hasNecrons(battle) ? [phaseOutCheck(battle.active)] : undefined),
};
