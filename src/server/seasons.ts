import { battleOf, type Fixture, pendingBattles, type Season } from '../season/season.ts';
import { tableSetUp } from '../season/table-set-up.ts';
import type { Tabletop } from '../season/tables.ts';
import type { RuleSet } from './rule-set.ts';

/** What a season's rule set needs for its battles to be played on tables. */
export function onTables<State extends Season<Battle>, Battle extends Fixture>(
  tabletop: Tabletop<State, Battle, unknown, unknown>,
): Pick<RuleSet<State>, 'tables' | 'letters'> {
  const { isTimeUp } = tabletop;
  return {
    tables: {
      season: (season) => season,
      setUp: (season, id, ...rest) => tableSetUp(tabletop, season, battleOf(season, id), ...rest),
    },
    letters: (season) =>
      pendingBattles(season).flatMap((battle) =>
        battle.table && isTimeUp
          ? { to: battle.table.game, action: { type: 'call-time', up: isTimeUp(season, battle) } }
          : [],
      ),
  };
}
