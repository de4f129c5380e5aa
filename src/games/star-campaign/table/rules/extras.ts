import type { ExtraRule } from '../../../../battle/briefing.ts';
import { byHand } from '../../../../battle/campaign/by-hand.ts';
import type { NamedSteps, Rule } from '../../../../battle/field.ts';
import type { Registry } from '../../../../battle/rulebook.ts';
import { boardingAction, judgeTerms } from './boarding.ts';
import { BOMBARDMENT_PROCEDURES, bombardments } from './bombardments.ts';
import { switchLight } from './daylight.ts';
import { DEMOLITION_PROCEDURES } from './demolition.ts';
import { devourers, facilityRules, raiseFacility, spurnWorks } from './facilities.ts';
import { findRules } from './finds.ts';
import { GIFT_PROCEDURES, granting } from './gifts.ts';
import { MARCH_PROCEDURES, marchingIn } from './marching-in.ts';
import { admit } from './medicae.ts';
import { MISHAP_PROCEDURES, machineCurse, oldWounds, outOfFuel } from './mishaps.ts';
import { ownFirestorm, rivalPlanetstrikes } from './planetstrike.ts';
import { RELIC_PROCEDURES } from './relics.ts';
import { secretBriefings } from './secrets.ts';
import { raiseWard } from './ward.ts';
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

const storm: Rule = {
  id: 'STAR-71',
  name: 'Storm',
  dark: () => true,
  strikes: (_field, { scatterDice = 2 }) => ({ scatterDice: scatterDice + 1 }),
};

/** STAR-37: it was rolled when the battle was drawn. */
function orderOfPlay({ parameters }: ExtraRule): Rule {
  const order = `${parameters?.order}`.split(' ').map(Number);
  return { id: 'STAR-37', name: 'Order of play', ordersPlay: () => order };
}

/** What the rules of a star campaign's briefing do on the table. */
export const STAR_EXTRAS: Registry['extras'] = {
  'STAR-6': (extra) => (extra.parameters?.grants ? [granting(extra, 'army')] : byHand(extra)),
  'STAR-15': (extra) => [oldWounds(extra)],
  'STAR-30': (extra) => [rivalPlanetstrikes(extra)],
  'STAR-31': (extra) => [marchingIn(extra)],
  // Every battle has this one, so that it tells nobody whether there are secrets.
  'STAR-32': (extra) => [defenderWinsTies(extra), secretBriefings],
  'STAR-37': (extra) => [orderOfPlay(extra)],
  'STAR-38': boardingAction,
  // The table is laid out by it.
  'STAR-43': () => [],
  'STAR-45': facilityRules,
  'STAR-53': (extra) => [devourers(extra)],
  'STAR-56': () => [bombardments],
  'STAR-62': findRules,
  'STAR-64': byHand,
  'STAR-66': (extra) => [machineCurse(extra)],
  'STAR-68': (extra) => [outOfFuel(extra)],
  'STAR-71': () => [storm],
};

export const STAR_PROCEDURES: NamedSteps[] = [
  ...GIFT_PROCEDURES,
  ...MISHAP_PROCEDURES,
  ...RELIC_PROCEDURES,
  ...BOMBARDMENT_PROCEDURES,
  ...DEMOLITION_PROCEDURES,
  ...MARCH_PROCEDURES,
  admit,
  judgeTerms,
  ownFirestorm,
  raiseFacility,
  raiseWard,
  spurnWorks,
  jump,
  switchLight,
];
