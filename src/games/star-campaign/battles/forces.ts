import type { Unit } from '../../../forces/army-list.ts';
import type { SeatId } from '../../../kernel/audience.ts';
import { battleOf } from '../../../season/season.ts';
import { type Campaign, realmOf } from '../campaign.ts';
import type { Army, Realm } from '../realm.ts';
import { fullStrength } from '../troops.ts';
import { type Battle, type Field, fieldOf, type UnitReturn } from './battle.ts';
import { defendingLeader } from './victory.ts';

/** A player's battles of this turn. */
export function battlesOf(campaign: Campaign, { battles }: Realm): Battle[] {
  return battles.map((id) => battleOf(campaign, id));
}

/** A player's armies in a battle, if they are still in being. */
export function armiesIn({ fields, realms }: Campaign, battle: Battle, seat: SeatId): Army[] {
  const own = fields[battle.id]?.forces.filter((force) => force.seat === seat) ?? [];
  return own.flatMap(({ army }) => realms[seat]?.armies[army] ?? []);
}

/** Points that no army's list accounts for: an emergency defence, or a neutral army. */
export function levyIn(campaign: Campaign, battle: Battle): Field['emergency'] {
  const { emergency, neutralPoints: points } = fieldOf(campaign, battle);
  return points === undefined ? emergency : { seat: defendingLeader(battle), points };
}

/** What the battle's table counted, for as long as the table's result stands. */
export function countedIn(campaign: Campaign, battle: Battle, seat: SeatId): UnitReturn[] {
  const { result, reported } = battle;
  const claim = result?.how === 'fought' ? result.claim : reported?.judgement.claim;
  return (claim?.victor && fieldOf(campaign, battle).counted?.[seat]) || [];
}

/** A player may put right what they entered in the companion, but not what the virtual table saw. */
export function returnsOf(campaign: Campaign, battle: Battle, seat: SeatId): UnitReturn[] {
  const told = fieldOf(campaign, battle).returns[seat] ?? [];
  const returns = new Map(told.map((each) => [each.unit, each]));
  for (const counted of countedIn(campaign, battle, seat)) {
    const own = returns.get(counted.unit);
    if (own && battle.table?.real) continue;
    const commended = counted.left > 0 ? own?.commended : undefined;
    returns.set(counted.unit, { ...counted, ...(commended && { commended }) });
  }
  return [...returns.values()];
}

/** Ruling: a unit that its owner says nothing of came out as it went in. */
export function returnOf(campaign: Campaign, battle: Battle, seat: SeatId, unit: Unit): UnitReturn {
  const { casualties = 0, wounds = 0 } = realmOf(campaign, seat).fixed[unit.id] ?? {};
  const most = Math.max(1, fullStrength(unit) - casualties);
  const told = returnsOf(campaign, battle, seat).find((each) => each.unit === unit.id);
  return { unit: unit.id, wounds, ...told, left: Math.min(most, told?.left ?? most) };
}
