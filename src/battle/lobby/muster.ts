import type { ArmyList, Unit } from '../../forces/army-list.ts';
import { fortificationOf } from '../../forces/fortifications.ts';
import {
  type ChartSlot,
  chartSlot,
  isFielded,
  modelCount,
  rollCall,
  unitTitle,
} from '../../forces/units.ts';
import { allOf } from '../../kernel/arrays.ts';
import type { SeatId } from '../../kernel/audience.ts';
import { memo } from '../../kernel/memo.ts';
import { refuse } from '../../kernel/refusal.ts';
import { MAX_UNIT_SIZE } from '../state/acts.ts';
import type { Kit } from '../state/kit.ts';
import type { Model, Muster, Purchase, SideId, UnitId } from '../state/unit.ts';
import { type Issue, identityOf, kitsOf } from './kits.ts';
import { numberNamesakes } from './namesakes.ts';
import { isArmoured, type Profiled, withProfiles } from './profiles.ts';

export const MAX_MODELS = 600;

/** Ruling: when a unit is split, its cost is shared as if a vehicle were this many models. */
const VEHICLE_SHARE = 10;

export interface Army {
  side: SideId | null;
  seat?: SeatId;
  list: ArmyList;
  /** Its units keep their ids in the list. */
  tracked?: boolean;
}

export interface Forces {
  kits: Kit[];
  units: Muster[];
}

/** How many of each the battle has already, and the names that its units have taken. */
export interface Mustered {
  kits: number;
  units: number;
  models: number;
  names?: readonly string[];
}

/** What will be one unit on the table: the vehicles of a list's unit, or the rest of it. */
interface Part {
  bought: Unit;
  name: string;
  points: number;
  groups: Profiled[];
}

function heads(groups: readonly Profiled[]): number {
  return groups.reduce((sum, { count }) => sum + count, 0);
}

function partsOf(bought: Unit, { leader }: ArmyList): Part[] {
  const named = leader?.unit === bought.id ? leader.group : undefined;
  const groups = withProfiles(bought).map((group, listed) => ({
    listed,
    commands: listed === named,
    ...group,
  }));
  const whole = { bought, name: unitTitle(bought), points: bought.points, groups };
  const vehicles = groups.filter(isArmoured);
  const rest = groups.filter((group) => !isArmoured(group));
  if (!vehicles[0] || !rest[0]) return [whole];
  const share = heads(rest) / (heads(rest) + VEHICLE_SHARE * heads(vehicles));
  const points = Math.round(bought.points * share);
  return [
    { ...whole, points: bought.points - points, groups: vehicles },
    { bought, name: `${rest[0].name} of ${whole.name}`, points, groups: rest },
  ];
}

/** The list's units as they will take the field, or a refusal that says what it lacks. */
function fielded(list: ArmyList): Part[] {
  const parts = allOf(list.units, (unit) =>
    isFielded(unit) && !fortificationOf(unit) ? partsOf(unit, list) : [],
  );
  if (parts.length === 0) refuse('empty-list', `${list.name} has no models to field.`);
  const lacking = [...new Set(parts.filter(({ groups }) => !groups[0]).map(({ name }) => name))];
  if (lacking.length > 0) {
    const more = lacking.length > 5 ? ` and ${lacking.length - 5} more` : '';
    const why = list.laterEdition ? 'is from a later edition, so it has' : 'has';
    refuse(
      'no-profiles',
      `${list.name} ${why} no profiles for ${lacking.slice(0, 5).join(', ')}${more}. ` +
        'Type them in under Lists, or choose another list.',
    );
  }
  // What has no models of its own is paid for with the unit that it belongs to, or that belongs to it.
  for (const { id, partOf, points } of list.units.filter((unit) => !isFielded(unit))) {
    const payer = parts.find(
      ({ bought }) => bought.id === partOf?.unit || bought.partOf?.unit === id,
    );
    if (payer) payer.points += points;
  }
  const big = parts.find(({ groups }) => heads(groups) > MAX_UNIT_SIZE);
  if (big) refuse('too-big', `${big.name} has more than the ${MAX_UNIT_SIZE} models a unit can.`);
  return parts;
}

/** A transport, retinue or squad has the slot of the unit that it was bought in. */
function slotOf(unit: Unit, { units }: ArmyList): ChartSlot | undefined {
  const buyerOf = (part?: Unit): Unit | undefined =>
    part?.partOf && units.find(({ id }) => id === part.partOf?.unit);
  const buyer = buyerOf(unit);
  if (!buyer) return chartSlot(unit.slot);
  return chartSlot(buyerOf(buyer)?.slot) ?? chartSlot(buyer.slot) ?? chartSlot(unit.slot);
}

