import type { SpecialRuleId, UnitType } from '../forces/vocabulary.ts';
import { mapped } from '../kernel/arrays.ts';
import { must } from '../kernel/refusal.ts';
import { isWithin } from './geometry/point.ts';
import { type Battle, bodyOf, kitOf, presenceOf, ridersOf, unitOf } from './state/battle.ts';
import type { Characteristic, Kit } from './state/kit.ts';
import { type Model, markOf, type SideId, type Unit } from './state/unit.ts';

export function isVehicleType(type: UnitType): boolean {
  return type === 'vehicle' || type === 'walker' || type === 'building';
}

/** Those bought in it, wherever they stand. */
export function ownModels(battle: Battle, unit: Unit): Model[] {
  const { models } = bodyOf(battle, unit);
  const isOwn = ({ home }: Model): boolean => home === unit.id;
  return models.every(isOwn) ? models.slice() : models.filter(isOwn);
}

/** Its first model's, even once that has fallen. */
export function firstKit(battle: Battle, unit: Unit): Kit {
  const model = unit.models[0] ?? ownModels(battle, unit)[0] ?? unit.fallen[0];
  return must(battle.kits[model?.kit ?? unit.musteredKit], 'kit');
}

/** CLUB-13: it has no list, so only the players know its profile. */
export function isBlank(battle: Battle, unit: Unit): boolean {
  return firstKit(battle, unit).blank === true;
}

export function typeOf(battle: Battle, unit: Unit): UnitType {
  return firstKit(battle, unit).type;
}

/** Walkers and buildings too: whatever has armour in place of Toughness. */
export function isVehicle(battle: Battle, unit: Unit): boolean {
  return isVehicleType(typeOf(battle, unit));
}

/** CORE-65: a vehicle that has no legs is never locked. */
export function canLock(battle: Battle, unit: Unit): boolean {
  const type = typeOf(battle, unit);
  return type !== 'vehicle' && type !== 'building';
}

export function modelHas(battle: Battle, unit: Unit, model: Model, rule: SpecialRuleId): boolean {
  if (kitOf(battle, model).rules.includes(rule)) return true;
  for (const mark of unit.marks) {
    if (mark.grants !== rule) continue;
    if (mark.model === undefined ? model.home === unit.id : mark.model === model.id) return true;
  }
  return false;
}

export function anyHas(battle: Battle, unit: Unit, rule: SpecialRuleId): boolean {
  for (const model of unit.models) if (modelHas(battle, unit, model, rule)) return true;
  return false;
}

export function allHave(battle: Battle, unit: Unit, rule: SpecialRuleId): boolean {
  for (const model of unit.models) if (!modelHas(battle, unit, model, rule)) return false;
  return unit.models.length > 0;
}

/** All its own models have it, whatever the characters who have joined have. */
export function unitHas(battle: Battle, unit: Unit, rule: SpecialRuleId): boolean {
  for (const model of unit.models) {
    if (model.home === unit.id && !modelHas(battle, unit, model, rule)) return false;
  }
  return unit.models.length > 0;
}

/** CORE-91: for the rules that a joined character must have too. */
export function sharesRule(battle: Battle, unit: Unit, rule: SpecialRuleId): boolean {
  return (battle.settings.charactersMustShareRules ? allHave : unitHas)(battle, unit, rule);
}

export function isCharacter(battle: Battle, unit: Unit): boolean {
  return unit.mustered === 1 && firstKit(battle, unit).rules.includes('independent-character');
}

export function charactersWith(battle: Battle, unit: Unit): Unit[] {
  return battle.units.filter(({ where, host }) => where === 'joined' && host === unit.id);
}

/** On the table, or riding or standing with a unit that is. */
export function isPresent(battle: Battle, unit: Unit): boolean {
  return unit.where === 'table' || presenceOf(battle, unit).length > 0;
}

/** CORE-74: a building is on the side of whoever is in it. */
export function allegianceOf(battle: Battle, unit: Unit): SideId | null {
  return unit.side ?? ridersOf(battle, unit)?.side ?? null;
}

/** Only while it stands on the table. */
export function isEnemyOf(battle: Battle, side: SideId | null, unit: Unit): boolean {
  if (unit.where !== 'table' || unit.side === side) return false;
  return unit.side !== null || (allegianceOf(battle, unit) ?? side) !== side;
}

export function enemiesOf(battle: Battle, side: SideId | null): Unit[] {
  return battle.units.filter((unit) => isEnemyOf(battle, side, unit));
}

export function unitsOf(battle: Battle, side: SideId | null): Unit[] {
  return battle.units.filter((unit) => unit.side === side && unit.where !== 'destroyed');
}

export function foesOf(battle: Battle, unit: Unit): Unit[] {
  return unit.foes.map((id) => unitOf(battle, id));
}

/** CORE-19, CORE-45 and CORE-48: the commonest figure, and of those the highest. */
function commonest(figures: readonly number[]): number {
  if (figures.length === 1) return figures[0] as number;
  let [best, most] = [0, 0];
  for (const figure of figures) {
    if (figure === best) continue;
    const count = figures.reduce((total, each) => total + Number(each === figure), 0);
    if (count > most || (count === most && figure > best)) [best, most] = [figure, count];
  }
  return best;
}

export function commonestOf(battle: Battle, models: readonly Model[], of: Characteristic): number {
  return commonest(
    mapped(models, (model) => {
      const { profile } = kitOf(battle, model);
      return of === 't' ? (profile.boostedT ?? profile.t) : profile[of];
    }),
  );
}

/** CORE-1: its own models against those that it began with, or a lone model's Wounds. */
export function strengthLeft(battle: Battle, unit: Unit): number {
  const models = ownModels(battle, unit);
  const [only] = models;
  if (unit.mustered > 1 || !only) return models.length / unit.mustered;
  return only.wounds / kitOf(battle, only).profile.w;
}

export type Speed = 'stationary' | 'combat' | 'cruising' | 'flat-out';

/** CORE-59: in its own last Movement phase. */
export function speedOf(vehicle: Unit): Speed {
  const inches = markOf(vehicle, 'moved')?.value ?? 0;
  if (inches === 0) return 'stationary';
  return isWithin(inches, 6) ? 'combat' : isWithin(inches, 12) ? 'cruising' : 'flat-out';
}
