import { z } from 'zod';
import { type ArmyList, armyListSchema } from '../forces/army-list.ts';
import type { ListRule, ListRules, Verdict } from '../forces/checks/verdict.ts';
import { isVehicle, modelCount, rollCall } from '../forces/units.ts';
import type { SeatId } from '../kernel/audience.ts';
import type { Command } from '../kernel/game.ts';
import { key, line, paragraph } from '../kernel/input.ts';
import { must, refuse } from '../kernel/refusal.ts';
import { type SeasonEvent, type SeasonPlay, seasonCommand } from './events.ts';
import { costWithHonours } from './experience/points.ts';
import { veteranOf } from './experience/veteran.ts';
import type { ExperienceSettings } from './experience-settings.ts';
import { battleOf, type Fixture, type Season, seatOf, unfoughtBattleOf } from './season.ts';

const MAX_LISTS_A_SEAT = 200;

/** A unit as a season knows it. Experience goes by its name. */
export interface Mustered {
  name: string;
  points: number;
  models: number;
  vehicle: boolean;
}

export function muster(list: ArmyList): Mustered[] {
  return [...rollCall(list)].map(([unit, name]) => {
    const vehicle = unit.models.length > 0 && unit.models.every(isVehicle);
    return { name, points: unit.points, models: modelCount(unit), vehicle };
  });
}

/**
 * CORE-113: honours make this player's units dearer. Only the points check is told, since an answer
 * or a waiver lapses when its unit's points change.
 */
export function chargingForHonours(
  season: Season,
  settings: ExperienceSettings,
  seat: SeatId,
  base: ListRules,
): ListRules {
  function dearer(list: ArmyList): ArmyList {
    const names = rollCall(list);
    const units = list.units.map((unit) => {
      const name = names.get(unit);
      const veteran = name === undefined ? undefined : veteranOf(season, seat, name);
      const points = costWithHonours(settings, unit.points, veteran?.honours.length ?? 0);
      return { ...unit, points };
    });
    return { ...list, units };
  }
  const rules = base.rules.map((rule): ListRule => {
    const { points } = rule;
    return points ? { ...rule, points: (list, limit) => points(dearer(list), limit) } : rule;
  });
  return { ...base, rules };
}

/** The id of the list that each side brings. They are fixed once the battle is settled. */
export function listsOf(season: Pick<Season, 'seats'>, battle: Fixture): Record<SeatId, string> {
  if (battle.result) return battle.lists;
  const usual = battle.sides.flatMap((side) => {
    const list = season.seats[side]?.list;
    return list ? [[side, list]] : [];
  });
  return { ...Object.fromEntries(usual), ...battle.lists };
}

export interface ListChecks<State> {
  usesLists(state: State): boolean;
  /** For one battle, or for battles in general. */
  verdict(state: State, list: string, battle?: string): Verdict;
}

/** CLUB-8. */
export function listCommands<State extends Season>(
  checks: ListChecks<State>,
): Record<string, Command<State, SeasonEvent>> {
  return {
    /** Even an illegal list is entered, so that an organiser can waive what is wrong with it. */
    'enter-list': seasonCommand({
      by: 'seat',
      args: z.object({ seat: key, battle: key.optional(), list: armyListSchema }),
      run(play: SeasonPlay<State>, { seat, battle, list }) {
        const { state } = play;
        if (!checks.usesLists(state)) refuse('no-lists', 'This is played without army lists.');
        if (battle) unfoughtBattleOf(state, { seat, battle });
        else seatOf(state, seat);
        if (list.units.length === 0) refuse('empty-list', `${list.name} has no units yet.`);
        const number =
          Object.values(state.lists).filter((entered) => entered.seat === seat).length + 1;
        if (number > MAX_LISTS_A_SEAT)
          refuse('too-many-lists', `A player may enter ${MAX_LISTS_A_SEAT} lists at most.`);
        play.announce({ type: 'list-entered', id: `${seat}-${number}`, seat, battle, list });
      },
    }),

    waive: seasonCommand({
      by: 'organiser',
      args: z.object({
        list: key,
        battle: key.optional(),
        key: line(400),
        note: paragraph(200).optional(),
      }),
      run(play: SeasonPlay<State>, args) {
        const { state } = play;
        const entered = state.lists[args.list] ?? refuse('no-such-list', 'There is no such list.');
        if (entered.waivers.some((waiver) => waiver.key === args.key)) return;
        const { violations } = checks.verdict(
          state,
          args.list,
          args.battle && battleOf(state, args.battle).id,
        );
        const violation = violations.find((found) => found.key === args.key);
        if (!violation) refuse('stale', 'The list no longer breaks that rule.');
        const waiver = { key: args.key, by: must(play.person, 'person').name, note: args.note };
        play.announce({
          type: 'violation-waived',
          list: args.list,
          waiver,
          violation: violation.message,
        });
      },
    }),
  };
}
