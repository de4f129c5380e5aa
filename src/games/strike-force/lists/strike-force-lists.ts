import type { AlliesMatrix } from '../../../forces/checks/allies-matrix.ts';
import { noSpecialCharacters } from '../../../forces/checks/special-characters.ts';
import { standardLists } from '../../../forces/checks/standard-lists.ts';
import type { ListRules } from '../../../forces/checks/verdict.ts';
import { vary } from '../../../kernel/hooks.ts';
import { bannedPowers } from './banned-powers.ts';
import { noBigGuns } from './big-guns.ts';
import { chart } from './chart.ts';
import { oneHerald } from './daemons.ts';
import { warlockHq } from './eldar.ts';
import { forceLeader, necronLeader } from './leader.ts';
import { orkMobs } from './orks.ts';
import { agreedLimit, unitCost } from './points.ts';
import { noTwoUpSaves } from './saves.ts';
import { marineSquads } from './space-marines.ts';
import { largestUnit, smallestUnit } from './unit-size.ts';
import { noBikesOrSquadrons, oneHeavyVehicle } from './vehicles.ts';
import { twoWoundsAtMost } from './wounds.ts';

export function strikeForceLists(alliesMatrix?: AlliesMatrix): ListRules {
  const base = standardLists(alliesMatrix);
  return {
    ...base,
    id: 'strike-force',
    name: 'Strike Force',
    defaultPoints: 400,
    namesLeader: true,
    rules: vary(base.rules, {
      // Ruling: allies share the one chart, and have no detachment of their own.
      remove: ['CORE-101', 'CORE-116'],
      add: [
        agreedLimit,
        chart,
        smallestUnit,
        unitCost,
        largestUnit,
        noBikesOrSquadrons,
        oneHeavyVehicle,
        noTwoUpSaves,
        twoWoundsAtMost,
        noSpecialCharacters('SF-10'),
        noBigGuns,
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
