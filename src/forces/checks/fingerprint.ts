import type { ModelGroup, Unit } from '../army-list.ts';

/**
 * A short mark that changes when the units do, but not when a player renames or annotates one.
 * Stored answers and waivers depend on it, so it ignores the order of fields and must never change.
 */
export function fingerprint(units: readonly Unit[], facts: readonly (string | number)[]): string {
  const text = JSON.stringify([facts, units.map(unitFacts)]);
  let fnv1a = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) {
    fnv1a = Math.imul(fnv1a ^ text.charCodeAt(at), 0x01000193);
  }
  return (fnv1a >>> 0).toString(36);
}

function unitFacts({ id, name, points, rules, models }: Unit): unknown[] {
  return [id, name, points, rules.map((rule) => rule.name), models.map(groupFacts)];
}

function groupFacts(group: ModelGroup): unknown[] {
  const { w, save, invulnerable, armour } = group.profile ?? {};
  return [
    [group.name, group.count, group.type, group.base],
    [w, save, invulnerable, armour?.front, armour?.side, armour?.rear],
    group.weapons.map((weapon) => [weapon.name, weapon.count]),
    [...group.wargear, ...group.rules].map((ability) => ability.name),
  ];
}
