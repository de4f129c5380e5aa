import type { Unit } from '../../../forces/army-list.ts';
import type { SeatId } from '../../../kernel/audience.ts';
import { battleOf } from '../../../season/season.ts';
import { type Campaign, realmOf } from '../campaign.ts';
import type { Army, Realm } from '../realm.ts';
import { fullStrength } from '../troops.ts';
import type { Battle, UnitReturn } from './battle.ts';

/** A player's battles of this turn. */
export function battlesOf(campaign: Campaign, { battles }: Realm): Battle[] {
  return battles.map((id) => battleOf(campaign, id));
}

/** A player's armies in a battle, if they are still in being. */
export function armiesIn({ fields, realms }: Campaign, battle: Battle, seat: SeatId): Army[] {
  const own = fields[battle.id]?.forces.filter((force) => force.seat === seat) ?? [];
  return own.flatMap(({ army }) => realms[seat]?.armies[army] ?? []);
}

/** Ruling: a unit that its owner says nothing of came out as it went in. */
export function returnOf(campaign: Campaign, battle: Battle, seat: SeatId, unit: Unit): UnitReturn {
  const { casualties = 0, wounds = 0 } = realmOf(campaign, seat).fixed[unit.id] ?? {};
  const most = Math.max(1, fullStrength(unit) - casualties);
  const told = campaign.fields[battle.id]?.returns[seat]?.find((each) => each.unit === unit.id);
  return { unit: unit.id, wounds, ...told, left: Math.min(most, told?.left ?? most) };
}
