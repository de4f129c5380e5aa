import type { ExtraRule } from '../../battle/briefing.ts';
import type { UnitReport } from '../../battle/report.ts';
import type { SeatId } from '../../kernel/audience.ts';
import type { ExperienceSettings } from '../experience-settings.ts';
import { listsOf, type Mustered, muster } from '../lists.ts';
import type { Fixture, Season } from '../season.ts';
import { veteranOf } from './veteran.ts';

function broughtBy(season: Season, battle: Fixture, seat: SeatId): Mustered[] {
  const entered = season.lists[listsOf(season, battle)[seat] ?? ''];
  return entered ? muster(entered.list) : [];
}

/** CORE-112 and CORE-115: the table keeps each unit's record, and gives veterans their abilities. */
export function experienceRules(
  season: Season,
  { system }: ExperienceSettings,
  battle: Fixture,
): ExtraRule[] {
  if (system === 'off') return [];
  const abilities = battle.sides.flatMap((seat) =>
    broughtBy(season, battle, seat).flatMap(({ name: unit }) =>
      (veteranOf(season, seat, unit)?.honours ?? []).map(
        ({ name: ability }): ExtraRule => ({
          rule: 'CORE-115',
          seat,
          parameters: { unit, ability },
          title: `Veterans: ${unit}`.slice(0, 200),
          text: `${ability}.`,
        }),
      ),
    ),
  );
  const text = "Each unit's fate, assaults and objective go on its record.";
  return [{ rule: 'CORE-112', title: 'Experience', text }, ...abilities];
}

/** CLUB-31: a squad that fought model by model has the fate of its numbers, and the deeds of its best. */
function asOne(name: string, parts: readonly UnitReport[]): UnitReport | undefined {
  const [first] = parts;
  if (!first?.squad) return first;
  const left = parts.filter(({ fate }) => fate !== 'destroyed' && fate !== 'fled').length;
  const gone = parts.some(({ fate }) => fate === 'fled') ? 'fled' : 'destroyed';
  const standing =
    2 * left > parts.length ? 'intact' : 2 * left === parts.length ? 'half' : 'under-half';
  return {
    name,
    vehicle: first.vehicle,
    fate: parts.length === 1 ? first.fate : left === 0 ? gone : standing,
    assaults: Math.max(...parts.map(({ assaults = 0 }) => assaults)),
    objective: parts.some(({ objective }) => objective),
  };
}

/** A table also reports what was never in the list, such as a bunker that came with the ground. */
export function knownUnits(
  season: Season,
  battle: Fixture,
  seat: SeatId,
  reports: readonly UnitReport[],
): UnitReport[] {
  // CLUB-26.
  if (battle.table?.borrowers?.includes(seat)) return [];
  return broughtBy(season, battle, seat).flatMap(
    ({ name }) =>
      asOne(
        name,
        reports.filter((report) => (report.squad ?? report.name) === name),
      ) ?? [],
  );
}
