import { allOf, mapped } from '../../kernel/arrays.ts';
import { must } from '../../kernel/refusal.ts';
import type { Field } from '../field.ts';
import { kitOf } from '../state/battle.ts';
import type { Model, Unit } from '../state/unit.ts';
import { isVehicle } from '../units.ts';
import {
  type Gunner,
  gunnersOf,
  isInRange,
  RAPID_FIRE_RANGE,
  rangeOf,
  type Wish,
} from './gunners.ts';
import { attackWith, blastWidth, type Salvo } from './salvo.ts';

export { weaponsOf } from './gunners.ts';

interface Aiming {
  field: Field;
  unit: Unit;
  target: Unit;
  wish: Wish;
}

/** Those with the same weapon and kit, who are asked about together at a real table. */
function batteries(gunners: readonly Gunner[]): Gunner[][] {
  const groups: Gunner[][] = [];
  for (const gunner of gunners) {
    const { model, arm, moving } = gunner;
    const alike = groups.find(
      ([first]) =>
        first?.model.kit === model.kit &&
        first.arm.mount === arm.mount &&
        first.arm.name === arm.name &&
        first.moving === moving,
    );
    if (alike) alike.push(gunner);
    else groups.push([gunner]);
  }
  return groups;
}

function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/** Whether one more firer's shots can be rolled with a salvo. */
function areAlike(salvo: Salvo, more: Salvo): boolean {
  if (salvo.blast || salvo.template || salvo.name !== more.name) return false;
  const [one, other] = [salvo.attack, more.attack];
  return (
    salvo.bs === more.bs &&
    salvo.facing === more.facing &&
    salvo.shots / salvo.firers.length === more.shots &&
    salvo.why.length === more.why.length &&
    one.strength === other.strength &&
    one.ap === other.ap &&
    one.poison === other.poison &&
    one.edges.join() === other.edges.join() &&
    isSame(one.by, other.by) &&
    isSame(salvo.arm.traits, more.arm.traits)
  );
}

/** CORE-27. */
function shotsOf({ kind, shots = 1, extraShots = 0 }: Gunner['arm'], close: boolean): number {
  if (kind !== 'rapid-fire') return shots + extraShots;
  return (close ? 2 : 1) + extraShots;
}

/** CORE-17, CORE-27 and CORE-33: a salvo for each firer that has something to hit. */
function salvosOf({ field, unit, target, wish }: Aiming, battery: Gunner[]): Salvo[] {
  const { battle, ground } = field;
  const first = must(battery[0], 'gunner');
  const { arm, braced } = first;
  const range = rangeOf(field, first);
  const width = blastWidth(arm);
  const barrage = arm.traits.includes('barrage');
  const template = arm.traits.includes('template');
  const within = (firers: readonly Model[], inches: number): readonly Model[] =>
    firers.length > 0 ? ground.inReach(battle, unit, firers, target, inches) : [];
  const models = mapped(battery, ({ model }) => model);
  const seeing = within(models, range);
  const nearer = (inches: number): readonly Model[] =>
    inches >= range ? seeing : within(seeing, inches);
  const rapid = arm.kind === 'rapid-fire' ? nearer(RAPID_FIRE_RANGE) : [];
  const hull = isVehicle(battle, target);
  const melting = hull && arm.traits.includes('melta') ? nearer((arm.range ?? range) / 2) : [];

  return allOf(barrage ? models : seeing, (model): Salvo[] => {
    const clash = { unit, model, target, melee: false };
    const { name, bs, attack, why } = attackWith(field, clash, arm, melting.includes(model));
    const facing = hull ? ground.facing(battle, unit, model, target) : undefined;
    const shots = shotsOf(arm, rapid.includes(model));
    const salvo = { name, arm, bs, attack, why, firers: [model.id], shots, facing, braced };
    if (template) {
      const laid = ground.layTemplate(battle, unit, model, target);
      return laid ? [{ template: laid, ...salvo }] : [];
    }
    if (!width) return [salvo];
    const shell = { width, range, minimumRange: arm.minimumRange, barrage, at: wish.at };
    const centre = ground.aimBlast(battle, unit, model, target, shell);
    return centre ? [{ blast: { centre, width, seen: seeing.includes(model) }, ...salvo }] : [];
  });
}

