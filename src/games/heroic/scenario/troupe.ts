import type { ArmyList } from '../../../forces/army-list.ts';
import { fitted } from '../../../forces/profiles/words.ts';
import { isFielded, unitTitle } from '../../../forces/units.ts';
import type { Band, Cast, Role, Scenario } from './scenario.ts';

export function bandsOf({ sides }: Pick<Scenario, 'sides'>): Band[] {
  return sides.flatMap(({ players }) => players.flatMap(({ units }) => units));
}

export function headcount(bands: readonly Band[]): number {
  return bands.flatMap(({ models }) => models).reduce((sum, { count }) => sum + count, 0);
}

/** One entry for each model, in the order in which they take the posts. */
export function rollOf({ models }: Band): Cast[] {
  return models.flatMap((cast) => Array<Cast>(cast.count).fill(cast));
}

/** An id that reads like the name, and is not among those taken. */
export function idFor(name: string, taken: ReadonlySet<unknown>): string {
  const words = name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const stem = words?.join('-').slice(0, 50) ?? 'unit';
  let id = stem;
  for (let twin = 2; taken.has(id) || id in Object.prototype; twin++) id = `${stem}-${twin}`;
  return id;
}

/** HERO-15: a list's units without their points, with ids that the scenario has not used. */
export function bandsFrom(list: ArmyList, scenario: Pick<Scenario, 'sides'>): Band[] {
  const taken = new Set(bandsOf(scenario).map(({ id }) => id));
  const fielded = list.units.filter((unit) => isFielded(unit) && unit.models.length > 0);
  return fielded.map((unit) => {
    const name = fitted(unitTitle(unit), 80);
    const id = idFor(name, taken);
    taken.add(id);
    const models = unit.models.map((group) => ({
      ...group,
      rules: [...group.rules, ...unit.rules],
      choices: [],
      gifts: [],
    }));
    return { id, name, models, heroic: false, posts: [] };
  });
}

/** Somebody ordinary, to be made into somebody else. */
export function newCast(count: number): Cast {
  const profile = { ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, save: 5 };
  const kit = { weapons: [], wargear: [], rules: [], choices: [], gifts: [] };
  return { name: 'Trooper', count, type: 'infantry', profile, ...kit };
}

export function newRole(name: string): Role {
  return { name, units: [], objectives: [] };
}

export function blankScenario(): Scenario {
  return {
    name: 'New scenario',
    table: { width: 48, depth: 48, theme: 'plains', terrain: [] },
    sequence: 'ordinary',
    turns: 8,
    night: false,
    visibility: 0,
    sides: [
      { name: 'Raiders', edge: 'bottom', zone: 12, players: [newRole('Raider')] },
      { name: 'Defenders', edge: 'top', zone: 12, players: [newRole('Defender')] },
    ],
  };
}

/** What a library shows of a scenario. */
export interface Synopsis {
  name: string;
  sides: { name: string; players: number; models: number }[];
}

export function synopsisOf({ name, sides }: Scenario): Synopsis {
  return {
    name,
    sides: sides.map((side) => ({
      name: side.name,
      players: side.players.length,
      models: headcount(bandsOf({ sides: [side] })),
    })),
  };
}
