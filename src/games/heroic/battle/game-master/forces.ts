import type { Referee } from '../../../../battle/field.ts';
import { middle } from '../../../../battle/geometry/point.ts';
import { armsOf } from '../../../../battle/lobby/arms.ts';
import { BRINGS } from '../../../../battle/lobby/kits.ts';
import { MAX_MODELS } from '../../../../battle/lobby/muster.ts';
import { isArmoured } from '../../../../battle/lobby/profiles.ts';
import { seatOf } from '../../../../battle/lobby/seats.ts';
import { mark } from '../../../../battle/marks.ts';
import { coherencyOf } from '../../../../battle/movement/pace.ts';
import { MAX_UNIT_SIZE } from '../../../../battle/state/acts.ts';
import { type Battle, kitOf, unitOf } from '../../../../battle/state/battle.ts';
import type { Kit } from '../../../../battle/state/kit.ts';
import type { Unit } from '../../../../battle/state/unit.ts';
import { wholeTable } from '../../../../battle/table/edges.ts';
import { unitNamed } from '../../../../battle/turn/phase-question.ts';
import { isVehicle } from '../../../../battle/units.ts';
import { refuse } from '../../../../kernel/refusal.ts';
import type { Band } from '../../scenario/scenario.ts';
import { Casting, type Owner } from '../casting.ts';
import { modelsOf, standing } from '../models.ts';
import { canStandSentry, standSentry } from '../sentries/sentries.ts';
import { SENTRY } from '../sentries/watch.ts';
import { takeStart } from '../set-up.ts';
import { HEROIC_SQUAD } from '../squads.ts';
import type { Amending } from './amendments.ts';
import { endow } from './secrets.ts';

/** HERO-18: the game master's hand on models and units. */

function remark(referee: Referee, { id }: Unit, text: string): void {
  referee.announce({ type: 'remarked', unit: id, text, rule: 'HERO-18' });
}

function livingUnit(battle: Battle, id: number): Unit {
  const unit = unitNamed(battle, id);
  return unit.models.length > 0 ? unit : refuse('not-found', `${unit.name} has no models with it.`);
}

function noRoom({ name }: Unit): never {
  return refuse('no-room', `There is no room for ${name}.`, 'HERO-18');
}

export function place(
  referee: Referee,
  { unit: id, at: { facing, ...to } }: Amending<'place'>,
): void {
  const { battle, ground } = referee;
  const unit = livingUnit(battle, id);
  const steps =
    ground.place(
      battle,
      unit,
      { to, facing },
      wholeTable(battle.table),
      coherencyOf(referee, unit),
    ) ?? noRoom(unit);
  if (unit.foes.length > 0) referee.announce({ type: 'disengaged', unit: id });
  referee.announce({ type: 'unmarked', unit: id, id: 'arriving' });
  referee.announce({ type: 'moved', unit: id, gait: 'is moved', steps, distance: 0 });
}

function enlist(referee: Referee, band: Band, owner: Owner): Casting {
  const { battle } = referee;
  const models = modelsOf(battle, () => true).length;
  const casting = new Casting({ kits: battle.kits.length, models, units: battle.units });
  if (models + casting.add(band, owner).length > MAX_MODELS)
    refuse('too-big', `A battle can have ${MAX_MODELS} models.`);
  referee.announce({ type: 'reinforced', kits: casting.kits, units: casting.units });
  return casting;
}

export function addUnit(referee: Referee, { seat, band }: Amending<'add-unit'>): void {
  const { battle } = referee;
  const owner = seat ? { side: seatOf(battle, seat).side, seat } : { side: null };
  if (!seat && (band.posts.length > 0 || !(band.at || battle.table.real)))
    refuse('bad-input', "A unit that is nobody's needs a place, and cannot stand sentry.");
  const { starts, gifts } = enlist(referee, band, owner);
  for (const {
    at = battle.table.real ? { x: 0, y: 0, facing: 0 } : undefined,
    ...start
  } of starts) {
    const unit = unitOf(battle, start.unit);
    remark(referee, unit, 'entered the story');
    takeStart(referee, { ...start, at });
    if (unit.where !== 'waiting') continue;
    if (at) noRoom(unit);
    if (battle.stage !== 'mustering')
      referee.announce({ type: 'sent', unit: unit.id, where: 'reserve', arrival: 'edge' });
  }
  for (const gift of gifts) endow(referee, gift);
}

