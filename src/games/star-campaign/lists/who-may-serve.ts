import type { ArmyList } from '../../../forces/army-list.ts';
import { alliedUnits, armyName } from '../../../forces/checks/allies.ts';
import { noSpecialCharacters } from '../../../forces/checks/special-characters.ts';
import type { ListRule, Objection } from '../../../forces/checks/verdict.ts';
import { titles } from '../../../forces/checks/wording.ts';
import type { CampaignFacts } from './campaign-facts.ts';

export function whoMayServe(facts: CampaignFacts): ListRule {
  const characters = noSpecialCharacters('STAR-11');
  return {
    ...characters,
    list: (list, limit) => [
      ...(characters.list?.(list, limit) ?? []),
      ...outsiders(list, facts),
      ...hiddenWargear(list, facts),
    ],
  };
}

function outsiders(list: ArmyList, { allies }: CampaignFacts): Objection[] {
  return alliedUnits(list).flatMap(([army, units]): Objection[] => {
    if (allies?.map(armyName).includes(army)) return [];
    const objection = {
      topic: 'allies',
      units,
      facts: [army],
      message: `You have not gained ${army} as allies in the campaign. Drop ${titles(units)}.`,
    };
    if (allies) return [objection];
    const question = `Did you gain ${titles(units)} (${army}) as allies in the campaign?`;
    return [{ ...objection, ask: { question, legalIf: true } }];
  });
}

function hiddenWargear({ units }: ArmyList, { wargearShown }: CampaignFacts): Objection[] {
  if (wargearShown || units.length === 0) return [];
  const message = 'Models must show their wargear. Change the list to match your models.';
  const question = 'Do all your models show the wargear that they have in this list?';
  return [{ topic: 'wargear-shown', units, ask: { question, legalIf: true }, message }];
}
