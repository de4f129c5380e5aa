import type { Ability, ModelGroup, Profile, Weapon } from '../army-list.ts';
import { SPECIAL_RULES, type SpecialRuleId, type UnitType } from '../vocabulary.ts';

/** So many of one kind of model, and what each costs. */
export interface Recruit extends ModelGroup {
  cost: number;
}

/** A weapon, a rule of the base game, or a rule with a text of its own. */
type Kit = Weapon | SpecialRuleId | Ability;
type Kind<Line> = (name: string, cost: number, line: Line, ...kit: Kit[]) => Recruit;

type N = number;
type TroopLine = [ws: N, bs: N, s: N, t: N, w: N, i: N, a: N, ld: N, save?: N, invulnerable?: N];
type VehicleLine = [bs: N, front: N, side: N, rear: N];
type WalkerLine = [ws: N, bs: N, s: N, front: N, side: N, rear: N, i: N, a: N];

function kind<Line>(
  type: UnitType,
  base: number | undefined,
  read: (line: Line) => Profile,
): Kind<Line> {
  return (name, cost, line, ...kit) => {
    const model = { name, cost, count: 1, type, ...(base && { base }), profile: read(line) };
    return equip({ ...model, weapons: [], wargear: [], rules: [] }, kit);
  };
}

function equip(recruit: Recruit, kit: Kit[]): Recruit {
  const items = kit.map((item) =>
    typeof item === 'string' ? { name: SPECIAL_RULES[item].name, rule: item } : item,
  );
  const weapons = items.filter((item) => 'traits' in item);
  return {
    ...recruit,
    weapons: weapons.length > 0 ? weapons : recruit.weapons,
    rules: [...recruit.rules, ...items.filter((item) => !('traits' in item))],
  };
}

function troop([ws, bs, s, t, w, i, a, ld, save, invulnerable]: TroopLine): Profile {
  return {
    ws,
    bs,
    s,
    t,
    w,
    i,
    a,
    ld,
    ...(save && { save }),
    ...(invulnerable && { invulnerable }),
  };
}

/** CORE-14: the machine adds 1 to its rider's Toughness. */
function rider(line: TroopLine): Profile {
  return { ...troop(line), boostedT: line[3] + 1 };
}

export const infantry = kind('infantry', 25, troop);
export const largeInfantry = kind('infantry', 40, troop);
export const jumpInfantry = kind('jump-infantry', 25, troop);
export const jetPack = kind('jet-pack', 25, troop);
export const beast = kind('beast', 40, troop);
export const cavalry = kind('cavalry', 40, troop);
export const bike = kind('bike', 40, rider);
export const jetbike = kind('jetbike', 40, rider);
export const monster = kind('monstrous-creature', 60, troop);
export const vehicle = kind<VehicleLine>('vehicle', undefined, ([bs, front, side, rear]) => ({
  bs,
  armour: { front, side, rear },
}));
export const walker = kind<WalkerLine>('walker', 60, ([ws, bs, s, front, side, rear, i, a]) => ({
  ws,
  bs,
  s,
  i,
  a,
  armour: { front, side, rear },
}));

export function seats(models: number): Ability {
  return { name: 'Transport', rule: 'transport', text: `Carries ${models} models.` };
}

/** The same model under another name and price. New weapons replace its own; rules add to them. */
export function variant(recruit: Recruit, name: string, cost: number, ...kit: Kit[]): Recruit {
  return equip({ ...recruit, name, cost }, kit);
}

/** A unit leader has one more Attack and one more Leadership than those it leads. */
export function leader(recruit: Recruit, name: string, cost: number, ...kit: Kit[]): Recruit {
  const { a = 0, ld = 0 } = recruit.profile ?? {};
  const profile = { ...recruit.profile, a: a + 1, ld: ld + 1 };
  return { ...variant(recruit, name, cost, ...kit), profile, leader: true };
}

export function times(count: number, recruit: Recruit): Recruit {
  return { ...recruit, count };
}
