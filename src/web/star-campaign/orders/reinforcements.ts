import type { ArmyList, Unit } from '../../../forces/army-list.ts';
import { unitTitle } from '../../../forces/units.ts';
import type { Army, Realm } from '../../../games/star-campaign/realm.ts';
import { distinctTitle, unitsOf, withParts } from '../../../games/star-campaign/troops.ts';

function distinctFrom(others: readonly Unit[], units: readonly Unit[]): Unit[] {
  const taken = [...others];
  const ids = new Map<string, string>();
  const apart = units.map((unit) => {
    let id = unit.id;
    for (let number = 2; taken.some((other) => other.id === id); number++)
      id = `${unit.id.slice(0, 58)}-${number}`;
    const title = distinctTitle(unitTitle(unit), taken);
    const distinct = { ...unit, id, ...(title !== unitTitle(unit) && { ownName: title }) };
    ids.set(unit.id, id);
    taken.push(distinct);
    return distinct;
  });
  return apart.map((unit) =>
    unit.partOf
      ? { ...unit, partOf: { ...unit.partOf, unit: ids.get(unit.partOf.unit) ?? unit.partOf.unit } }
      : unit,
  );
}

/** Gives each unit an id and a name that no other of the player's has. The same list always comes out the same. */
export function setApart(realm: Realm, army: Army, units: readonly Unit[]): Unit[] {
  const others = unitsOf(realm).filter(
    (unit) => unit.id in realm.fixed || !army.units.includes(unit),
  );
  return distinctFrom(others, units);
}

/** A list from elsewhere, without the units that the army already has as fixed ones. */
export function lessFixed(realm: Realm, army: Army, list: ArmyList): Unit[] {
  // Numbered as they were when the list was first fielded, so that "Squad 2" finds its twin.
  const units = distinctFrom([], list.units);
  const twins = army.units
    .filter(({ id }) => id in realm.fixed)
    .flatMap(
      (kept) =>
        units.find(
          (unit) => !unit.partOf && unitTitle(unit).toLowerCase() === unitTitle(kept).toLowerCase(),
        ) ?? [],
    );
  const gone = twins.flatMap((twin) => withParts(units, twin));
  return units.filter((unit) => !gone.includes(unit));
}

const COMPANY = 100;

/** Where lists are not used, an army is a commander and companies, so that the rules have units to act on. */
export function companies(points: number, needsCommander: boolean): Unit[] {
  return Array.from({ length: Math.ceil(points / COMPANY) }, (_, place) => {
    const leads = needsCommander && place === 0;
    const cost = Math.min(COMPANY, points - place * COMPANY);
    return {
      id: `company-${place}`,
      name: leads ? 'Commander' : 'Company',
      slot: leads ? 'HQ' : 'Troops',
      points: cost,
      models: [],
      rules: [],
    };
  });
}
