import type { Settings } from '../../../games/star-campaign/settings.ts';
import type { Race } from '../../../games/star-campaign/tables/races.ts';

export type Alliance = Race['allies'][string];

function alliesWhere({ allies }: Race, isKept: (id: string) => boolean): Race['allies'] {
  return Object.fromEntries(Object.entries(allies).filter(([id]) => isKept(id)));
}

export function allianceBetween(one: Race, other: Race): Alliance | undefined {
  return one.allies[other.id] ?? other.allies[one.id];
}

/** Written under the first race alone, so that the two can never disagree. */
export function setAlliance(
  races: Race[],
  one: string,
  other: string,
  alliance?: Alliance,
): Race[] {
  return races.map((race) => {
    if (race.id !== one && race.id !== other) return race;
    const partner = race.id === one ? other : one;
    const allies = alliesWhere(race, (id) => id !== partner);
    return {
      ...race,
      allies: alliance && race.id === one ? { ...allies, [other]: alliance } : allies,
    };
  });
}

/** Forgets any race or bombardment whose row has been removed. */
export function withoutLooseEnds(settings: Settings): Settings {
  const { races, bombardments, finds } = settings;
  const isRace = (id: string): boolean => races.some((race) => race.id === id);
  return {
    ...settings,
    races: races.map((race) => ({
      ...race,
      bombardment: bombardments.find(({ id }) => id === race.bombardment)?.id,
      allies: alliesWhere(race, isRace),
    })),
    finds: finds.map((find) => ({ ...find, rerolledBy: find.rerolledBy?.filter(isRace) })),
  };
}
