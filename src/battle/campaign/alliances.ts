import { ALLIANCES, type Alliance, allianceOf } from '../../forces/checks/allies-matrix.ts';
import { recogniseArmy } from '../../forces/checks/armies.ts';
import type { ExtraRule } from '../briefing.ts';
import { seatAt } from '../lobby/seats.ts';
import { type Battle, kitOf, seatsOf, sideOf } from '../state/battle.ts';
import type { Unit } from '../state/unit.ts';

function levelOf(pact: ExtraRule | undefined): Alliance | undefined {
  return ALLIANCES.find((level) => level === pact?.parameters?.alliance);
}

function pactsOf({ extraRules }: Battle): ExtraRule[] {
  return extraRules.filter(({ rule }) => rule === 'CORE-116');
}

/** The seats that a pact is between, the junior last. One for a detachment names none. */
function partiesTo({ parameters = {} }: ExtraRule): string[] {
  const { one, other } = parameters;
  return one === other ? [] : [seatAt(Number(one)), seatAt(Number(other))];
}

/** As the briefing says, or else the matrix. Ruling: a pair that neither has are of convenience. */
function standingOfDetachment(battle: Battle, unit: Unit): Alliance | undefined {
  const { side, seat, bought } = unit;
  if (side === null || !bought?.ally) return undefined;
  const owner = seat ?? seatsOf(battle, side)[0]?.id;
  const pact = pactsOf(battle).find((each) => each.seat === owner && partiesTo(each).length === 0);
  const [own, ally] = [
    recogniseArmy(bought.army ?? sideOf(battle, side).army),
    recogniseArmy(bought.ally),
  ];
  return levelOf(pact) ?? (own && ally && allianceOf(own, ally)) ?? 'convenience';
}

/** Nothing, for units of one army, and for enemies. */
export function allianceBetween(battle: Battle, one: Unit, other: Unit): Alliance | undefined {
  if (one.side !== other.side) return undefined;
  if (one.seat && other.seat && one.seat !== other.seat) {
    const seats = [one.seat, other.seat];
    return levelOf(
      pactsOf(battle).find((pact) => seats.every((id) => partiesTo(pact).includes(id))),
    );
  }
  if (one.bought?.ally === other.bought?.ally) return undefined;
  return standingOfDetachment(battle, one) ?? standingOfDetachment(battle, other);
}

/** Ruling: of two armies, the desperate ally is the detachment, or the seat that is named second. */
export function isDesperate(battle: Battle, unit: Unit): boolean {
  const isJunior = (pact: ExtraRule): boolean =>
    levelOf(pact) === 'desperate' && unit.seat !== undefined && partiesTo(pact)[1] === unit.seat;
  return pactsOf(battle).some(isJunior) || standingOfDetachment(battle, unit) === 'desperate';
}

/** CORE-116: they are enemies that cannot be attacked. Ruling: a building is no enemy to either. */
export function areWary(battle: Battle, one: Unit, other: Unit): boolean {
  const alliance = allianceBetween(battle, one, other);
  if (!alliance || alliance === 'battle-brothers') return false;
  return ![one, other].some(
    ({ models: [first] }) => first && kitOf(battle, first).type === 'building',
  );
}
