import { z } from 'zod';
import type { ArmyList } from '../../forces/army-list.ts';
import { chartSlot, isFielded, unitTitle } from '../../forces/units.ts';
import { line } from '../../kernel/input.ts';
import type { Kit } from '../state/kit.ts';
import type { Muster, SideId } from '../state/unit.ts';
import type { Forces } from './muster.ts';
import { hasProfiles } from './profiles.ts';
import { distinctName } from './seats.ts';

export const MAX_BLANKS = 40;

/** The units of a side that has no list, at a real table. */
export const blanksSchema = z
  .array(
    z.object({
      name: line(40),
      commander: z.boolean().optional(),
      /** CORE-103. */
      troops: z.boolean().optional(),
    }),
  )
  .min(1)
  .max(MAX_BLANKS)
  .refine(
    (units) => units.filter(({ commander }) => commander).length < 2,
    'can have only one commander',
  );

export type Blank = z.infer<typeof blanksSchema>[number];

/** CLUB-13: at a real table, a list's units that have no profiles take the field as blanks. */
export function sift(list: ArmyList): { list?: ArmyList; blanks: Blank[] } {
  const units = list.units.filter(hasProfiles);
  const blanks = list.units
    .filter((unit) => !hasProfiles(unit))
    .map((unit) => ({
      name: unitTitle(unit).slice(0, 40).trim(),
      // A list that gives no slots must still be able to hold an objective.
      troops: (chartSlot(unit.slot) ?? 'Troops') === 'Troops',
    }));
  return { ...(units.some(isFielded) && { list: { ...list, units } }), blanks };
}

function kitOf({ name, commander }: Blank): Kit {
  return {
    name,
    type: 'infantry',
    profile: { ws: 0, bs: 0, s: 0, t: 0, w: 1, i: 0, a: 0, ld: 0 },
    weapons: [],
    rules: [],
    unautomated: [],
    leader: commander ?? false,
    ...(commander && { commander }),
    blank: true,
    radius: 0.5,
  };
}

/** CLUB-13: each is one model, which stands for the whole unit. */
export function withBlanks(forces: Forces, sides: readonly { blanks?: Blank[] }[]): Forces {
  const [kits, units] = [[...forces.kits], [...forces.units]];
  let id = units.reduce((count, { models }) => count + models.length, 0);
  function enlist(blank: Blank, side: SideId): Muster {
    const comrades = units.filter((unit) => unit.side === side);
    const [home, kit] = [units.length, kits.push(kitOf(blank)) - 1];
    return {
      id: home,
      name: distinctName(blank.name, comrades),
      side,
      ...(blank.commander && { slot: 'HQ' as const }),
      ...(blank.troops && { slot: 'Troops' as const }),
      points: 0,
      models: [{ id: id++, home, kit, wounds: 1, x: 0, y: 0, facing: 0, radius: 0.5 }],
    };
  }
  for (const [side, { blanks = [] }] of sides.entries()) {
    for (const blank of blanks) units.push(enlist(blank, side));
  }
  return { kits, units };
}
