import { z } from 'zod';
import { type UnitReport, unitReportsSchema } from '../battle/report.ts';
import { ORGANISER, type SeatId } from '../kernel/audience.ts';
import type { Command } from '../kernel/game.ts';
import { key, paragraph } from '../kernel/input.ts';
import type { GameEvent, Play } from '../kernel/play.ts';
import type { Ask, Question } from '../kernel/prompt.ts';
import { must, refuse } from '../kernel/refusal.ts';
import { promptDeadline } from './deadlines.ts';
import type { SeasonEvent, SeasonPlay } from './events.ts';
import { formatOf } from './formats.ts';
import { listsOf } from './lists.ts';
import { sayMatch } from './outcome.ts';
import {
  battleOf,
  type Fixture,
  isPending,
  type Judgement,
  opponentsOf,
  type Result,
  type Season,
  unfoughtBattleOf,
} from './season.ts';
import { capitalised } from './words.ts';

/** What a rule set says about its battles. The paperwork around them is the same for all. */
export interface Referee<
  State extends Season<Battle>,
  Event extends GameEvent,
  Battle extends Fixture<Claim>,
  Claim,
> {
  /** The facts that players report. */
  claim: z.ZodType<Claim>;
  /** Refuses a claim that cannot be. `by` is its reporter, unless an organiser enters it. */
  judge(state: State, battle: Battle, claim: Claim, by?: SeatId): Judgement<Claim>;
  /** Refuses units that cannot be, as their owner restates them on confirming. */
  checkUnits?(state: State, judgement: Judgement<Claim>, seat: SeatId): void;
  /** Who wins a battle that is not fought in its turn. Left out, it is postponed once, and then drawn. */
  walkover?(battle: Battle): SeatId;
  /** Everything that follows from a result. */
  settled?(play: Play<State, Event>, battle: Battle): void;
  /** Everything that follows from the battle's result having been replaced. */
  corrected(play: Play<State, Event>, battle: Battle, was: Result<Claim>): void;
}

export type Ruling<Claim> =
  { how: 'fought'; claim: Claim } | { how: 'forfeit'; against: SeatId } | { how: 'unfought' };

export type Confirmation =
  { confirm: true; units?: UnitReport[] } | { confirm: false; objection: string };

const reason = paragraph(500).min(1, 'cannot be empty');

/** Whether the turn waits for it. */
export function holdsUpTurn(season: Pick<Season, 'turn'>, battle: Fixture): boolean {
  return isPending(battle) && (battle.dueTurn <= season.turn || battle.status === 'reported');
}

function postpone(play: SeasonPlay, battle: Fixture, seat?: SeatId): void {
  play.announce({ type: 'battle-postponed', battle: battle.id, dueTurn: battle.turn + 1, seat });
}

/** Enters a battle's result, and all that follows from it. */
export function settle<
  State extends Season<Battle>,
  Event extends GameEvent,
  Battle extends Fixture<Claim>,
  Claim,
>(
  referee: Referee<State, Event | SeasonEvent, Battle, Claim>,
  play: Play<State, Event | SeasonEvent>,
  battle: Battle,
  result: Result<Claim>,
): void {
  const lists = listsOf(play.state, battle);
  play.announce({ type: 'battle-settled', battle: battle.id, result, lists });
  referee.settled?.(play, battle);
}

/** Reports, confirmations, disputes, forfeits and corrections (CLUB-6, CLUB-7). */
export function paperwork<
  State extends Season<Battle>,
  Event extends GameEvent,
  Battle extends Fixture<Claim>,
  Claim,
