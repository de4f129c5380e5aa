import type { ExtraRule } from '../../../../battle/briefing.ts';
import type { Rule } from '../../../../battle/field.ts';
import { BRINGS } from '../../../../battle/lobby/kits.ts';
import { mark } from '../../../../battle/marks.ts';
import { task } from '../../../../battle/procedure.ts';
import type { Battle } from '../../../../battle/state/battle.ts';
import type { Model } from '../../../../battle/state/unit.ts';
import { allHave, ownModels, typeOf } from '../../../../battle/units.ts';
import { type SpecialRuleId, UNIVERSAL_RULES } from '../../../../forces/vocabulary.ts';
import type { Frame } from '../../../../kernel/frame.ts';
import {
  characterOf,
  companyOf,
  type Holder,
  holderIn,
  isLedBy,
  modelsOfHolder,
  refit,
} from './bearers.ts';

interface Gift extends Holder {
  grants: SpecialRuleId;
  to: 'army' | 'unit' | 'character';
}

function recipientsOf(battle: Battle, gift: Gift): Model[] {
  if (gift.to === 'unit') return modelsOfHolder(battle, gift);
  if (gift.to === 'character') return [characterOf(battle, gift) ?? []].flat();
  return battle.units
    .filter((unit) => isLedBy(battle, unit, gift.seat) && typeOf(battle, unit) !== 'building')
    .flatMap((unit) => ownModels(battle, unit));
}

const bestow = task<Gift>('bestow-gift', (referee, gift) => {
  const gained = [gift.grants, ...(BRINGS[gift.grants] ?? [])];
  refit(referee, recipientsOf(referee.battle, gift), (kit) => ({
    ...kit,
    rules: [...new Set([...kit.rules, ...gained])],
  }));
});

/** STAR-62: for as long as a phase lasts, since the character may leave in the next. */
const share = task<Gift>('share-gift', (referee, gift) => {
  const { battle } = referee;
  const { grants } = gift;
  const character = characterOf(battle, gift);
  const company = character && companyOf(battle, character);
  if (!company || allHave(battle, company, grants)) return;
  mark(referee, company, `gift:${grants}`, 'phase-end', { grants });
});

export const GIFT_PROCEDURES = [bestow, share];

/** A special rule from a find (STAR-63) or a secret ability (STAR-6). */
export function granting(extra: ExtraRule, to: Gift['to']): Rule {
  const gift = { ...holderIn(extra), grants: extra.parameters?.grants as SpecialRuleId, to };
  const shared = (): Frame[] => [share(gift)];
  return {
    id: extra.rule,
    name: extra.title,
    beforeDeployment: () => [bestow(gift)],
    ...(to === 'character' && gift.grants in UNIVERSAL_RULES && { phaseStarts: shared }),
  };
}
