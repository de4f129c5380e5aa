import type { ArmyList, Unit } from '../../../forces/army-list.ts';
import { ownUnits } from '../../../forces/checks/allies.ts';
import { abilitiesOf, lacksProfile } from '../../../forces/checks/evidence.ts';
import {
  breachesOf,
  choicesIn,
  type ForceChart,
  takesSlot,
} from '../../../forces/checks/force-chart.ts';
import { STANDARD_CHART } from '../../../forces/checks/standard-lists.ts';
import type { ListRule, Objection } from '../../../forces/checks/verdict.ts';
import { unitTitle } from '../../../forces/units.ts';
import type { CampaignFacts } from './campaign-facts.ts';

const CHART: ForceChart = { ...STANDARD_CHART, slots: { ...STANDARD_CHART.slots, Troops: [1, 6] } };

export function armyChart({ role }: CampaignFacts): ListRule {
  return {
    id: 'STAR-10',
    list(list): Objection[] {
      const scouts = loneScouts(list);
      if (role === 'scouts') {
        const message =
          'A scouting detachment is one unit with Scouts or Infiltrate. Return the rest to their army.';
        return scouts ? [] : [{ topic: 'not-scouts', units: list.units, message }];
      }
      const breaches = breachesOf(CHART, ownUnits(list));
      if (role || !scouts) return breaches;
      const question = `Is ${unitTitle(scouts)} a detached scouting unit, and not a whole army?`;
      const message = 'An army needs an HQ and a Troops choice. Add what is missing.';
      return [{ topic: 'scouts', units: [scouts], ask: { question, legalIf: true }, message }];
    },
  };
}

function loneScouts(list: ArmyList): Unit | undefined {
  const [unit, another] = list.units.filter(takesSlot);
  if (!unit || another) return undefined;
  const scouts = abilitiesOf(unit).some(({ rule }) => rule === 'scouts' || rule === 'infiltrate');
  return scouts || lacksProfile(unit) ? unit : undefined;
}

/** An army with no HQ at all is refused by STAR-10. */
export function commanders({ role, primaryHq }: CampaignFacts): ListRule {
  return {
    id: 'STAR-12',
    list(list): Objection[] {
      if (!role || !primaryHq) return [];
      if (role === 'primary') {
        if (choicesIn('HQ', ownUnits(list)).some(({ id }) => id === primaryHq)) return [];
        const message = 'The primary army must be led by your primary HQ. Put it back.';
        return [{ topic: 'primary-missing', message }];
      }
      return list.units
        .filter(({ id }) => id === primaryHq)
        .map((unit) => ({
          topic: 'primary-elsewhere',
          units: [unit],
          message: `${unitTitle(unit)} is your primary HQ, and stays with the primary army. Lead this one with a secondary HQ.`,
        }));
    },
  };
}
