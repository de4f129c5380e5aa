import { ALLIANCES, type Alliance, allianceOf } from '../../forces/checks/allies-matrix.ts';
import { recogniseArmy } from '../../forces/checks/armies.ts';
import { d6 } from '../../kernel/dice.ts';
import type { ExtraRule } from '../briefing.ts';
import type { Field, Rule } from '../field.ts';
import { against, EVERYTHING } from '../forbidding.ts';
import { seatAt } from '../lobby/seats.ts';
import { mark } from '../marks.ts';
import { task } from '../procedure.ts';
import { show } from '../rolls.ts';
import { type Battle, seatsOf, sideOf, unitOf } from '../state/battle.ts';
import { isMarked, type Unit, type UnitId } from '../state/unit.ts';
import { isVehicle, typeOf, unitsOf } from '../units.ts';

const ONE_EYE_OPEN = 6;

const NAMES: Record<Alliance, string> = {
  'battle-brothers': 'Battle Brothers',
  convenience: 'Allies of Convenience',
  desperate: 'Desperate Allies',
};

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
function standingOfDetachment(battle: Battle, { side, seat, bought }: Unit): Alliance | undefined {
  if (side === null || !bought?.ally) return undefined;
  const owner = seat ?? seatsOf(battle, side)[0]?.id;
  const pact = pactsOf(battle).find((each) => each.seat === owner && partiesTo(each).length === 0);
  const [own, ally] = [recogniseArmy(sideOf(battle, side).army), recogniseArmy(bought.ally)];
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
function isDesperate({ battle }: Field, unit: Unit): boolean {
  const isJunior = (pact: ExtraRule): boolean =>
    levelOf(pact) === 'desperate' && unit.seat !== undefined && partiesTo(pact)[1] === unit.seat;
  return pactsOf(battle).some(isJunior) || standingOfDetachment(battle, unit) === 'desperate';
}

function whyNotWith({ battle }: Field, unit: Unit, host?: Unit): string | undefined {
  const alliance = host && allianceBetween(battle, unit, host);
  if (!alliance || !host) return undefined;
  if (isVehicle(battle, host))
    return typeOf(battle, host) === 'building' ? undefined : 'allies do not share transports';
  return alliance === 'battle-brothers' ? undefined : `they are only ${NAMES[alliance]}`;
}

function distrusted(battle: Battle, unit: Unit): Unit[] {
  if (unit.where !== 'table' || typeOf(battle, unit) === 'building') return [];
  return unitsOf(battle, unit.side).filter(
    (other) =>
      other.where === 'table' &&
      typeOf(battle, other) !== 'building' &&
      allianceBetween(battle, unit, other) === 'desperate',
  );
}

const keepOneEyeOpen = task<UnitId>('one-eye-open', (referee, id) => {
  const { battle, ground } = referee;
  const unit = unitOf(battle, id);
  if (!ground.isNear(battle, unit, distrusted(battle, unit), ONE_EYE_OPEN, 'a desperate ally'))
    return;
  const face = d6(referee.dice, 'distrust');
  const result = face === 1 ? 'it loses its turn' : 'it carries on';
  show(referee, [face], {
    unit: id,
    what: 'for a desperate ally nearby',
    needed: 2,
    result,
    rule: 'CORE-116',
  });
  if (face === 1) mark(referee, unit, 'watching-its-allies', 'turn-end');
});

const whyIdle = (_field: unknown, unit: Unit): string | undefined =>
  isMarked(unit, 'watching-its-allies') ? 'it is watching its allies' : undefined;

export const allies: Rule = {
  id: 'CORE-116',
  name: 'Allies',
  needs: ['allies'],
  procedures: [keepOneEyeOpen],
  standsAloof: isDesperate,
  phaseStarts: ({ battle }) =>
    battle.phase === 'movement'
      ? unitsOf(battle, battle.active)
          .filter((unit) => distrusted(battle, unit).length > 0)
          .map(({ id }) => keepOneEyeOpen(id))
      : undefined,
  forbids: {
    ...against(EVERYTHING, whyIdle),
    attach: whyNotWith,
    embark: (field, unit, transport) => whyIdle(field, unit) ?? whyNotWith(field, unit, transport),
  },
};