>(
  referee: Referee<State, Event | SeasonEvent, Battle, Claim>,
): {
  questions: Record<string, Question<State, Event | SeasonEvent>>;
  commands: Record<string, Command<State, Event | SeasonEvent>>;
} {
  type OurPlay = Play<State, Event | SeasonEvent>;
  const question = <Answer>(own: Question<State, Event | SeasonEvent, Answer>): typeof own => own;
  const command = <Args>(own: Command<State, Event | SeasonEvent, Args>): typeof own => own;

  const rulingSchema: z.ZodType<Ruling<Claim>> = z.discriminatedUnion('how', [
    z.object({ how: z.literal('fought'), claim: referee.claim }),
    z.object({ how: z.literal('forfeit'), against: key }),
    z.object({ how: z.literal('unfought') }),
  ]);

  function resultOf(state: State, battle: Battle, ruling: Ruling<Claim>): Result<Claim> {
    const walkover = referee.walkover?.(battle) ?? null;
    if (ruling.how === 'unfought') return { how: 'unfought', winner: walkover };
    if (ruling.how === 'fought')
      return { how: 'fought', ...referee.judge(state, battle, ruling.claim) };
    if (!battle.sides.includes(ruling.against))
      refuse('not-a-side', 'They are not in that battle.');
    const others = opponentsOf(battle, ruling.against);
    const winner = others.find((side) => side === walkover) ?? must(others[0], 'opponent');
    return { how: 'forfeit', winner };
  }

  function decide(play: OurPlay, battle: Battle, ruling: Ruling<Claim>): void {
    settle(referee, play, battle, resultOf(play.state, battle, ruling));
  }

  function letReportStand(play: OurPlay, battle: Battle): void {
    settle(referee, play, battle, { how: 'fought', ...must(battle.reported, 'report').judgement });
  }

  function asks(
    state: State,
    status: Fixture['status'],
    sought: string | undefined,
    word: (battle: Battle) => Pick<Ask, 'seats' | 'title' | 'action'>,
  ): Ask[] {
    const named = sought?.split(':').slice(1, -1).join(':');
    const battles = named === undefined ? Object.values(state.battles) : [state.battles[named]];
    return battles
      .filter((battle): battle is Battle => battle?.status === status)
      .map((battle) => ({
        id: `${status}:${battle.id}:${battle.reports}`,
        subject: battle.id,
        deadline: holdsUpTurn(state, battle) ? promptDeadline(state, 'turn') : null,
        ...word(battle),
      }));
  }

  const mayPostpone = (state: State): boolean => !referee.walkover && !formatOf(state).meets;

  /** The first deadline postpones a battle, and the second brings on `lastResort`. */
  function postponeOnce(
    lastResort: (play: OurPlay, battle: Battle) => void,
  ): (play: OurPlay, ask: Ask) => void {
    return (play, ask) => {
      const battle = battleOf(play.state, ask.subject);
      if (battle.dueTurn === battle.turn && mayPostpone(play.state)) postpone(play, battle);
      else lastResort(play, battle);
    };
  }

  const questions = {
    result: question({
      public: true,
      answer: referee.claim,
      open: (state, _frame, sought) =>
        asks(state, 'unfought', sought, (battle) => ({
          seats: battle.sides,
          title: `${capitalised(battle.title)}: ${sayMatch(state, battle)}`,
          action: formatOf(state).meets ? 'Your game' : 'Briefing',
        })),
      resolve(play, ask, claim, seat) {
        const battle = battleOf(play.state, ask.subject);
        const judgement = referee.judge(play.state, battle, claim, seat);
        play.announce({ type: 'result-reported', battle: battle.id, seat, judgement });
      },
      byDefault: postponeOnce((play, battle) => decide(play, battle, { how: 'unfought' })),
    }),

    confirmation: question<Confirmation>({
      public: true,
      answer: z.discriminatedUnion('confirm', [
        z.object({ confirm: z.literal(true), units: unitReportsSchema.optional() }),
        z.object({ confirm: z.literal(false), objection: reason }),
      ]),
      open: (state, _frame, sought) =>
        asks(state, 'reported', sought, (battle) => {
          const others = opponentsOf(battle, must(battle.reported, 'report').by);
          const leaderless = (side: SeatId): boolean =>
            side in state.neutrals && !state.neutrals[side]?.commander;
          return {
            seats: others.every(leaderless) ? [ORGANISER] : others,
            title: `Confirm the result of ${battle.title}`,
            action: 'Check it',
          };
        }),
      resolve(play, ask, answer, seat) {
        const battle = battleOf(play.state, ask.subject);
        if (!answer.confirm) {
          play.announce({
            type: 'result-disputed',
            battle: battle.id,
            seat,
            objection: answer.objection,
          });
          return;
        }
        const judgement = { ...must(battle.reported, 'report').judgement };
        if (answer.units && seat in judgement.units) {
          judgement.units = { ...judgement.units, [seat]: answer.units };
          referee.checkUnits?.(play.state, judgement, seat);
        }
        settle(referee, play, battle, { how: 'fought', ...judgement });
      },
      byDefault: (play, ask) => letReportStand(play, battleOf(play.state, ask.subject)),
    }),

    dispute: question({
      public: true,
      answer: rulingSchema,
      open: (state, _frame, sought) =>
        asks(state, 'disputed', sought, ({ title }) => ({
          seats: [ORGANISER],
          title: `The result of ${title} is disputed`,
          action: 'Rule on it',
        })),
      resolve: (play, ask, ruling) => decide(play, battleOf(play.state, ask.subject), ruling),
      byDefault: postponeOnce(letReportStand),
    }),
  };

  const commands = {
    postpone: command({
      by: 'seat',
      args: z.object({ seat: key, battle: key }),
      run(play, args) {
        const battle = unfoughtBattleOf(play.state, args);
        if (!mayPostpone(play.state))
          refuse('no-postponing', 'Battles cannot be postponed here.', 'CLUB-5');
        if (battle.dueTurn > battle.turn)
          refuse('postponed', 'A battle can be postponed only once.', 'CLUB-5');
        postpone(play, battle, args.seat);
      },
    }),

    'withdraw-report': command({
      by: 'seat',
      args: z.object({ seat: key, battle: key }),
      run(play, { seat, battle }) {
        if (battleOf(play.state, battle).reported?.by !== seat)
          refuse('stale', 'You have no report to take back.');
        play.announce({ type: 'report-withdrawn', battle, seat });
      },
    }),

    decide: command({
      by: 'organiser',
      previewable: true,
      args: z.object({ battle: key, ruling: rulingSchema }),
      run(play, args) {
        const battle = battleOf(play.state, args.battle);
        if (!isPending(battle)) refuse('stale', 'That battle has been settled meanwhile.');
        decide(play, battle, args.ruling);
      },
    }),

    correct: command({
      by: 'organiser',
      previewable: true,
      args: z.object({ battle: key, ruling: rulingSchema, reason: paragraph(500).default('') }),
      run(play, args) {
        const battle = battleOf(play.state, args.battle);
        const was = battle.result ?? refuse('unsettled', 'That battle has no result to correct.');
        const result = resultOf(play.state, battle, args.ruling);
        play.announce({ type: 'result-corrected', battle: battle.id, result, reason: args.reason });
        referee.corrected(play, battle, was);
      },
    }),
  };

  return { questions, commands };
}
