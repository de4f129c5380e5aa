import { SPECIAL_RULES, type SpecialRuleId } from '../../forces/vocabulary.ts';
import { d6 } from '../../kernel/dice.ts';
import { must } from '../../kernel/refusal.ts';
import { meleeArmsOf, wantsSecondWeapon } from '../assault/weapons.ts';
import type { Rule } from '../field.ts';
import { mark } from '../marks.ts';
import { task } from '../procedure.ts';
import { show } from '../rolls.ts';
import { type Battle, unitOf } from '../state/battle.ts';
import { isMarked, type UnitId } from '../state/unit.ts';
import type { Clash } from '../terms.ts';
import { unitHas } from '../units.ts';
import { isLasgun } from './orders-obeyed.ts';

/** A special rule, or a mark that the table's own rule reads. */
type Gift = SpecialRuleId | 'gunslingers' | 'knife-fighters' | 'rending-claws' | 'power-claws';

const FRENZY: Gift[] = ['counter-attack', 'fleet', 'furious-charge'];

/** What each face of the die gives. */
const TABLES: Record<'penal-legion' | 'possessed', Gift[][]> = {
  'penal-legion': [
    ['gunslingers'],
    ['gunslingers'],
    FRENZY,
    FRENZY,
    ['knife-fighters'],
    ['knife-fighters'],
  ],
  possessed: [
    ['scouts'],
    ['furious-charge'],
    ['fleet'],
    ['rending-claws'],
    ['feel-no-pain'],
    ['power-claws'],
  ],
};

function isSpecialRule(gift: Gift): gift is SpecialRuleId {
  return gift in SPECIAL_RULES;
}

/** One roll, whose result goes to all of `units`. */
export const rollGifts = task<{ table: keyof typeof TABLES; units: UnitId[] }>(
  'gifts',
  (referee, { table, units }) => {
    const face = d6(referee.dice, 'gift');
    const gifts = must(TABLES[table][face - 1], 'gift');
    const result = gifts
      .map((gift) => (isSpecialRule(gift) ? SPECIAL_RULES[gift].name : gift.replace('-', ' ')))
      .join(', ');
    const { name, rule } = SPECIAL_RULES[table];
    show(referee, [face], { unit: units[0], what: `on the ${name} table`, result, rule });
    for (const unit of units.map((id) => unitOf(referee.battle, id))) {
      for (const gift of gifts) {
        if (isSpecialRule(gift))
          mark(referee, unit, `gift:${gift}`, 'battle-end', { grants: gift });
        else mark(referee, unit, gift, 'battle-end');
      }
    }
  },
);

function rollsFor(battle: Battle, table: keyof typeof TABLES): ReturnType<typeof rollGifts>[] {
  return battle.units.flatMap((unit) =>
    unitHas(battle, unit, table) ? [rollGifts({ table, units: [unit.id] })] : [],
  );
}

/** A character who has joined has no share in it. */
function fightsWith({ unit, model, melee }: Clash, gift: Gift): boolean {
  return melee && model.home === unit.id && isMarked(unit, gift);
}

export const penalLegionRoll: Rule = {
  id: 'CORE-99',
  name: 'Penal Legion roll',
  needs: ['penal-legion'],
  procedures: [rollGifts],
  beforeDeployment: ({ battle }) => rollsFor(battle, 'penal-legion'),
};

export const penalLegion: Rule = {
  id: 'CORE-99',
  name: 'Penal Legion',
  needs: ['penal-legion'],
  arms: (_field, unit, arm) =>
    isMarked(unit, 'gunslingers') && isLasgun(arm) ? { kind: 'assault', shots: 2 } : undefined,
  attack({ battle }, clash) {
    if (!fightsWith(clash, 'knife-fighters')) return undefined;
    const arms = meleeArmsOf(battle, clash.unit, clash.model);
    return { attacks: Number(wantsSecondWeapon(arms)), edges: ['rending'] };
  },
};

export const possessedRoll: Rule = {
  id: 'CORE-100',
  name: 'Possessed roll',
  needs: ['possessed'],
  procedures: [rollGifts],
  afterDeployment: ({ battle }) => rollsFor(battle, 'possessed'),
};

export const possessed: Rule = {
  id: 'CORE-100',
  name: 'Possessed',
  needs: ['possessed'],
  attack(_field, clash) {
    if (fightsWith(clash, 'rending-claws')) return { edges: ['rending'] };
    return fightsWith(clash, 'power-claws') ? { edges: ['power-weapon'] } : undefined;
  },
};
