import { d6 } from '../../kernel/dice.ts';
import type { Field, Referee, Rule } from '../field.ts';
import { procedure } from '../procedure.ts';
import type { Fate, Report, UnitReport } from '../report.ts';
import { show } from '../rolls.ts';
import { type Battle, type Outcome, seatsOf, sideOf } from '../state/battle.ts';
import type { SideId, Unit } from '../state/unit.ts';
import { isVehicle, strengthLeft, typeOf } from '../units.ts';
import { isDamaged } from '../vehicles/condition.ts';
import { destroy } from '../wounds/casualties.ts';
import {
  leaderOn,
  victoryPoints,
  winnerOnVictoryPoints,
  withoutConceded,
} from './victory-points.ts';

export function fateOf(battle: Battle, unit: Unit): Fate {
  if (unit.where === 'destroyed') return unit.fled ? 'fled' : 'destroyed';
  const left = strengthLeft(battle, unit);
  if (left < 0.5) return 'under-half';
  return left === 0.5 || isDamaged(unit) ? 'half' : 'intact';
}

function unitReportOf(field: Field, unit: Unit): UnitReport {
  const { battle, rules } = field;
  // A season knows a unit by its name in the list.
  const listed = battle.origin && unit.listedAs;
  const report: UnitReport = {
    name: unit.name,
    fate: fateOf(battle, unit),
    vehicle: isVehicle(battle, unit),
  };
  if (listed) report[unit.bought?.squad ? 'squad' : 'name'] = listed;
  for (const rule of rules.on.records) Object.assign(report, rule.records(field, unit));
  return report;
}

/** A side reports under its first seat, and so do the units that its seats share. */
function reportOf(field: Field, winner: SideId | null): Report {
  const { battle, rules } = field;
  const seatOf = (side: SideId | null): string | undefined => seatsOf(battle, side ?? -1)[0]?.id;
  const points = (rules.mission.victoryPoints ?? victoryPoints)(battle);
  const unitsOf = (seat: string): Report['units'][string] =>
    battle.units
      .filter((unit) => (unit.seat ?? seatOf(unit.side)) === seat && unit.partOf === undefined)
      .map((unit) => unitReportOf(field, unit));
  return {
    winner: seatOf(winner) ?? null,
    score: Object.fromEntries(battle.seats.map(({ id, side }) => [id, points[side] ?? 0])),
    units: Object.fromEntries(battle.seats.map(({ id }) => [id, unitsOf(id)])),
  };
}

/** At a real table nobody is asked for a score that has decided nothing. */
export function finish(referee: Referee, found: Outcome, counted?: number[]): void {
  const { battle, rules } = referee;
  const outcome = (found.winner === null && rules.on.winsTies[0]?.winsTies(referee)) || found;
  for (const unit of battle.units) {
    if (rules.on.forfeits.some((rule) => rule.forfeits(referee, unit))) destroy(referee, unit);
  }
  const details = rules.mission.epilogue?.(referee);
  const score = counted ?? (battle.table.real ? [] : rules.mission.score(referee));
  referee.announce({
    type: 'ended',
    result: { score, report: reportOf(referee, outcome.winner), ...outcome, details },
  });
}

/** Ends the battle if a rule says that it is over. */
export function judge(referee: Referee): boolean {
  for (const rule of referee.rules.on.decides) {
    const outcome = rule.decides(referee);
    if (!outcome) continue;
    finish(referee, outcome);
    return true;
  }
  return false;
}

/** CLUB-12: with three or more sides, play goes on without one that has conceded. */
export function clearConceded(referee: Referee): void {
  const { sides, units } = referee.battle;
  for (const { id, conceded } of sides) {
    if (!conceded) continue;
    for (const unit of units) {
      if (unit.side !== id || unit.where === 'destroyed' || unit.where === 'joined') continue;
      destroy(referee, unit, { fled: true });
    }
  }
}

export const conceding: Rule = {
  id: 'CLUB-12',
  name: 'Conceding',
  decides({ battle: { sides } }) {
    if (!sides.some(({ conceded }) => conceded)) return undefined;
    const [last, other] = sides.filter(({ conceded }) => !conceded);
    return other
      ? undefined
      : { winner: last?.id ?? null, because: 'by concession', rule: 'CLUB-12' };
  },
};

export const wipingOut: Rule = {
  id: 'CORE-106',
  name: 'Wiping out',
  decides({ battle }) {
    let survivor: SideId | null = null;
    for (const unit of battle.units) {
      if (unit.where === 'destroyed' || unit.side === null || unit.side === survivor) continue;
      // Ruling: a building wins nothing by itself.
      if (sideOf(battle, unit.side).conceded || typeOf(battle, unit) === 'building') continue;
      if (survivor !== null) return undefined;
      survivor = unit.side;
    }
    const because = survivor === null ? 'with nobody left standing' : 'by wiping out the enemy';
    return { winner: survivor, because, rule: 'CORE-106' };
  },
};

/** CORE-102 and CORE-106. */
const lastTurn = procedure('last-turn', {
  /** Those falling back or in reserve count as destroyed. */
  strays(referee) {
    clearConceded(referee);
    for (const unit of referee.battle.units) {
      if (unit.fallingBack || unit.where === 'reserve') destroy(referee, unit, { fled: true });
    }
    return judge(referee) ? 'done' : { go: 'count' };
  },

  count(referee) {
    const { battle, rules } = referee;
    const { scoreName, rule } = rules.mission;
    const score = rules.mission.score(referee);
    const winner = leaderOn(withoutConceded(battle, score));
    const onPoints =
      winner === null && battle.settings.victoryPointsBreakTies
        ? winnerOnVictoryPoints(battle)
        : null;
    const because = `on ${scoreName.toLowerCase()}, ${score.toSorted((one, other) => other - one).join(' to ')}`;
    const outcome =
      onPoints === null
        ? { winner, because, rule }
        : { winner: onPoints, because: 'on victory points', rule: 'CORE-107' as const };
    finish(referee, rules.mission.verdict?.(referee) ?? outcome, score);
    return 'done';
  },
});

const PLAYS_ON: Record<number, number> = { 5: 3, 6: 4 };
const LAST_TURN = 7;

const playOn = procedure('play-on', {
  roll(referee) {
    const { turn, settings, order } = referee.battle;
    const needed = settings.turns === undefined ? PLAYS_ON[turn] : undefined;
    let over = turn >= (settings.turns ?? LAST_TURN);
    if (needed) {
      const face = d6(referee.dice, 'play on');
      over = face < needed;
      const result = over ? 'the battle ends' : 'another turn';
      show(referee, [face], {
        side: order[0],
        what: 'to play on',
        needed,
        result,
        rule: 'CORE-106',
      });
    }
    if (over) referee.queue(lastTurn());
    return 'done';
  },
});

export const gameLength: Rule = {
  id: 'CORE-106',
  name: 'Game length',
  procedures: [playOn, lastTurn],
  gameTurnEnds: () => [playOn()],
};
