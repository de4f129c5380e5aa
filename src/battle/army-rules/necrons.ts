import { d6 } from '../../kernel/dice.ts';
import { must } from '../../kernel/refusal.ts';
import { strengthOf } from '../attacks/attack.ts';
import { piercesArmour } from '../attacks/to-wound.ts';
import type { Field, Rule } from '../field.ts';
import { mark } from '../marks.ts';
import { coherencyOf } from '../movement/pace.ts';
import { task } from '../procedure.ts';
import { show } from '../rolls.ts';
import { type Battle, kitOf, sideOf, unitOf } from '../state/battle.ts';
import type { Model, ModelId, SideId, Unit, UnitId } from '../state/unit.ts';
import { anyHas, unitsOf } from '../units.ts';
import { destroy } from '../wounds/casualties.ts';

const REPAIR_RANGE = 6;

interface Downed {
  unit: UnitId;
  model: ModelId;
}

function isNecron(battle: Battle, model: Model): boolean {
  return kitOf(battle, model).rules.includes('necron');
}

/** The fallen model as a unit on the table, to measure from. */
function lying(battle: Battle, { unit, model }: Downed): Unit {
  const home = unitOf(battle, unit);
  const fallen = must(
    home.fallen.find(({ id }) => id === model),
    'fallen model',
  );
  return {
    ...home,
    name: `the downed ${kitOf(battle, fallen).name}`,
    where: 'table',
    host: undefined,
    models: [fallen],
  };
}

/** The mark's value is the model, since a mark on it would go wherever it was last standing. */
const goDown = task<Downed & { needsOrb: boolean }>(
  'necron-down',
  (referee, { needsOrb, ...downed }) => {
    const { battle, ground } = referee;
    const unit = unitOf(battle, downed.unit);
    const whole = { ...lying(battle, downed), name: unit.name };
    const orbs = unitsOf(battle, unit.side).filter((each) =>
      anyHas(battle, each, 'resurrection-orb'),
    );
    const covered = (): boolean =>
      kitOf(battle, must(whole.models[0], 'model')).rules.includes('resurrection-orb') ||
      ground.isNear(
        battle,
        { ...whole, models: [...whole.models, ...unit.models] },
        orbs,
        REPAIR_RANGE,
        'a resurrection orb',
      );
    if (!needsOrb || covered())
      mark(referee, unit, `downed:${downed.model}`, 'battle-end', { value: downed.model });
  },
);

/** The nearest unit with a standing model of its type in range. */
function kinOf({ battle, ground }: Field, body: Unit): Unit | undefined {
  const { name } = kitOf(battle, must(body.models[0], 'model'));
  const gap = (unit: Unit): number =>
    ground.reckon(battle, body, unit) ?? Number(unit.id !== body.id);
  const kin = unitsOf(battle, body.side)
    .filter(({ where }) => where === 'table')
    .map((unit) => ({
      ...unit,
      models: unit.models.filter(
        (model) => model.home === unit.id && kitOf(battle, model).name === name,
      ),
    }))
    .filter(({ models }) => models.length > 0)
    .sort((one, other) => gap(one) - gap(other))
    .find((unit) =>
      ground.isNear(battle, body, [unit], REPAIR_RANGE, `a standing ${name} of ${unit.name}`),
    );
  return kin && unitOf(battle, kin.id);
}

const selfRepair = task<Downed>('self-repair', (referee, downed) => {
  const { battle, ground } = referee;
  const body = lying(battle, downed);
  const kin = kinOf(referee, body);
  referee.announce({ type: 'unmarked', unit: downed.unit, id: `downed:${downed.model}` });
  const step =
    kin && ground.rejoin(battle, kin, must(body.models[0], 'model'), coherencyOf(referee, kin));
  if (!kin || !step) return;
  const face = d6(referee.dice, 'repair');
  show(referee, [face], {
    unit: kin.id,
    what: `for ${body.name}`,
    needed: 4,
    result: face >= 4 ? 'it stands up' : 'it is gone',
    rule: 'CORE-94',
  });
  if (face >= 4) referee.announce({ type: 'revived', from: downed.unit, unit: kin.id, step });
});

export const weWillBeBack: Rule = {
  id: 'CORE-94',
  name: "We'll Be Back",
  procedures: [goDown, selfRepair],
  slain({ battle }, _unit, model, attack, wound) {
    if (!isNecron(battle, model)) return undefined;
    const needsOrb =
      strengthOf(attack) >= 2 * kitOf(battle, model).profile.t ||
      (attack.melee && piercesArmour(attack, wound, 2));
    return [goDown({ unit: model.home, model: model.id, needsOrb })];
  },
  turnStarts: ({ battle }) =>
    battle.units.flatMap(({ id: unit, side, marks }) =>
      side === battle.active
        ? marks.flatMap(({ id, value = 0 }) =>
            id.startsWith('downed:') ? [selfRepair({ unit, model: value })] : [],
          )
        : [],
    ),
};

const phaseOutCheck = task<SideId>('phase-out', (referee, side) => {
  const { battle } = referee;
  const units = battle.units.filter((unit) => unit.side === side);
  const count = (models: Model[]): number =>
    models.filter((model) => isNecron(battle, model)).length;
  const standing = count(units.flatMap(({ models }) => models));
  const all = standing + count(units.flatMap(({ fallen }) => fallen));
  if (all === 0 || 4 * standing > all) return;
  referee.announce({
    type: 'remarked',
    text: `${sideOf(battle, side).name} phased out, with ${standing} of ${all} Necrons standing`,
    rule: 'CORE-94',
  });
  for (const unit of units)
    if (unit.where !== 'destroyed' && unit.host === undefined) destroy(referee, unit);
});

export const phaseOut: Rule = {
  id: 'CORE-94',
  name: 'Phase Out',
  procedures: [phaseOutCheck],
  turnStarts: ({ battle }) =>
    battle.kits.some(({ rules }) => rules.includes('necron'))
      ? [phaseOutCheck(battle.active)]
      : undefined,
};
