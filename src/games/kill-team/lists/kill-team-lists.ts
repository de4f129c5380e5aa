import type { AlliesMatrix } from '../../../forces/checks/allies-matrix.ts';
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
    rules: vary(base.rules, {
      remove: ['CORE-101', 'CORE-116'],
      add: [team, noSpecialCharacters('KT-1'), namedSpecialists, specialistClauses(options)],
    }),
  };
}