export function addModels(referee: Referee, { unit: id, models }: Amending<'add-models'>): void {
  const { battle, ground } = referee;
  const unit = livingUnit(battle, id);
  if (unit.where !== 'table') refuse('not-on-table', `${unit.name} is not standing on the table.`);
  if (unit.models.length + models.count > MAX_UNIT_SIZE)
    refuse('too-big', `A unit can have ${MAX_UNIT_SIZE} models.`);
  const band = { id: 'more', name: models.name, models: [models], heroic: false, posts: [] };
  const { gifts } = enlist(referee, band, { side: unit.side, seat: unit.seat });
  const more = unitOf(battle, battle.units.length - 1);
  if (isVehicle(battle, more) !== isVehicle(battle, unit))
    refuse('bad-input', 'A unit is all vehicles, or has none.');
  const together = { ...unit, models: [...unit.models] };
  const steps = more.models.map((model) => {
    const near = { ...model, ...middle(unit.models) };
    const step = ground.rejoin(battle, together, near, coherencyOf(referee, unit)) ?? noRoom(more);
    together.models.push({ ...model, x: step.x, y: step.y });
    return step;
  });
  referee.announce({ type: 'reunited', unit: id, parts: [more.id] });
  referee.announce({ type: 'moved', unit: id, gait: 'is moved', steps, distance: 0 });
  remark(referee, unit, `was joined by ${models.name}`);
  for (const gift of gifts) endow(referee, gift);
}

export function revive(referee: Referee, { unit: id, model: fallen }: Amending<'revive'>): void {
  const { battle, ground } = referee;
  const unit = unitNamed(battle, id);
  const model =
    unit.fallen.find((each) => each.id === fallen) ??
    refuse('not-found', `No such model of ${unit.name} has fallen.`);
  if (unit.where !== 'table' && unit.where !== 'destroyed')
    refuse('not-on-table', `${unit.name} is not standing on the table.`);
  const coherency = coherencyOf(referee, unit);
  const step =
    unit.models.length > 0 || battle.table.real
      ? ground.rejoin(battle, unit, model, coherency)
      : ground.place(
          battle,
          { ...unit, models: [model] },
          { to: model },
          wholeTable(battle.table),
          coherency,
        )?.[0];
  referee.announce({ type: 'revived', from: id, unit: id, step: step ?? noRoom(unit) });
  remark(referee, unit, `has a model back: ${kitOf(battle, model).name}`);
}

function altered(was: Kit, amendment: Amending<'alter-model'>): Kit {
  const { name = was.name, type = was.type, leader = was.leader } = amendment;
  const { rules: own = was.rules, unautomated = was.unautomated } = amendment;
  const given = Object.entries(amendment.profile ?? {}).filter(([, value]) => value !== undefined);
  const profile: Kit['profile'] = { ...was.profile, ...Object.fromEntries(given) };
  for (const extra of amendment.without ?? []) delete profile[extra];
  if (type === 'bike' || type === 'jetbike') profile.boostedT ??= profile.t + 1;
  if (!profile.armour !== !was.profile.armour || profile.w < 1)
    refuse('bad-input', 'A model needs a Wound, and only a vehicle has armour values.');
  const isNewType = type !== was.type;
  if (isNewType && (isArmoured(was) || isArmoured({ type })))
    refuse('bad-input', 'A vehicle keeps its type, and nothing becomes one. Add a unit instead.');
  const rules = isNewType ? [...new Set([...own, ...(BRINGS[type] ?? [])])] : own;
  const weapons = amendment.weapons
    ? armsOf(amendment.weapons.map((each) => [each])).arms
    : was.weapons;
  return { ...was, name, type, leader, profile, rules, unautomated, weapons };
}

/** A model that gains or loses Wounds keeps the harm that it has taken, but is not slain by it. */
export function alterModel(referee: Referee, amendment: Amending<'alter-model'>): void {
  const { battle } = referee;
  const { unit, model } =
    standing(battle, [amendment.model])[0] ?? refuse('not-found', 'No such model is standing.');
  const was = kitOf(battle, model);
  const kit = altered(was, amendment);
  referee.announce({ type: 'refitted', unit: unit.id, model: model.id, kit });
  remark(referee, unit, `has a model altered: ${kit.name}`);
  const wounds = Math.max(1, model.wounds + kit.profile.w - was.profile.w);
  if (wounds !== model.wounds)
    referee.announce({ type: 'wounded', unit: unit.id, model: model.id, wounds });
}

export function alterUnit(referee: Referee, amendment: Amending<'alter-unit'>): void {
  const { battle } = referee;
  const { name, heroic, sentry, fallingBack } = amendment;
  const unit = livingUnit(battle, amendment.unit);
  if (name) referee.announce({ type: 'renamed', unit: unit.id, name });
  if (heroic) mark(referee, unit, HEROIC_SQUAD, 'battle-end');
  if (heroic === false) referee.announce({ type: 'unmarked', unit: unit.id, id: HEROIC_SQUAD });
  if (heroic !== undefined) remark(referee, unit, `is ${heroic ? 'now' : 'no longer'} heroic`);
  if (sentry && (unit.side === null || unit.foes.length > 0 || !canStandSentry(battle, unit)))
    refuse('cannot', `${unit.name} cannot stand sentry.`, 'HERO-1');
  if (sentry) standSentry(referee, unit);
  if (sentry === false) referee.announce({ type: 'unmarked', unit: unit.id, id: SENTRY });
  if (sentry !== undefined) remark(referee, unit, `${sentry ? 'now' : 'no longer'} stands sentry`);
  if (fallingBack && isVehicle(battle, unit)) refuse('cannot', 'A vehicle does not fall back.');
  if (fallingBack !== undefined)
    referee.announce({ type: 'nerve-changed', unit: unit.id, fallingBack });
}
