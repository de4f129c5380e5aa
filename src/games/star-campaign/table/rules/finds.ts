import type { ExtraRule } from '../../../../battle/briefing.ts';
import { byHand } from '../../../../battle/campaign/by-hand.ts';
import type { Rule } from '../../../../battle/field.ts';
import { isMarked } from '../../../../battle/state/unit.ts';
import type { Power } from '../../tables/finds.ts';
import { type Holder, holderIn, isCharacterOf, isHolder } from './bearers.ts';
import { darkSight, daylightControl } from './daylight.ts';
import { granting } from './gifts.ts';
import { lavaWeapon, masterwork, relicBlade, siphon, sunspear } from './relics.ts';
import { ward } from './ward.ts';
import { warpJump } from './warp-jump.ts';

const CHARM_SPENT = 'charm-spent';

/** Ruling: it is spent on the character's first failure, and on nobody else's. */
const charm = (holder: Holder): Rule => ({
  id: 'STAR-63',
  name: 'Charm',
  reprieves: ({ battle }, unit, model) =>
    isCharacterOf(battle, model, holder) && !isMarked(unit, CHARM_SPENT, model)
      ? CHARM_SPENT
      : undefined,
});

/** STAR-62: a character's covers the whole unit that they stand with. */
const field = (holder: Holder, invulnerable: number, ofCharacter: boolean): Rule => ({
  id: 'STAR-63',
  name: 'Field',
  defence({ battle }, unit) {
    const isCovered = ofCharacter
      ? unit.models.some((model) => isCharacterOf(battle, model, holder))
      : isHolder(battle, unit, holder);
    return isCovered ? { invulnerable } : undefined;
  },
});

const POWERS: Record<Power, (holder: Holder) => Rule> = {
  ward,
  'warp-jump': warpJump,
  charm,
  'relic-blade': relicBlade,
  siphon,
  'lava-weapon': lavaWeapon,
  'dark-sight': darkSight,
  masterwork,
  'daylight-control': daylightControl,
  sunspear,
};

/** STAR-62 and STAR-63. A club's find that is made of none of these parts is for the players to apply. */
export function findRules(extra: ExtraRule): Rule[] {
  const { grants, power, invulnerable, bearer, effect } = extra.parameters ?? {};
  const holder = holderIn(extra);
  const ofCharacter = bearer === 'character';
  const rules = [
    grants && granting(extra, ofCharacter ? 'character' : 'unit'),
    invulnerable && field(holder, Number(invulnerable), ofCharacter),
    Object.hasOwn(POWERS, `${power}`) && POWERS[power as Power](holder),
  ].filter((rule) => typeof rule === 'object');
  return rules.length > 0 || effect ? rules : byHand(extra);
}
