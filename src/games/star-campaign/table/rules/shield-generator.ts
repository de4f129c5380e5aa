import type { Rule } from '../../../../battle/field.ts';
import { mark } from '../../../../battle/marks.ts';
import { show } from '../../../../battle/rolls.ts';
import { markOf } from '../../../../battle/state/unit.ts';
import { d6 } from '../../../../kernel/dice.ts';
import { buildingAt, type Site } from './sites.ts';

const CANCELS_ON = 4;
/** Its value is the game turn in which the generator last tried. */
const TRIED = '_shield-tried';

/** STAR-44. Ruling: each has one try a game turn, at the first enemy strike to get past the others. */
export const shieldGenerator = (site: Site): Rule => ({
  id: 'STAR-44',
  name: site.name,
  deflects({ battle }, { side }) {
    const generator = buildingAt(battle, site);
    if (!generator || generator.side === side) return undefined;
    if (markOf(generator, TRIED)?.value === battle.turn) return undefined;
    return {
      chance: () => (7 - CANCELS_ON) / 6,
      take(referee, what) {
        mark(referee, generator, TRIED, 'battle-end', { value: battle.turn });
        const face = d6(referee.dice, 'shield');
        const result = face >= CANCELS_ON ? 'it is cancelled' : 'it comes through';
        const roll = { what, needed: CANCELS_ON, result, rule: 'STAR-44' } as const;
        show(referee, [face], { unit: generator.id, ...roll });
        return face >= CANCELS_ON;
      },
    };
  },
});
