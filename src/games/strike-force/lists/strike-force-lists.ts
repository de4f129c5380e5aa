import type { AlliesMatrix } from '../../../forces/checks/allies-matrix.ts';
import { type ChangedLimits, valuesOf } from '../../../forces/checks/limits.ts';
import { noSpecialCharacters } from '../../../forces/checks/special-characters.ts';
import { standardLists } from '../../../forces/checks/standard-lists.ts';
import type { ListRule, ListRules } from '../../../forces/checks/verdict.ts';
import { vary } from '../../../kernel/hooks.ts';
import { bannedPowers } from './banned-powers.ts';
import { noBigGuns } from './big-guns.ts';
import { chart } from './chart.ts';
import { oneHerald } from './daemons.ts';
import { warlockHq } from './eldar.ts';
import { forceLeader, necronLeader } from './leader.ts';
import { LIMITS } from './limits.ts';
import { orkMobs } from './orks.ts';
import { agreedLimit, unitCost } from './points.ts';
import { noTwoUpSaves } from './saves.ts';
import { marineSquads } from './space-marines.ts';
import { largestUnit, smallestUnit } from './unit-size.ts';
import { noBikesOrSquadrons, oneHeavyVehicle } from './vehicles.ts';
import { woundsAtMost } from './wounds.ts';

export function strikeForceLists(
  alliesMatrix?: AlliesMatrix,
  changed: ChangedLimits = {},
): ListRules {
  const limits = valuesOf(LIMITS, changed);
  const unless = (allowed: boolean, rule: ListRule): ListRule[] => (allowed ? [] : [rule]);
  const base = standardLists(alliesMatrix);
  return {
    ...base,
    id: 'strike-force',
    name: 'Strike Force',
    defaultPoints: 400,
    namesLeader: true,
    variable: { limits: LIMITS, vary: (other) => strikeForceLists(alliesMatrix, other) },
    rules: vary(base.rules, {
      // Ruling: allies share the one chart, and have no detachment of their own.
      remove: ['CORE-101', 'CORE-116', 'CORE-118'],
      add: [
        agreedLimit(limits['least-points'], limits['most-points']),
        chart(limits),
        ...unless(limits['tiny-units'], smallestUnit),
        unitCost(limits['unit-points']),
        largestUnit(limits['unit-models']),
        noBikesOrSquadrons(limits),
        oneHeavyVehicle(limits['light-armour']),
        ...unless(limits['two-up-saves'], noTwoUpSaves),
        woundsAtMost(limits.wounds),
        ...unless(limits['special-characters'], noSpecialCharacters('SF-10')),
        ...unless(limits['big-guns'], noBigGuns),
        forceLeader,
        oneHerald,
        ...bannedPowers,
        warlockHq,
        necronLeader,
        orkMobs,
        marineSquads,
      ],
    }),
  };
}
