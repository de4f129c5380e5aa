import { z } from 'zod';
import { type UnitReport, unitReportsSchema } from '../../battle/report.ts';
import type { SeatId } from '../../kernel/audience.ts';
import { key } from '../../kernel/input.ts';
import { must, Refusal, refuse } from '../../kernel/refusal.ts';
import { awardExperience, checkUnits, withinAllowance } from '../../season/experience/award.ts';
import { listsOf, muster } from '../../season/lists.ts';
import type { Referee } from '../../season/results.ts';
import type { Judgement } from '../../season/season.ts';
import { sizeOf, whyNotSize } from './battle-size.ts';
import type { Battle, Campaign, Claim } from './campaign.ts';
import { followCorrection, followResult } from './contest.ts';
import type { CampaignEvent } from './events.ts';
import { unwaivedViolations } from './list-checks.ts';
import { victoryIn } from './victory.ts';

/** CLUB-8. Only the reporter's own list holds a report up, so that nobody can block another's. */
function checkList(campaign: Campaign, battle: Battle, size: number, reporter: SeatId): void {
  const [violation] = unwaivedViolations(campaign, battle, reporter, size);
  if (!violation) return;
  const ways = 'Enter the list that you played, or ask the organiser to waive it.';
  refuse('illegal-list', `${violation.message} ${ways}`, violation.rule);
}

/** What an organiser's ruling replaces. It keeps the size and the units that it does not restate. */
function earlierJudgement({ result, reported }: Battle): Judgement<Claim> | undefined {
  return result?.how === 'fought' ? result : reported?.judgement;
}

function sizePlayed({ settings }: Campaign, battle: Battle, claimed?: number): number {
  if (battle.sizing) return battle.sizing.points;
  const known = earlierJudgement(battle)?.claim.size ?? sizeOf(settings, battle);
  if (claimed === undefined || claimed === known) return known;
  const reason = whyNotSize(settings, battle, claimed);
  if (reason) throw new Refusal(reason);
  return claimed;
}

/** Units that no report has mentioned came through whole. */
function unitsByDefault(
  campaign: Campaign,
  battle: Battle,
  seat: SeatId,
  won: boolean,
): UnitReport[] {
  const earlier = earlierJudgement(battle)?.units[seat];
  if (earlier) return withinAllowance(campaign.settings.experience, earlier, won);
  const entered = campaign.lists[listsOf(campaign, battle)[seat] ?? ''];
  return entered
    ? muster(entered.list).map(({ name, vehicle }) => ({ name, vehicle, fate: 'intact' }))
    : [];
}

export const referee: Referee<Campaign, CampaignEvent, Battle, Claim> = {
  claim: z.object({
    size: z.int().min(1).max(100_000).optional(),
    victor: key.nullable().optional(),
    sides: z.record(
      key,
      z.object({
        objective: z.enum(['none', 'weak', 'strong']),
        points: z.int().min(0).max(100_000),
        units: unitReportsSchema.optional(),
      }),
    ),
  }),

  judge(campaign, battle, claim, reporter) {
    const { settings } = campaign;
    const victory = victoryIn(battle, claim, settings.victoryMargin);
    const size = sizePlayed(campaign, battle, claim.size);
    if (reporter) checkList(campaign, battle, size, reporter);
    const said = battle.sides.map((seat) => ({ seat, ...must(claim.sides[seat], 'side') }));
    const players =
      settings.experience.system === 'off' ? [] : said.filter(({ seat }) => seat in campaign.seats);
    const judgement = {
      ...victory,
      claim: {
        size,
        ...(battle.sizing?.mission && { victor: victory.winner }),
        sides: Object.fromEntries(
          said.map(({ seat, objective, points }) => [seat, { objective, points }]),
        ),
      },
      score: Object.fromEntries(said.map(({ seat, points }) => [seat, points])),
      units: Object.fromEntries(
        players.map(({ seat, units }) => [
          seat,
          units ?? unitsByDefault(campaign, battle, seat, victory.winner === seat),
        ]),
      ),
    };
    for (const { seat } of players) checkUnits(settings.experience, judgement, seat);
    return judgement;
  },

  checkUnits: (campaign, judgement, seat) =>
    checkUnits(campaign.settings.experience, judgement, seat),

  settled(play, battle) {
    followResult(play, battle);
    awardExperience(play, play.state.settings.experience, battle);
  },

  corrected(play, battle, was) {
    if (battle.result?.winner !== was.winner) followCorrection(play, battle);
    awardExperience(play, play.state.settings.experience, battle, was);
  },
};
