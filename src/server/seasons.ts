import { USUAL_BOT } from '../bots/battle/bots.ts';
import type { SeatId } from '../kernel/audience.ts';
import type { Action } from '../kernel/dispatch.ts';
import { fallsToBot } from '../season/bot-seats.ts';
import { isLeftToBots } from '../season/left-to-bots.ts';
import { battleOf, type Fixture, pendingBattles, type Season } from '../season/season.ts';
import { tableSetUp } from '../season/table-set-up.ts';
import type { Tabletop } from '../season/tables.ts';
import type { RuleSet } from './rule-set.ts';

/** CLUB-25: who plays each side now, which may not be who did when its table was opened. */
function seating(season: Season, sides: readonly SeatId[]): Action {
  const holders = sides.flatMap((side) => {
    const person = season.seats[side]?.person ?? season.neutrals[side]?.commander?.id;
    return person ? [[side, person]] : [];
  });
  return {
    type: 'follow-event',
    bot: USUAL_BOT,
    forBots: sides.filter((side) => fallsToBot(season, side)),
    holders: Object.fromEntries(holders),
  };
}

/** What every campaign and league tells the server, given how its battles go on tables. */
export function asSeason<State extends Season<Battle>, Battle extends Fixture>(
  tabletop: Tabletop<State, Battle, unknown, unknown>,
): Pick<RuleSet<State>, 'zone' | 'seats' | 'tables' | 'letters'> {
  const { isTimeUp } = tabletop;
  return {
    zone: (season) => season.clock.zone,
    seats: (season) => Object.values(season.seats),
    tables: {
      season: (season) => season,
      setUp: (season, id, ...rest) => tableSetUp(tabletop, season, battleOf(season, id), ...rest),
    },
    letters: (season) =>
      pendingBattles(season).flatMap((battle) => {
        const { table, sides } = battle;
        if (!table) return [];
        const actions = [
          ...(isTimeUp ? [{ type: 'call-time', up: isTimeUp(season, battle) }] : []),
          ...(table.told || isLeftToBots(season, battle) ? [] : [seating(season, sides)]),
        ];
        return actions.map((action) => ({ to: table.game, action }));
      }),
  };
}