function purchaseOf({ bought, groups }: Part, { list, seat, tracked }: Army): Purchase | undefined {
  const { id, partOf, alliedFrom } = bought;
  const specialists = allOf(groups, ({ listed, count }, at) =>
    list.specialists
      .filter(({ unit, group }) => unit === id && group === listed)
      .slice(0, count)
      .map(({ rule }, nth) => ({ place: heads(groups.slice(0, at)) + nth, rule })),
  );
  const leads = list.units.some((unit) => unit.partOf?.as === 'squad' && unit.partOf.unit === id);
  const platoon = partOf?.as === 'squad' ? partOf.unit : leads && id;
  const purchase = {
    ...(tracked && { listed: id }),
    ...(platoon && { platoon }),
    ...(seat && list.army && { army: list.army }),
    ...(alliedFrom && { ally: alliedFrom }),
    ...(specialists.length > 0 && { specialists }),
  };
  return Object.keys(purchase).length > 0 ? purchase : undefined;
}

/** CORE-24: identical models share one kit. */
function issuesOf({ bought, groups }: Part, ownSquad: number): Issue[] {
  const issues = allOf(groups, (group) => kitsOf(group, bought, ownSquad));
  const kits = new Map<string, Kit>();
  return issues.map(({ kit, models }) => {
    const identity = identityOf(kit);
    const shared = kits.get(identity) ?? kit;
    kits.set(identity, shared);
    return { kit: shared, models };
  });
}

/** `carries` is a place among the list's parts. A run of games musters the same lists every time. */
const equipped = memo((list: ArmyList) => {
  const parts = fielded(list);
  const listed = rollCall(list);
  return parts.map((part, place) => {
    const { partOf } = part.bought;
    const buyer = parts.findLast(({ bought }) => bought.id === partOf?.unit);
    const squad = partOf?.as === 'transport' && part.groups.some(isArmoured) ? buyer : undefined;
    const issues = issuesOf(part, squad ? modelCount(squad.bought) : 0);
    return {
      part,
      carries: squad && parts.indexOf(squad),
      issues,
      slot: slotOf(part.bought, list),
      listedAs: part.name === unitTitle(part.bought) ? listed.get(part.bought) : undefined,
      works: place === 0 ? list.units.flatMap((unit) => fortificationOf(unit) ?? []) : [],
    };
  });
});

export function withoutBanned(forces: Forces, bans: RegExp | undefined): Forces {
  if (!bans) return forces;
  const kits = forces.kits.map((kit) => ({
    ...kit,
    unautomated: kit.unautomated.filter(({ name }) => !bans.test(name)),
  }));
  return { ...forces, kits };
}

/** Turns lists into the kits and units of a battle. Their ids go on from `after`. */
export function muster(
  armies: readonly Army[],
  after: Mustered = { kits: 0, units: 0, models: 0 },
): Forces {
  const all = allOf(armies, ({ list }) => equipped(list));
  const total = after.models + heads(allOf(all, ({ part }) => part.groups));
  if (total > MAX_MODELS) {
    refuse('too-big', `That makes ${total} models, and a battle can have ${MAX_MODELS}.`);
  }
  const kits: Kit[] = [];
  const units: Muster[] = [];
  let id = after.models;

  function modelsOf(issues: readonly Issue[], home: UnitId): Model[] {
    const models: Model[] = [];
    const places = new Map<Kit, number>();
    for (const { kit, models: count } of issues) {
      const place = places.get(kit) ?? after.kits + kits.push(kit) - 1;
      places.set(kit, place);
      const { radius, hull } = kit;
      const wounds = kit.profile.w;
      for (let made = 0; made < count; made++)
        models.push({ id: id++, home, kit: place, wounds, x: 0, y: 0, facing: 0, radius, hull });
    }
    return models;
  }

  for (const host of armies) {
    const { side, seat, list } = host;
    const first = after.units + units.length;
    equipped(list).forEach(({ part, carries, issues, slot, listedAs, works }, place) => {
      const own = purchaseOf(part, host);
      const bought = works.length > 0 ? { ...own, works } : own;
      units.push({
        id: first + place,
        name: part.name,
        listedAs,
        side,
        seat,
        slot,
        carries: carries === undefined ? undefined : first + carries,
        bought,
        points: part.points,
        models: modelsOf(issues, first + place),
      });
    });
  }
  numberNamesakes(units, after.names ?? []);
  for (const unit of units) if (unit.listedAs === unit.name) unit.listedAs = undefined;
  return { kits, units };
}
