import type { Unit } from '../../forces/army-list.ts';
import { abilitiesOf } from '../../forces/checks/evidence.ts';
import { choicesIn } from '../../forces/checks/force-chart.ts';
import { modelCount, totalPoints, unitTitle } from '../../forces/units.ts';
import { SPECIAL_RULES, type SpecialRuleId } from '../../forces/vocabulary.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Veteran } from '../../season/experience/veteran.ts';
import { type Army, armiesOf, type Realm } from './realm.ts';

/** Enough to tell what a player's units can do. */
export interface Troops {
  realm: Realm;
  veterans: readonly Veteran[];
}

export function unitOf(army: Army, id: string): Unit {
  return (
    army.units.find((unit) => unit.id === id) ??
    refuse('no-such-unit', `${army.name} has no such unit.`)
  );
}

export function unitsOf(realm: Realm): Unit[] {
  return armiesOf(realm).flatMap((army) => army.units);
}

/** A unit with whatever was bought inside it. */
export function withParts(units: readonly Unit[], unit: Unit): Unit[] {
  const family = new Set([unit]);
  for (const { id } of family)
    for (const part of units) if (part.partOf?.unit === id) family.add(part);
  return [...family];
}

/** A unit with its parts, and with whatever it is a part of. */
export function familyOf(units: readonly Unit[], unit: Unit): Unit[] {
  const line = new Set([unit]);
  for (const { partOf } of line)
    for (const parent of units) if (parent.id === partOf?.unit) line.add(parent);
  return withParts(units, [...line].at(-1) ?? unit);
}

/** Ruling: detached scouts stay on their army's list, for its chart and its ceiling. */
export function unitsOnList(realm: Realm, army: Army): Unit[] {
  const scouts = armiesOf(realm).filter(({ parent }) => parent === army.id);
  return [army, ...scouts].flatMap(({ units }) => units);
}

export function pointsOf(realm: Realm, army: Army): number {
  return totalPoints({ units: unitsOnList(realm, army) });
}

/** A list that does not say how many models a unit has gives it one. */
export function fullStrength(unit: Unit): number {
  return Math.max(1, modelCount(unit));
}

export function honoursOf({ veterans }: Troops, unit: Unit): string[] {
  const record = veterans.find(({ name }) => name.toLowerCase() === unitTitle(unit).toLowerCase());
  return record?.honours.map(({ name }) => name) ?? [];
}

/** The names of all that a unit is and has: from its list, its honours and its finds. */
function marksOf(troops: Troops, unit: Unit): string[] {
  const rules = [
    ...abilitiesOf(unit).map(({ rule }) => rule),
    ...troops.realm.items.filter(({ holder }) => holder === unit.id).map(({ grants }) => grants),
  ];
  return [
    ...[unit, ...unit.models, ...abilitiesOf(unit)].map(({ name }) => name),
    ...rules.flatMap((rule) => (rule ? SPECIAL_RULES[rule].name : [])),
    ...honoursOf(troops, unit),
  ];
}

const wordsOf = (text: string): string =>
  ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')} `;

export function isMarked(troops: Troops, unit: Unit, words: readonly string[]): boolean {
  const marks = marksOf(troops, unit).map(wordsOf);
  return words.some((word) => marks.some((mark) => mark.includes(wordsOf(word))));
}

export function has(troops: Troops, unit: Unit, ...rules: SpecialRuleId[]): boolean {
  const given = troops.realm.items.some(
    ({ holder, grants }) => holder === unit.id && grants && rules.includes(grants),
  );
  return (
    given ||
    abilitiesOf(unit).some(({ rule }) => rule && rules.includes(rule)) ||
    honoursOf(troops, unit).some((name) => rules.some((rule) => SPECIAL_RULES[rule].name === name))
  );
}

export function commandersOf(army: Army): Unit[] {
  return choicesIn('HQ', army.units);
}

/** Experience goes by a unit's name, so no two of a player's may share one. */
export function distinctTitle(wanted: string, taken: readonly Unit[]): string {
  const titles = new Set(taken.map((unit) => unitTitle(unit).toLowerCase()));
  let title = wanted;
  for (let number = 2; titles.has(title.toLowerCase()); number++)
    title = `${wanted.slice(0, 190)} ${number}`;
  return title;
}

export function areTwins(one: Unit, other: Unit): boolean {
  return one.id === other.id || unitTitle(one).toLowerCase() === unitTitle(other).toLowerCase();
}
