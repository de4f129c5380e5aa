import { z } from 'zod';
import type { BattleSetup } from '../battle/lobby/setup.ts';
import { type TableReport, tableReportSchema } from '../battle/report.ts';
import type { Paper } from '../battle/state/papers.ts';
import type { ArmyList } from '../forces/army-list.ts';
import { ORGANISER, type Person, type SeatId } from '../kernel/audience.ts';
import type { Command } from '../kernel/game.ts';
import { key } from '../kernel/input.ts';
import type { GameEvent, Play } from '../kernel/play.ts';
import type { Ask, Question } from '../kernel/prompt.ts';
import { must } from '../kernel/refusal.ts';
import { BOT_COMMANDER } from './bot-seats.ts';
import type { SeasonEvent } from './events.ts';
import { botsQuestion, leftToBotsCommands } from './left-to-bots.ts';
import { type Referee, settle } from './results.ts';
import { battleOf, type Fixture, type Judgement, type Result, type Season } from './season.ts';

export type TableTerms = Omit<BattleSetup, 'sides' | 'title'>;

/** What a rule set says so that its battles can be played in the companion or on the virtual table. */
export interface Tabletop<State, Battle, Claim, Event = never> {
  /**
   * The briefing, as the table takes it. The season adds the sides and their lists. An extra rule's
   * seat is the season's.
   */
  terms(state: State, battle: Battle): TableTerms;
  /** What a seat fields, where that is not the list entered for the battle. */
  forceOf?(state: State, battle: Battle, seat: SeatId, real: boolean): ArmyList | undefined;
  /** Its entered list breaks a rule of this battle, and so cannot be fielded. */
  isBarred?(state: State, battle: Battle, seat: SeatId): boolean;
  /** Where lists are secret. Such a table is seen only by its players, and by whoever sees secrets. */
  secrecy?: {
    /** Refuses to lay the armies out for anyone who should not see them yet. */
    requireOpenable(state: State, battle: Battle, opener: Person): void;
    /** What one seat alone is to read at the table. */
    paperOf(state: State, battle: Battle, seat: SeatId): Paper['content'];
  };
  /** Events for what its own table reports beyond the claim, each for one seat. None, if it is no news. */
  privateNews?(state: State, battle: Battle, report: TableReport): [SeatId, Event][];
  /** What the players would have reported. */
  claimFrom(state: State, battle: Battle, report: TableReport): Claim;
  /** Where battles have a time limit. */
  isTimeUp?(state: State, battle: Battle): boolean;
}

function isSameOutcome(one: Judgement, other: Result | Judgement | undefined): boolean {
  if (!other || !('claim' in other)) return false;
  return JSON.stringify(one.claim) === JSON.stringify(other.claim);
}

/** CLUB-20, CLUB-21: the season's end of a battle that is played on a table. */
export function tablework<
  State extends Season<Battle>,
  Event extends GameEvent,
  Battle extends Fixture<Claim>,
  Claim,
>(
  referee: Referee<State, Event | SeasonEvent, Battle, Claim>,
  tabletop: Tabletop<State, Battle, Claim, Event>,
): {
  questions: Record<string, Question<State, Event | SeasonEvent>>;
  commands: Record<string, Command<State, Event | SeasonEvent>>;
} {
  type OurPlay = Play<State, Event | SeasonEvent>;
  const command = <Args>(own: Command<State, Event | SeasonEvent, Args>): typeof own => own;

  function receive(play: OurPlay, battle: Battle, game: string, report: TableReport): void {
    const { state } = play;
    const { id, status, reported, result, table } = battle;
    const claim = tabletop.claimFrom(state, battle, report);
    const { because, rule } = report;
    const judged = referee.judge(state, battle, claim);
    // The season may give a draw to somebody, for a reason of its own.
    const judgement = judged.winner === report.winner ? { ...judged, because, rule } : judged;
    const isOwn = table?.game === game;
    const news = isOwn ? tabletop.privateNews?.(state, battle, report) : undefined;
    for (const [seat, event] of news ?? []) play.confide([seat], event);
    // A companion can undo its ending, so what it says again is news if it has since said otherwise.
    if (isSameOutcome(judgement, isOwn && table.told ? table.told : battle.stray)) return;
    if (isSameOutcome(judgement, result ?? reported?.judgement) && !battle.stray) return;
    const isAwaited = status === 'unfought' || (status === 'reported' && reported?.fromTable);
    if (!isAwaited || !isOwn) {
      play.announce({ type: 'stray-reported', battle: id, judgement });
      return;
    }
    // It goes down as the winner's report, so that it is the loser who confirms it.
    const seat = judgement.winner ?? must(battle.sides[0], 'side');
    play.announce({ type: 'result-reported', battle: id, seat, judgement, fromTable: true });
    if (report.refereed) settle(referee, play, battle, { how: 'fought', ...judgement });
  }

  function decideStray(play: OurPlay, { subject }: Ask, accepted: boolean): void {
    const battle = battleOf(play.state, subject);
    const result: Result<Claim> = { how: 'fought', ...must(battle.stray, 'report') };
    const was = battle.result;
    play.announce({ type: 'stray-decided', battle: battle.id, accepted });
    if (!accepted) return;
    if (was) {
      play.announce({ type: 'result-corrected', battle: battle.id, result, reason: '' });
      referee.corrected(play, battle, was);
    } else {
      settle(referee, play, battle, result);
    }
  }

  const stray: Question<State, Event | SeasonEvent, { accept: boolean }> = {
    public: true,
    answer: z.object({ accept: z.boolean() }),
    open: (state) =>
      Object.values(state.battles)
        .filter((battle) => battle.stray)
        .map(({ id, title, reports }) => ({
          id: `stray:${id}:${reports}`,
          seats: [ORGANISER],
          subject: id,
          title: `The table has another result for ${title}`,
          action: 'Rule on it',
          deadline: null,
        })),
    resolve: (play, ask, { accept }) => decideStray(play, ask, accept),
    byDefault: (play, ask) => decideStray(play, ask, false),
  };

  const commands = {
    ...leftToBotsCommands,

    'open-table': command({
      by: 'host',
      args: z.object({
        battle: key,
        game: z.string(),
        real: z.boolean(),
        byBots: z.literal(true).optional(),
        borrowers: z.array(key).optional(),
      }),
      run({ state, announce }, args) {
        const { id, sides } = battleOf(state, args.battle);
        const leaderless = sides.filter(
          (side) => side in state.neutrals && !state.neutrals[side]?.commander,
        );
        for (const seat of args.real ? [] : leaderless) {
          announce({ type: 'commander-set', battle: id, seat, commander: BOT_COMMANDER });
        }
        announce({ type: 'table-opened', ...args });
      },
    }),

    'table-report': command({
      by: 'host',
      args: z.object({ battle: key, from: z.string(), report: tableReportSchema }),
      run(play, { from, report, ...args }) {
        const battle = battleOf(play.state, args.battle);
        if (battle.status !== 'called-off') receive(play, battle, from, report);
      },
    }),
  };

  return { questions: { stray, bots: botsQuestion }, commands };
}
