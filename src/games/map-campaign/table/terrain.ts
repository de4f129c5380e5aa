import type { ExtraRule } from '../../../battle/briefing.ts';
import { byHand } from '../../../battle/campaign/by-hand.ts';
import type { Rule } from '../../../battle/field.ts';
import { rectangle } from '../../../battle/geometry/polygon.ts';
import type { BattleSetup } from '../../../battle/lobby/setup.ts';
import { STANDARD } from '../../../battle/missions/standard-terms.ts';
import type { Way } from '../../../battle/terms.ts';
import { KINDS } from '../../../battle/terrain/kinds.ts';
import type { Piece } from '../../../battle/terrain/piece.ts';
import { THEMES } from '../../../battle/terrain/themes.ts';
import { isVehicle } from '../../../battle/units.ts';
import { TERRAINS } from '../settings.ts';

type Layout = NonNullable<BattleSetup['table']>;

/** MAP-2. A barren table has nothing on it. */
const LAYOUTS: Record<string, Layout> = {
  plains: { theme: 'plains', coverage: 0.25 },
  desert: { theme: 'desert', coverage: 0.12 },
  forest: { theme: 'forest', coverage: 0.25 },
  barren: { theme: 'moonscape', coverage: 0 },
  arctic: { theme: 'arctic', coverage: 0.2 },
  ruins: { theme: 'ruins', coverage: 0.3 },
  city: { theme: 'city', coverage: 0.5 },
};

/** Each `#` is a wood, and each `.` a clearing. It looks the same from either side. */
const FOREST = ['##.######', '######.##', '#.##.####', '####.##.#', '##.######', '######.##'];

/** One wood would hide nobody in it from anybody else (TABLE-3), so the forest is many. */
function denseForest(width: number, depth: number): Piece[] {
  const { form: _, ...wood } = KINDS.wood;
  return FOREST.flatMap((row, down) => {
    const [wide, deep] = [width / row.length, depth / FOREST.length];
    return [...row].flatMap((cell, across) => {
      const outline = rectangle(across * wide, down * deep, (across + 1) * wide, (down + 1) * deep);
      return cell === '#' ? { ...wood, id: `wood-${down}-${across}`, outline: [...outline] } : [];
    });
  });
}

/** MAP-2 and MAP-3: an organiser's own terrain has the theme of its name, if there is one. */
export function layoutOf(terrain: string, seed: string): Layout {
  const { width, depth, coverage } = STANDARD.table;
  if (terrain === 'dense-forest')
    return { theme: 'forest', width, depth, terrain: denseForest(width, depth) };
  const own = { theme: Object.hasOwn(THEMES, terrain) ? terrain : 'plains', coverage };
  return { ...(Object.hasOwn(LAYOUTS, terrain) ? LAYOUTS[terrain] : own), seed };
}

/** No terrain slows a run, a fall back or a pile-in. */
const SLOWED: Way[] = ['move', 'walk', 'assault'];

/** Ruling: beasts and cavalry are on foot. Bikes, walkers and whatever flies are not. */
const deepSnow: Rule = {
  id: 'MAP-2',
  name: 'Arctic',
  bulletins: ({ battle: { phase } }) =>
    phase === 'movement' || phase === 'assault'
      ? [
          {
            text: 'Arctic: all movement on foot is through difficult terrain.',
            rule: 'MAP-2',
            reminder: true,
          },
        ]
      : undefined,
  pace: ({ battle }, unit, way, { terrain }) =>
    terrain === 'slows' && SLOWED.includes(way) && !isVehicle(battle, unit)
      ? { slowed: true }
      : undefined,
};

/** Whether the rulebook says all that its words do. City-fight rules are the club's own. */
function isAutomated(terrain: unknown, words: string): boolean {
  const usual = TERRAINS.find(({ id }) => id === terrain);
  return words === '' || (words === usual?.table && terrain !== 'city');
}

/** MAP-2, for the `terrain` of that id. */
export function terrainRules(extra: ExtraRule): Rule[] {
  const { terrain } = extra.parameters ?? {};
  return [
    ...(terrain === 'arctic' ? [deepSnow] : []),
    ...(isAutomated(terrain, extra.text) ? [] : byHand(extra)),
  ];
}
