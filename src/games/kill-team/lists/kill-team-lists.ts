import type { AlliesMatrix } from '../../../forces/checks/allies-matrix.ts';
import { type Limit, valuesOf } from '../../../forces/checks/limits.ts';
import { noSpecialCharacters } from '../../../forces/checks/special-characters.ts';
import { standardLists } from '../../../forces/checks/standard-lists.ts';
import type { ListRules } from '../../../forces/checks/verdict.ts';
import { vary } from '../../../kernel/hooks.ts';
import {
  MOST_SPECIALISTS,
  namedSpecialists,
  type SpecialistOptions,
  specialistClauses,
} from './specialists.ts';
import { TEAM_POINTS, team } from './team.ts';

const LIMITS = {
  'three-specialists': {
    label: 'A team must have all three specialists',
    rule: 'CORE-109',
    usual: false,
  },
  'specialists-alike': {
    label: 'Two specialists may have the same rule',
    rule: 'CORE-109',
    usual: false,
  },
} satisfies Record<string, Limit>;

export function killTeamLists(
  options: SpecialistOptions = {},
  alliesMatrix?: AlliesMatrix,
): ListRules {
  const base = standardLists(alliesMatrix);
  return {
    ...base,
    id: 'kill-team',
    name: 'Kill Team',
    defaultPoints: TEAM_POINTS,
    specialists: MOST_SPECIALISTS,
    variable: {
      limits: LIMITS,
      vary(changed) {
        const { 'three-specialists': exactlyThree, 'specialists-alike': alike } = valuesOf(
          LIMITS,
          changed,
        );
        return killTeamLists({ exactlyThree, alike }, alliesMatrix);
      },
    },
    rules: vary(base.rules, {
      remove: ['CORE-101', 'CORE-116', 'CORE-118'],
      add: [team, noSpecialCharacters('KT-1'), namedSpecialists, specialistClauses(options)],
    }),
  };
}
