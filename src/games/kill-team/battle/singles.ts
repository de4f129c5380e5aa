import type { Field, Rule } from '../../../battle/field.ts';
import { task } from '../../../battle/procedure.ts';
import { allRidersOf, type Battle, kitOf } from '../../../battle/state/battle.ts';
import type { Kit } from '../../../battle/state/kit.ts';
import { isMarked, type Model, type Muster, type Unit } from '../../../battle/state/unit.ts';
import { isVehicleType } from '../../../battle/units.ts';
import { firingRoom, transportOf } from '../../../battle/vehicles/transports.ts';
import type { SpecialRuleId } from '../../../forces/vocabulary.ts';
import { must } from '../../../kernel/refusal.ts';
import { vehicleLeadership } from './vehicle-leadership.ts';

/** A list may give these to a whole squad, though only one of it is the officer or has the set. */
const OFFICERS: SpecialRuleId[] = ['company-orders', 'platoon-orders'];
const SIGNALLERS: SpecialRuleId[] = ['vox-caster'];

/** Those that are its squad's, and fall to another of it. */
function othersRules(battle: Battle, { models }: Unit, model: Model): SpecialRuleId[] {
  const officer = models.find((each) => kitOf(battle, each).leader) ?? models[0];
  return [
    ...(model === officer ? [] : OFFICERS),
    ...(model === models.at(-1) ? [] : SIGNALLERS),
  ].filter((rule) => models.every((each) => kitOf(battle, each).rules.includes(rule)));
}

/** Ruling: nobody joins anybody, so no model is an independent character. */
function kitAlone(battle: Battle, squad: Unit, model: Model): Kit {
  const kit = kitOf(battle, model);
  const lost = ['independent-character', ...othersRules(battle, squad, model)];
  const army = squad.bought?.ally ?? battle.sides[squad.side ?? -1]?.army;
  const ld = isVehicleType(kit.type)
    ? vehicleLeadership(army, `${kit.name} ${squad.name}`)
    : kit.profile.ld;
  const rules = kit.rules.filter((rule) => !lost.includes(rule));
  const same = ld === kit.profile.ld && rules.length === kit.rules.length;
  return same ? kit : { ...kit, rules, profile: { ...kit.profile, ld } };
}

/** Ruling: a squad's cost is shared evenly, and its first models carry the odd points. */
function shareOf({ points, models }: Unit, place: number): number {
  const each = Math.floor(points / models.length);
  return each + Math.max(0, Math.min(1, points - each * models.length - place));
}

/** "Scrapper 1" to "Scrapper 22", through all of a side's squads. */
function numbered(units: Muster[]): Muster[] {
  const taken = new Set(units.map(({ side, name }) => `${side}:${name}`));
  return units.map((unit) => {
    const { side, name } = unit;
    if (!units.some((other) => other !== unit && other.side === side && other.name === name))
      return unit;
    let number = 1;
    while (taken.has(`${side}:${name} ${number}`)) number++;
    taken.add(`${side}:${name} ${number}`);
    return { ...unit, name: `${name} ${number}` };
  });
}

/** CORE-109, and KT-11 for the vehicles. */
export const breakUpSquads = task('break-up-squads', (referee) => {
  const { battle } = referee;
  const kits = [...battle.kits];
  const all = battle.units.flatMap((squad) =>
    squad.models.map((model, place) => ({ squad, model, place })),
  );
  const units = all.map(({ squad, model, place }, id): Muster => {
    const { side, seat, slot, carries, bought } = squad;
    const kit = kitAlone(battle, squad, model);
    if (!kits.includes(kit)) kits.push(kit);
    const specialists = bought?.specialists
      ?.filter((specialist) => specialist.place === place)
      .map(({ rule }) => ({ place: 0, rule }));
    return {
      id,
      name: squad.models.length > 1 ? kit.name : squad.name,
      // A campaign keeps its records by the squad.
      ...(battle.origin && { listedAs: squad.listedAs ?? squad.name }),
      side,
      seat,
      slot,
      ...(carries !== undefined && { carries: all.findIndex((each) => each.squad.id === carries) }),
      bought: {
        ...bought,
        squad: squad.name,
        specialists,
        ...(place > 0 && bought?.works && { works: [] }),
      },
      points: shareOf(squad, place),
      models: [{ ...model, home: id, kit: kits.indexOf(kit) }],
    };
  });
  referee.announce({ type: 'mustered', kits, units: numbered(units) });
});

/** The one model that it is, standing or fallen. */
export function modelOf({ models, fallen }: Unit): Model {
  return must(models[0] ?? fallen[0], 'model');
}

export function areSquadmates(one: Unit, other: Unit): boolean {
  return one.side === other.side && one.bought?.squad === other.bought?.squad;
}

function whyNoFirePoint({ battle }: Field, unit: Unit): string | undefined {
  const transport = transportOf(battle, unit);
  if (!transport) return undefined;
  const firers = allRidersOf(battle, transport).filter((rider) => isMarked(rider, 'shot'));
  return firers.length < firingRoom(battle, transport) ? undefined : 'others have the fire points';
}

/** Ruling: a transport carries as many single models as it has seats, and they share its fire points. */
export const ridingTogether: Rule = {
  id: 'CORE-109',
  name: 'Riding together',
  forbids: { shoot: whyNoFirePoint },
};
