import type { Fate, Report, UnitReport } from '../../battle/report.ts';
import type { SeatId } from '../../kernel/audience.ts';
import { d6 } from '../../kernel/dice.ts';
import { must, refuse } from '../../kernel/refusal.ts';
import type { SeasonPlay } from '../events.ts';
import type { ExperienceSettings } from '../experience-settings.ts';
import type { Fixture, Result } from '../season.ts';
import { loseAbilities, matchHonoursToPoints, rollHonour } from './honours.ts';
import { experienceChange } from './points.ts';
import { commendations, mayBeCommended, type Service, veteranOf } from './veteran.ts';

type System = 'points' | 'abilities';

/** CORE-114. */
const ABILITIES_LOST: Record<Fate, number> = {
  intact: 0,
  half: 0,
  'under-half': 1,
  fled: 1,
  destroyed: 2,
};

export function checkUnits({ system }: ExperienceSettings, report: Report, seat: SeatId): void {
  if (system === 'off') return;
  const rule = system === 'points' ? 'CORE-112' : 'CORE-114';
  const units = report.units[seat] ?? [];
  const commended = units.filter((unit) => unit.commended);
  const allowed = commendations(system, report.winner === seat);
  const unfit = commended.find((unit) => !mayBeCommended(system, unit));
  const misplaced = units.find((unit) => unit.column === 'vehicle' && !unit.vehicle);
  if (commended.length > allowed)
    refuse('too-many-commended', `Only ${allowed} of a side's units can be commended.`, rule);
  if (unfit)
    refuse('cannot-commend', `${unfit.name} did not come through, so cannot be commended.`, rule);
  if (misplaced) refuse('not-a-vehicle', `${misplaced.name} is not a vehicle.`, 'CORE-115');
}

/** For a result that is overturned: a side that no longer wins keeps its first commendation. */
export function withinAllowance(
  { system }: ExperienceSettings,
  units: UnitReport[],
  won: boolean,
): UnitReport[] {
  if (system === 'off') return units;
  const excess = units.filter((unit) => unit.commended).slice(commendations(system, won));
  return units.map((unit) => (excess.includes(unit) ? { ...unit, commended: false } : unit));
}

/** Ruling: commendations that the owner leaves unused go to the units that did most. */
function withCommendations(system: System, units: UnitReport[], won: boolean): UnitReport[] {
  const deeds = (unit: UnitReport): number => (unit.assaults ?? 0) + (unit.objective ? 1 : 0);
  const spare = commendations(system, won) - units.filter((unit) => unit.commended).length;
  const best = units
    .filter((unit) => !unit.commended && mayBeCommended(system, unit))
    .sort((one, other) => deeds(other) - deeds(one))
    .slice(0, Math.max(0, spare));
  return units.map((unit) => (best.includes(unit) ? { ...unit, commended: true } : unit));
}

interface Award {
  settings: ExperienceSettings;
  system: System;
  seat: SeatId;
  battle: string;
}

function serve(play: SeasonPlay, award: Award, report: Report, struck: Service[]): void {
  const { settings, system, seat, battle } = award;
  const won = report.winner === seat;
  const units = withCommendations(system, report.units[seat] ?? [], won).map((unit) => {
    const veteran = veteranOf(play.state, seat, unit.name);
    const earlier = struck.find((service) => service.report.name === unit.name)?.dice;
    const dice: Service['dice'] = {};
    const roll = (purpose: string): number => {
      dice[purpose] = earlier?.[purpose] ?? d6(play.dice, purpose);
      return dice[purpose];
    };
    const points = veteran?.points ?? 0;
    const change =
      system === 'points' ? experienceChange(settings, unit, { won, points, roll }) : 0;
    if (system === 'abilities' && unit.commended) roll('honour');
    const column = unit.column ?? veteran?.column ?? (unit.vehicle ? 'vehicle' : 'fieldcraft');
    return { battle, report: unit, change, dice, points: points + change, column };
  });
  if (units.length === 0) return;
  play.announce({ type: 'units-served', seat, system, units });
  if (system === 'points') return;
  for (const { report: unit, dice } of units) {
    const occasion = { ...award, veteran: must(veteranOf(play.state, seat, unit.name), 'veteran') };
    // Ruling: losses come first, so a unit cannot lose what it has just learnt.
    loseAbilities(play, occasion, ABILITIES_LOST[unit.fate]);
    if (dice.honour) rollHonour(play, occasion, dice.honour);
  }
}

/** Takes a battle off a seat's records, and returns what they said of it. */
function strike(play: SeasonPlay, { system, seat, battle }: Award): Service[] {
  const served = (play.state.veterans[seat] ?? []).flatMap((veteran) =>
    veteran.battles
      .filter((service) => service.battle === battle)
      .map((service) => ({ veteran, service })),
  );
  if (served.length === 0) return [];
  const units = served.map(({ veteran: { name, points, honours, lostHonours }, service }) => {
    const regained = lostHonours
      .filter((loss) => loss.battle === battle)
      .map((loss) => loss.honour);
    // Honours held by points follow the points afterwards, so only abilities are taken back here.
    const kept =
      system === 'points' ? honours : honours.filter((honour) => honour.battle !== battle);
    return {
      name,
      points: Math.max(0, points - service.change),
      honours: [
        ...kept,
        ...regained.filter((honour) => !kept.some((held) => held.name === honour.name)),
      ],
      lostHonours: lostHonours.filter((loss) => loss.battle !== battle),
    };
  });
  for (const choice of play.state.honourChoices) {
    const moot = system === 'abilities' && choice.seat === seat && choice.battle === battle;
    if (moot) play.announce({ type: 'honour-choice-closed', id: choice.id });
  }
  play.announce({ type: 'service-struck', seat, battle, units });
  return served.map(({ service }) => service);
}

/** What a result means to one side's units, in a form that can be compared. */
function meaning(result: Result | undefined, seat: SeatId): string {
  return result?.how === 'fought'
    ? JSON.stringify([result.winner === seat, result.units[seat]])
    : '';
}

/** Brings both sides' records into line with the battle's result. Only a fought battle counts. */
export function awardExperience(
  play: SeasonPlay,
  settings: ExperienceSettings,
  battle: Fixture,
  was?: Result,
): void {
  const { system } = settings;
  const { result } = battle;
  if (system === 'off') return;
  for (const seat of battle.sides) {
    if (meaning(result, seat) === meaning(was, seat)) continue;
    const award = { settings, system, seat, battle: battle.id };
    const struck = strike(play, award);
    if (result?.how === 'fought') serve(play, award, result, struck);
    if (system !== 'points') continue;
    const touched = [
      ...struck.map(({ report }) => report),
      ...(result?.how === 'fought' ? (result.units[seat] ?? []) : []),
    ];
    for (const veteran of new Set(touched.map(({ name }) => veteranOf(play.state, seat, name)))) {
      matchHonoursToPoints(play, { ...award, veteran: must(veteran, 'veteran') });
    }
  }
}