export function isIndirect({ arm }: Pick<Salvo, 'arm'>): boolean {
  return arm.traits.includes('barrage');
}

/**
 * Ruling: where players may measure, a model whose best weapon is in range but cannot be aimed, as
 * when a friend is in the way of its template, uses its next best.
 */
function aimedSalvos(aiming: Aiming, thwarted: Gunner[] = []): Salvo[] {
  const { field, unit, target, wish } = aiming;
  const { settings, table } = field.battle;
  const gunners = gunnersOf(field, unit, target, wish, thwarted);
  const salvos = allOf(batteries(gunners), (battery) => salvosOf(aiming, battery));
  if (salvos.length === gunners.length || !settings.measuring || table.real) return salvos;
  const isThwarted = (gunner: Gunner): boolean => {
    const { model, arm } = gunner;
    const replaceable = unit.where === 'aboard' || kitOf(field.battle, model).weapons.length > 1;
    return (
      replaceable &&
      !salvos.some(({ name, firers }) => name === arm.name && firers[0] === model.id) &&
      isInRange(field, unit, gunner, target)
    );
  };
  const more = gunners.filter(isThwarted);
  return more.length > 0 ? aimedSalvos(aiming, [...thwarted, ...more]) : salvos;
}

/** Shots that are alike become one salvo, and markers of one weapon follow one another. */
function merged(each: Salvo[]): Salvo[] {
  if (each.length < 2) return each;
  const salvos: Salvo[] = [];
  for (const salvo of each) {
    const alike = salvos.find((other) => areAlike(other, salvo));
    if (alike) {
      alike.firers.push(...salvo.firers);
      alike.shots += salvo.shots;
      alike.braced ||= salvo.braced;
    } else {
      const last = salvos.findLastIndex(({ name }) => name === salvo.name);
      salvos.splice(last < 0 ? salvos.length : last + 1, 0, salvo);
    }
  }
  return salvos;
}

/**
 * All that a unit would fire at a target, the most piercing first. The preview, the legal targets
 * and the shooting itself all come from here. At a real table it asks.
 */
export function volleyOf(field: Field, unit: Unit, target: Unit, wish: Wish = {}): Salvo[] {
  const { battle, ground } = field;
  const salvos = merged(aimedSalvos({ field, unit, target, wish }));
  const direct = salvos.filter((salvo) => !salvo.template && !isIndirect(salvo));
  if (direct.length > 0) {
    const firers = unit.models.filter(({ id }) =>
      direct.some((salvo) => salvo.firers.includes(id)),
    );
    const cover = ground.cover(battle, { unit, firers }, target);
    for (const salvo of direct) salvo.cover = cover;
  }
  if (salvos.length < 2) return salvos;
  return salvos.sort((one, other) => (one.attack.ap ?? 7) - (other.attack.ap ?? 7));
}

function canAim(aiming: Aiming, battery: Gunner[]): boolean {
  const { field, unit, target } = aiming;
  const first = must(battery[0], 'gunner');
  if (blastWidth(first.arm) || first.arm.traits.includes('template'))
    return salvosOf(aiming, battery).length > 0;
  const firers = mapped(battery, ({ model }) => model);
  return field.ground.inReach(field.battle, unit, firers, target, rangeOf(field, first)).length > 0;
}

/** Whether the volley would have anything in it. */
export function hasShotAt(field: Field, unit: Unit, target: Unit): boolean {
  const aiming = { field, unit, target, wish: {} };
  const gunners = gunnersOf(field, unit, target, aiming.wish);
  if (!gunners.some((gunner) => isInRange(field, unit, gunner, target))) return false;
  // One battery will do, so the rest are looked at only if none of the best weapons can be aimed.
  return (
    batteries(gunners).some((battery) => canAim(aiming, battery)) || aimedSalvos(aiming).length > 0
  );
}

export function firerOf(unit: Unit, { firers }: Pick<Salvo, 'firers'>): Model {
  return must(
    unit.models.find(({ id }) => id === firers[0]),
    'firer',
  );
}

/** CORE-36. */
export function getsHot({ battle }: Field, unit: Unit, salvo: Salvo): boolean {
  return (
    salvo.arm.traits.includes('gets-hot') && !kitOf(battle, firerOf(unit, salvo)).profile.armour
  );
}
