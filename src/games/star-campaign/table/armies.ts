import { withProfiles } from '../../../battle/lobby/profiles.ts';
import type { ArmyList, ModelGroup, Unit } from '../../../forces/army-list.ts';
import { sampleArmy, sampleOfSize } from '../../../forces/samples/sample-force.ts';
import { isFielded, modelCount, totalPoints, unitTitle } from '../../../forces/units.ts';
import type { SeatId } from '../../../kernel/audience.ts';
import { nameOf, seatOf } from '../../../season/season.ts';
import { type Battle, fieldOf } from '../battles/battle.ts';
import { armiesIn } from '../battles/forces.ts';
import { type Campaign, raceOf } from '../campaign.ts';
import { distinctTitle } from '../troops.ts';

/** STAR-15. Ruling: the commonest models are the ones missing, and a leader is the last to go. */
export function atStrength(unit: Unit, casualties: number): Unit {
  const models = unit.models.map((group) => ({ ...group }));
  const spare = ({ count, leader }: ModelGroup): number => (leader ? count / 1000 : count);
  for (let lost = 0; lost < casualties && models.length > 0; lost++) {
    models.reduce((most, group) => (spare(group) >= spare(most) ? group : most)).count--;
  }
  return { ...unit, models: models.filter(({ count }) => count > 0) };
}

/** Ruling: points that have no profiles are fielded as a sample army, short of models if need be. */
function standIns(points: number, which: number): Unit[] {
  return sampleOfSize(sampleArmy(which), points).units.map((unit) => {
    if (unit.points <= points) return unit;
    const afforded = Math.max(1, Math.floor((modelCount(unit) * points) / unit.points));
    return { ...atStrength(unit, modelCount(unit) - afforded), points };
  });
}

/** Under ids and names that none of the army's own units has. */
function beside(army: readonly Unit[], more: readonly Unit[]): Unit[] {
  const all = [...army];
  const idOf = (own: string): string =>
    `levy-${army.length + more.findIndex(({ id }) => id === own)}`;
  for (const { partOf, ...unit } of more) {
    all.push({
      ...unit,
      id: idOf(unit.id),
      ownName: distinctTitle(unitTitle(unit), all),
      ...(partOf && { partOf: { ...partOf, unit: idOf(partOf.unit) } }),
    });
  }
  return all;
}

function hasProfiles(unit: Unit): boolean {
  return !isFielded(unit) || withProfiles(unit).length > 0;
}

/** All that a seat brings: its armies as they now stand, and any emergency defence (STAR-60). */
export function forceOf(campaign: Campaign, battle: Battle, seat: SeatId): ArmyList {
  const { emergency, levy, neutralPoints = 0 } = fieldOf(campaign, battle);
  const name = nameOf(campaign, seat);
  const list = { name, specialists: [], answers: {} };
  const realm = campaign.realms[seat];
  if (!realm) return { ...list, units: standIns(neutralPoints, name.length) };
  const { colour } = seatOf(campaign, seat);
  const own = armiesIn(campaign, battle, seat)
    .flatMap(({ units }) => units)
    .map((unit) => atStrength(unit, realm.fixed[unit.id]?.casualties ?? 0));
  const raised = emergency?.seat === seat && (levy ?? standIns(emergency.points, colour));
  const all = beside(own, raised || []);
  const unlisted = all.filter((unit) => !hasProfiles(unit));
  const filling = unlisted.length > 0 ? standIns(totalPoints({ units: unlisted }), colour) : [];
  const units = beside(all.filter(hasProfiles), filling);
  const leads = units.some(({ id }) => id === realm.primaryHq);
  return {
    ...list,
    army: raceOf(campaign, seat).name,
    units,
    ...(leads && realm.primaryHq && { leader: { unit: realm.primaryHq, group: 0 } }),
  };
}
