import type { ArmyList, ModelGroup, ModelRef, Unit } from './army-list.ts';
import { defined, oneLine } from './profiles/words.ts';

export function emptyList(name: string): ArmyList {
  return { name, units: [], specialists: [], answers: {} };
}

export function plainGroup(name: string, count: number): ModelGroup {
  return { name, count, weapons: [], wargear: [], rules: [] };
}

/** Where a named model is after an edit, which may have moved, renamed or removed it. */
function follow<Ref extends ModelRef>(ref: Ref, before: Unit[], after: Unit[]): Ref[] {
  const [was = [], now] = [before, after].map(
    (units) => units.find(({ id }) => id === ref.unit)?.models,
  );
  if (!now) return [];
  const name = was[ref.group]?.name;
  if (now[ref.group]?.name === name) return [ref];
  const moved = now.findIndex((group) => group.name === name);
  if (moved >= 0) return [{ ...ref, group: moved }];
  return now.length > ref.group && now.length >= was.length ? [ref] : [];
}

/** The list with other units, and nothing left pointing at a unit or model that has gone. */
export function withUnits(list: ArmyList, units: Unit[]): ArmyList {
  const ids = new Set(units.map(({ id }) => id));
  return defined({
    ...list,
    units: units.map((unit) =>
      unit.partOf && !ids.has(unit.partOf.unit) ? defined({ ...unit, partOf: undefined }) : unit,
    ),
    leader: list.leader && follow(list.leader, list.units, units)[0],
    specialists: list.specialists.flatMap((ref) => follow(ref, list.units, units)),
  });
}

/** An empty row to type into. */
export function blankUnit({ units }: ArmyList, slot: string | undefined): Unit {
  let number = units.length + 1;
  while (units.some(({ id }) => id === `u${number}`)) number++;
  return defined({ id: `u${number}`, name: '', slot, points: 0, models: [], rules: [] });
}

function isBlank({ name, points, models }: Unit): boolean {
  return oneLine(name) === '' && points === 0 && models.length === 0;
}

function finishedUnit(unit: Unit): Unit {
  const name = oneLine(unit.name) || 'Unnamed unit';
  return defined({
    ...unit,
    name,
    ownName: oneLine(unit.ownName ?? '') || undefined,
    alliedFrom: oneLine(unit.alliedFrom ?? '') || undefined,
    models: unit.models.map((group) => ({ ...group, name: oneLine(group.name) || name })),
  });
}

/** A list that is still being typed, as one that can be checked and saved. */
export function finished(list: ArmyList): ArmyList {
  return defined({
    ...withUnits(list, list.units.filter((unit) => !isBlank(unit)).map(finishedUnit)),
    name: oneLine(list.name) || 'Unnamed list',
    army: oneLine(list.army ?? '') || undefined,
  });
}
