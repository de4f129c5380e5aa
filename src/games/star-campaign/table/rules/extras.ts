import type { ExtraRule } from '../../../../battle/briefing.ts';
import type { NamedSteps, Rule } from '../../../../battle/field.ts';
import type { Registry } from '../../../../battle/rulebook.ts';
import { byHand } from './bearers.ts';
import { switchLight } from './daylight.ts';
import { findRules } from './finds.ts';
import { GIFT_PROCEDURES, granting } from './gifts.ts';
import { MISHAP_PROCEDURES, machineCurse, oldWounds, outOfFuel } from './mishaps.ts';
import { RELIC_PROCEDURES } from './relics.ts';
import { secretBriefings } from './secrets.ts';
import { WARD_PROCEDURES } from './ward.ts';
import { jump } from './warp-jump.ts';

/** STAR-32 and STAR-37. */
function defenderWinsTies({ parameters }: ExtraRule): Rule {
  const winner = Number(parameters?.defender);
  return {
    id: 'STAR-32',
    name: 'To win',
    winsTies: ({ battle }) =>
      battle.sides[winner] && { winner, because: 'as a tie goes to the defender', rule: 'STAR-32' },
  };
}

const storm: Rule = { id: 'STAR-71', name: 'Storm', dark: () => true };

/** What the rules of a star campaign's briefing do on the table. */
export const STAR_EXTRAS: Registry['extras'] = {
  'STAR-6': (extra) => [extra.parameters?.grants ? granting(extra, 'army') : byHand(extra)],
  'STAR-15': (extra) => [oldWounds(extra)],
  // Every battle has this one, so that it tells nobody whether there are secrets.
  'STAR-32': (extra) => [defenderWinsTies(extra), secretBriefings],
  'STAR-62': findRules,
  'STAR-64': (extra) => [byHand(extra)],
  'STAR-66': (extra) => [machineCurse(extra)],
  'STAR-68': (extra) => [outOfFuel(extra)],
  'STAR-71': () => [storm],
};

export const STAR_PROCEDURES: NamedSteps[] = [
  ...GIFT_PROCEDURES,
  ...MISHAP_PROCEDURES,
  ...RELIC_PROCEDURES,
  ...WARD_PROCEDURES,
  jump,
  switchLight,
];
