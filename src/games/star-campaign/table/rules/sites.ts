import type { ExtraRule } from '../../../../battle/briefing.ts';
import type { Battle } from '../../../../battle/state/battle.ts';
import type { Unit } from '../../../../battle/state/unit.ts';
import type { Piece } from '../../../../battle/terrain/piece.ts';

/** Ruling: of more than this of one kind, the rest stand beyond the table's edge. */
const MOST_OF_A_KIND = 12;

/** With its id after it, the tally that says that a facility without armour was destroyed. */
export const DEMOLISHED = '_demolished:';

/** One facility on the table: a building with this `listed` id, or pieces whose ids begin with it. */
export interface Site {
  id: string;
  name: string;
}

export function sitesIn({ parameters = {} }: ExtraRule): Site[] {
  const { facility, name } = parameters;
  const count = Math.min(MOST_OF_A_KIND, Number(parameters.count));
  return Array.from({ length: count }, (_, at) => ({
    id: `facility:${facility}:${at + 1}`,
    name: count > 1 ? `${name} ${at + 1}` : `${name}`,
  }));
}

/** The row of the facilities table that it is, if it is a facility's id. */
export function facilityOf(id: string): string | undefined {
  return /^facility:(.+):\d+$/.exec(id)?.[1];
}

export function allSites({ extraRules }: Battle): Site[] {
  return extraRules.filter(({ rule }) => rule === 'STAR-45').flatMap(sitesIn);
}

/** While it stands. */
export function buildingAt({ units }: Battle, { id }: Site): Unit | undefined {
  return units.find(({ bought, where }) => bought?.listed === id && where === 'table');
}

export function piecesAt({ table }: Battle, { id }: Site): Piece[] {
  return table.terrain.filter((piece) => piece.id.startsWith(`${id}-`));
}
